#include "judge/post/markup/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "judge/post/markup/shield.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Raw HTML is wanted: it is only read, and never shown.
constexpr int markdown_options = CMARK_OPT_UNSAFE | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;
constexpr std::size_t nowhere = std::string_view::npos;

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

MarkdownTree parse_markdown(std::string_view text, bool has_tables = false) {
  // The library keeps its extensions' special characters in a global table while it parses.
  static std::mutex guard;
  const std::lock_guard lock(guard);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(markdown_options), cmark_parser_free);
  // Without autolink, the underscores in a bare link would be emphasis.
  for (const char* name : {"strikethrough", "autolink"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  if (has_tables)
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), text.data(), text.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::vector<cmark_node*> nodes_of(const MarkdownTree& tree) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(tree.get()),
                                                                     cmark_iter_free);
  std::vector<cmark_node*> nodes;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (cmark_iter_get_event_type(walk.get()) != CMARK_EVENT_ENTER) continue;
    nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

std::size_t leading_spaces(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

// "#Ruby", a bold line or a heading in HTML.
bool is_old_heading(std::string_view line) {
  if (leading_spaces(line) >= 4) return false;
  const std::string text = lowercase(trim_end(line.substr(leading_spaces(line))));
  const auto is_between = [&](std::string_view open, std::string_view close) {
    return text.starts_with(open) && text.ends_with(close);
  };
  return text.starts_with('#') || (text.starts_with("<h") && is_digit(text[2])) ||
         is_between("**", "**") || is_between("__", "__") || is_between("<b>", "</b>") ||
         is_between("<strong>", "</strong>");
}

std::size_t pre_tag_in(std::string_view line) {
  const std::string lower = lowercase(line);
  const std::size_t start = std::min(lower.find("<pre>"), lower.find("<pre "));
  return lower.find('`') < start ? nowhere : start;
}

// The lines of a paragraph, a heading or an HTML block, as numbered from 0; else an empty range.
std::pair<std::size_t, std::size_t> text_lines_of(cmark_node* node) {
  const cmark_node_type type = cmark_node_get_type(node);
  const std::size_t first = cmark_node_get_start_line(node) - 1;
  if (type == CMARK_NODE_PARAGRAPH) return {first, cmark_node_get_end_line(node)};
  if (type == CMARK_NODE_HEADING) return {first, first + 1};
  if (type != CMARK_NODE_HTML_BLOCK) return {};
  const std::string_view html = cmark_node_get_literal(node);
  return {first, trim(html).starts_with("<!--") ? first : first + split_lines(html).size()};
}

bool is_indented_code(cmark_node* node) {
  int fence_length = 0;
  int fence_offset = 0;
  char fence_character = 0;
  return cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK &&
         cmark_node_get_fenced(node, &fence_length, &fence_offset, &fence_character) == 0;
}

bool is_link_definition(std::string_view line) {
  line = trim(line);
  const std::size_t end = line.find("]:");
  return line.starts_with('[') && end != nowhere && end == line.find(']') &&
         is_answer_link(trim(line.substr(end + 2)));
}

// The first place where an older post counts on a new block, and CommonMark sees none: after a
// heading of the older kinds, before a <pre>, or before an indented definition of a link.
std::size_t missing_break(const MarkdownTree& tree, std::string_view text) {
  const auto lines = split_lines(text);
  const auto start_of_line = [&](std::size_t i) { return lines[i].data() - text.data(); };
  for (cmark_node* node : nodes_of(tree)) {
    if (is_indented_code(node)) {
      const std::size_t i = cmark_node_get_start_line(node) - 1;
      if (is_link_definition(lines.at(i))) return start_of_line(i) + lines[i].find('[');
    }
    const auto [first, stated_end] = text_lines_of(node);
    const std::size_t end = std::min(stated_end, lines.size());
    for (std::size_t i = first; i < end; ++i) {
      if (const std::size_t pre = pre_tag_in(lines[i]); pre != nowhere) {
        const bool opens_block = i == first && cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK &&
                                 trim(lines[i].substr(0, pre)).empty();
        if (opens_block) break;
        return start_of_line(i) + pre;
      }
      if (i + 1 < end && is_old_heading(lines[i])) return start_of_line(i) + lines[i].size();
    }
  }
  return nowhere;
}

// Within a list, older posts indent code by eight columns whatever the marker's width.
void undo_double_indent(cmark_node* node) {
  cmark_node* item = cmark_node_parent(node);
  if (!is_indented_code(node) || cmark_node_get_type(item) != CMARK_NODE_ITEM) return;
  const int marker_width = cmark_node_get_start_column(cmark_node_first_child(item)) - 1;
  const std::string_view code = cmark_node_get_literal(node);
  const auto excess = std::min<std::size_t>(std::max(4 - marker_width, 0), leading_spaces(code));
  std::string moved;
  for (const std::string_view line : split_lines(code)) {
    moved.append(line.substr(std::min(excess, leading_spaces(line)))) += '\n';
  }
  cmark_node_set_literal(node, moved.c_str());
}

}  // namespace

std::string with_plain_line_ends(std::string_view text) {
  return replace_all(std::string(text), text.find('\n') != nowhere ? "\r\n" : "\r", "\n");
}

std::string markdown_to_show(std::string_view markdown) {
  const MarkdownTree tree = parse_markdown(markdown, true);
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_render_html(tree.get(), CMARK_OPT_DEFAULT, nullptr), std::free);
  return html.get();
}

std::string markdown_to_html(std::string_view markdown) {
  constexpr int most_breaks_added = 32;
  std::string text = shield(markdown);
  MarkdownTree tree = parse_markdown(text);
  // One at a time, since each may show that what follows it is code, which must not be touched.
  for (int added = 0; added < most_breaks_added; ++added) {
    const std::size_t place = missing_break(tree, text);
    if (place == nowhere) break;
    tree = parse_markdown(text.insert(place, "\n\n"));
  }
  for (cmark_node* node : nodes_of(tree)) undo_double_indent(node);
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_render_html(tree.get(), markdown_options, nullptr), std::free);
  return unshield(replace_all(html.get(), "\u00A0", "&nbsp;"));
}

}  // namespace golfjudge

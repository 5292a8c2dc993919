#include "judge/post/markup/page_text.hpp"

#include "judge/post/markup/html_tree.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void end_line_of(std::string& text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
}

void add_table_row(const GumboNode& row, std::string& text) {
  std::string rule;
  end_line_of(text);
  for (const GumboNode* cell : children_of(row)) {
    if (tag_of(*cell) != GUMBO_TAG_TD && tag_of(*cell) != GUMBO_TAG_TH) continue;
    text += "| " +
            replace_all(replace_all(std::string(trim(text_of(*cell))), "|", "\\|"), "\n", "<br>") +
            " ";
    if (tag_of(*cell) == GUMBO_TAG_TH) rule += "|---";
  }
  text += rule.empty() ? "|\n" : "|\n" + rule + "|\n";
}

void add_page_text(const GumboNode& node, std::string& text) {
  const GumboTag tag = tag_of(node);
  const auto is_one_of = [&](std::initializer_list<GumboTag> tags) { return contains(tags, tag); };
  if (node.type == GUMBO_NODE_COMMENT ||
      is_one_of({GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_S, GUMBO_TAG_DEL,
                 GUMBO_TAG_STRIKE})) {
    return;
  }
  if (tag == GUMBO_TAG_TR) return add_table_row(node, text);
  if (tag == GUMBO_TAG_PRE) {
    end_line_of(text);
    text += "```\n" + text_of(node);
    end_line_of(text);
    text += "```\n";
    return;
  }
  if (children_of(node).empty()) {
    const std::string own = text_of(node);
    const bool is_between_blocks = tag != GUMBO_TAG_BR && trim(own).empty() && text.ends_with('\n');
    if (!is_between_blocks)
      text += text.ends_with('\n') && own.starts_with('\n') ? own.substr(1) : own;
    return;
  }
  const bool is_paragraph = is_one_of({GUMBO_TAG_P, GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3,
                                       GUMBO_TAG_H4, GUMBO_TAG_TABLE, GUMBO_TAG_UL, GUMBO_TAG_OL});
  const bool is_block =
      is_paragraph || is_one_of({GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_BLOCKQUOTE});
  if (is_block) end_line_of(text);
  for (const GumboNode* child : children_of(node)) add_page_text(*child, text);
  if (is_block) end_line_of(text);
  if (is_paragraph) text += '\n';
}

}  // namespace

std::string page_text(std::string_view html) {
  const HtmlTree tree(html);
  const GumboNode* post = first_post_in(tree.root());
  std::string text;
  add_page_text(post != nullptr ? *post : tree.root(), text);
  return text;
}

}  // namespace golfjudge

#include "judge/post/post_outline.hpp"

#include <array>
#include <cctype>
#include <optional>
#include <utility>

#include "judge/post/markup/html_tree.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::array heading_tags{GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3,
                                  GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6};
constexpr std::array striking_tags{GUMBO_TAG_S, GUMBO_TAG_STRIKE, GUMBO_TAG_DEL};
constexpr std::array container_tags{GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_LI, GUMBO_TAG_TR};
constexpr std::array paragraph_tags{GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_HR, GUMBO_TAG_DT,
                                    GUMBO_TAG_DD};

bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// What the elements around a node make of it.
struct Setting {
  bool in_heading = false;
  bool in_container = false;
  bool in_quotation = false;
  bool is_bold = false;
  bool is_struck = false;
  bool is_footnote = false;
};

struct OpenLine {
  PostLine line;
  std::string searched;  // for addresses: all its prose, and its links' targets
  Words code;            // all its spans, struck out or not
  std::optional<Setting> first;
  Setting last;
};

class OutlineReader {
 public:
  PostOutline read(const HtmlTree& tree) {
    read_node(tree.root(), {});
    end_line();
    return std::move(outline_);
  }

 private:
  using Kind = PostPart::Kind;

  void read_node(const GumboNode& node, const Setting& setting) {
    const GumboTag tag = tag_of(node);
    if (node.type == GUMBO_NODE_COMMENT) return read_comment(lowercase(text_of(node)));
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      return read_text(text_of(node), setting);
    }
    if (tag == GUMBO_TAG_BR) return read_text(setting.in_heading ? " " : "\n", setting);
    if (tag == GUMBO_TAG_PRE) return read_block(node, setting);
    if (tag == GUMBO_TAG_CODE && has_end_tag(node)) return read_span(text_of(node), setting);
    if (tag == GUMBO_TAG_TR) {
      end_line();
      // A row is one line, however its cells are laid out.
      for (const GumboNode* cell : children_of(node)) {
        if (cell->type == GUMBO_NODE_ELEMENT) read_node(*cell, setting_within(node, setting));
        add_prose(" ", setting);
      }
      return end_line();
    }
    read_element(node, setting);
  }

  void read_element(const GumboNode& node, const Setting& setting) {
    const GumboTag tag = tag_of(node);
    const bool is_block = contains(heading_tags, tag) || contains(container_tags, tag) ||
                          contains(paragraph_tags, tag);
    if (is_block) end_line();
    if (tag == GUMBO_TAG_A) {
      const std::string target = attribute_of(node, "href");
      if (target != text_of(node)) open_.searched += ' ' + target + ' ';
    }
    const Setting within = setting_within(node, setting);
    for (const GumboNode* child : children_of(node)) read_node(*child, within);
    if (within.is_struck != setting.is_struck) {
      open_.line.text += ' ';
      open_.line.struck.push_back(text_of(node));
    }
    if (is_block) end_line();
  }

  Setting setting_within(const GumboNode& node, Setting setting) const {
    const GumboTag tag = tag_of(node);
    setting.in_heading |= contains(heading_tags, tag);
    setting.in_container |= contains(container_tags, tag);
    setting.in_quotation |= tag == GUMBO_TAG_BLOCKQUOTE;
    setting.is_bold |= (tag == GUMBO_TAG_B || tag == GUMBO_TAG_STRONG) && has_end_tag(node);
    setting.is_struck |= contains(striking_tags, tag) && has_end_tag(node);
    setting.is_footnote |= (tag == GUMBO_TAG_SUP || tag == GUMBO_TAG_SUB) && is_footnote(node);
    return setting;
  }

  // Small type may also hold a whole remark, or the score itself.
  bool is_footnote(const GumboNode& small_type) const {
    const std::string_view before = trim_end(open_.line.text);
    return !before.empty() && std::isalnum(static_cast<unsigned char>(before.back())) != 0 &&
           has_end_tag(small_type) && !has_text(lowercase(text_of(small_type)), "byte");
  }

  void read_text(std::string text, const Setting& setting) {
    std::erase(text, code_span_mark);
    for (const std::string_view line : split_lines(text)) {
      add_prose(line, setting);
      if (line.data() + line.size() != text.data() + text.size()) end_line();
    }
  }

  void read_span(const std::string& code, const Setting& setting) {
    open_.code.push_back(code);
    if (!setting.is_struck && !setting.is_footnote) open_.line.spans.push_back(code);
    add_prose({&code_span_mark, 1}, setting);
  }

  void add_prose(std::string_view text, const Setting& setting) {
    open_.searched += text;
    if (!setting.is_struck) (setting.is_footnote ? open_.line.footnotes : open_.line.text) += text;
    if (trim(text).empty()) return;
    if (!open_.first) open_.first = setting;
    open_.last = setting;
  }

  // Older posts leave out the space after '#', or make do with bold type.
  static bool is_heading(const OpenLine& open) {
    const std::string& text = open.line.text;
    if (open.first->in_quotation) return false;
    if (open.first->in_heading || text.starts_with('#')) return true;
    return !open.first->in_container && ((open.first->is_bold && open.last.is_bold) ||
                                         (text.starts_with("**") && text.ends_with("**")));
  }

  void end_line() {
    OpenLine ended = std::exchange(open_, {});
    add_addresses(ended.searched);
    if (!ended.first) return;
    ended.line.text = std::string(trim(ended.line.text));
    const bool heads = is_heading(ended);
    const bool stands_alone = !ended.first->in_container && ended.code.size() == 1 &&
                              ended.line.text == std::string(1, code_span_mark);
    outline_.parts.push_back({heads ? Kind::heading : Kind::prose, "", std::move(ended.line)});
    if (heads) return;
    for (std::string& code : ended.code) {
      add_code(stands_alone ? Kind::block : Kind::span, std::move(code));
    }
  }

  void read_block(const GumboNode& pre, const Setting& setting) {
    end_line();
    std::string classes = attribute_of(pre, "class");
    const auto children = children_of(pre);
    std::string code = text_of(pre);
    if (!children.empty() && tag_of(*children.front()) == GUMBO_TAG_CODE) {
      classes += ' ' + attribute_of(*children.front(), "class");
      // The line break between </code> and </pre> is only layout.
      if (children.size() == 2 && text_of(*children.back()) == "\n") code.pop_back();
    }
    if (code.ends_with('\n')) code.pop_back();
    const bool is_snippet = in_snippet_ || has_text(classes, "snippet-code");
    if (is_snippet && (is_page_ || names_page_language(classes))) return;
    for (const std::string_view name : split_words(classes)) {
      if (name.starts_with("language-")) note_highlighting(name.substr(name.find('-') + 1));
      if (name.starts_with("lang-")) note_highlighting(name);
    }
    const Kind shown = setting.in_quotation ? Kind::quoted : Kind::block;
    add_code(is_snippet ? Kind::snippet : shown, std::move(code));
  }

  static bool names_page_language(std::string_view text) {
    return has_text(text, "lang-html") || has_text(text, "lang-css");
  }

  void read_comment(std::string_view comment) {
    if (has_text(comment, "begin snippet")) in_snippet_ = true;
    if (has_text(comment, "end snippet")) in_snippet_ = false;
    if (const std::size_t colon = comment.find(':');
        colon != std::string_view::npos && has_text(comment.substr(0, colon), "language")) {
      is_page_ = names_page_language(comment);
      note_highlighting(trim(comment.substr(colon + 1)));
    }
  }

  void add_code(Kind kind, std::string code) {
    if (!code.empty()) outline_.parts.push_back({kind, std::move(code)});
  }

  void add_addresses(std::string_view prose) {
    while (!prose.empty()) {
      const std::size_t end = std::min(prose.find_first_of(" \t()<>[]\"'*\x01"), prose.size());
      std::string word(prose.substr(0, end));
      prose.remove_prefix(std::min(end + 1, prose.size()));
      std::erase(word, '\\');
      word.erase(word.find_last_not_of(".,;:!") + 1);
      // Without its scheme, only a link that can hold code is recognised.
      if (const std::size_t host = word.find("://"); host != std::string::npos) {
        word.erase(0, host + 3);
      }
      if (is_answer_link(word)) outline_.addresses.push_back(word);
    }
  }

  void note_highlighting(std::string_view name) {
    if (name.starts_with("lang-")) name.remove_prefix(name.find('-') + 1);
    if (outline_.highlighting.empty() && !is_page_) outline_.highlighting = name;
  }

  OpenLine open_;
  bool in_snippet_ = false;
  bool is_page_ = false;  // the next block is a snippet's HTML or CSS
  PostOutline outline_;
};

}  // namespace

PostOutline outline_post(std::string_view html) { return OutlineReader().read(HtmlTree(html)); }

}  // namespace golfjudge

#include "judge/post/markup/html_tree.hpp"

#include "judge/post/markup/shield.hpp"
#include "judge/post/markup/stray_tags.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

// Authors write &nbsp; for a space that would be dropped, and a browser copies it as a space.
HtmlTree::HtmlTree(std::string_view html)
    : source_(shield(replace_all(escape_stray_tags(html), "&nbsp;", "&#32;"))) {
  options_.max_errors = 0;  // each would hold a copy of the stack of open elements
  output_ = gumbo_parse_with_options(&options_, source_.data(), source_.size());
}

HtmlTree::~HtmlTree() { gumbo_destroy_output(&options_, output_); }

std::span<const GumboNode* const> children_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_DOCUMENT) return {};
  const GumboVector& children =
      node.type == GUMBO_NODE_ELEMENT ? node.v.element.children : node.v.document.children;
  return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

GumboTag tag_of(const GumboNode& node) {
  return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_UNKNOWN;
}

std::string attribute_of(const GumboNode& element, const char* name) {
  const GumboAttribute* attribute = gumbo_get_attribute(&element.v.element.attributes, name);
  return attribute == nullptr ? "" : unshield(attribute->value);
}

std::string text_of(const GumboNode& node) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE ||
      node.type == GUMBO_NODE_COMMENT) {
    return unshield(node.v.text.text);
  }
  std::string text = tag_of(node) == GUMBO_TAG_BR ? "\n" : "";
  for (const GumboNode* child : children_of(node)) {
    if (child->type != GUMBO_NODE_COMMENT) text += text_of(*child);
  }
  return text;
}

bool has_class(const GumboNode& node, std::string_view name) {
  return node.type == GUMBO_NODE_ELEMENT &&
         contains(split_words(attribute_of(node, "class")), name);
}

const GumboNode* first_post_in(const GumboNode& node) {
  if (has_class(node, "js-post-body") || has_class(node, "post-text")) return &node;
  for (const GumboNode* child : children_of(node)) {
    if (const GumboNode* found = first_post_in(*child)) return found;
  }
  return nullptr;
}

std::string inner_html(const GumboNode& element) {
  const GumboElement& parsed = element.v.element;
  const std::size_t start = parsed.start_pos.offset + parsed.original_tag.length;
  if (parsed.original_tag.length == 0 || parsed.end_pos.offset < start) return "";
  return unshield(
      {parsed.original_tag.data + parsed.original_tag.length, parsed.end_pos.offset - start});
}

bool has_end_tag(const GumboNode& element) {
  const GumboStringPiece& written = element.v.element.original_end_tag;
  if (written.length == 0) return false;
  // An element that another's end tag closes is given that tag as its own.
  return lowercase({written.data, written.length}) ==
         std::string("</") + gumbo_normalized_tagname(tag_of(element)) + '>';
}

}  // namespace golfjudge

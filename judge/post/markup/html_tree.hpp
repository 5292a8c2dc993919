#pragma once

#include <gumbo.h>

#include <span>
#include <string>
#include <string_view>

namespace golfjudge {

// A post's HTML as a browser reads it, but with every byte of its text kept.
class HtmlTree {
 public:
  explicit HtmlTree(std::string_view html);  // throws UserError
  HtmlTree(const HtmlTree&) = delete;
  ~HtmlTree();

  const GumboNode& root() const { return *output_->document; }

 private:
  std::string source_;
  GumboOptions options_ = kGumboDefaultOptions;
  GumboOutput* output_;
};

std::span<const GumboNode* const> children_of(const GumboNode& node);
// GUMBO_TAG_UNKNOWN unless it is an element.
GumboTag tag_of(const GumboNode& node);
std::string attribute_of(const GumboNode& element, const char* name);
// A comment's own text, or all the text within any other node. <br> gives a newline.
std::string text_of(const GumboNode& node);
bool has_class(const GumboNode& node, std::string_view name);
// The first body of a question or an answer in a saved page, or null.
const GumboNode* first_post_in(const GumboNode& node);
// What stands between an element's tags, as it was written.
std::string inner_html(const GumboNode& element);
// False where a mistyped tag would make the element run on to the end of the post.
bool has_end_tag(const GumboNode& element);

}  // namespace golfjudge

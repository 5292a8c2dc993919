#include "judge/post/thread.hpp"

#include "judge/base/pattern.hpp"
#include "judge/base/value_json.hpp"
#include "judge/post/markup/html_tree.hpp"
#include "judge/post/markup/markdown.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// The API writes Markdown with HTML's entities, and then it has none of these characters.
std::string unescaped_markdown(const std::string& markdown) {
  if (markdown.find_first_of("<>\"'") != std::string::npos) return markdown;
  return text_of(HtmlTree("<pre>\n" + markdown + "</pre>").root());
}

void add_api_answers(const Value& whole, std::vector<ThreadPost>& posts) {
  const Value* items = whole.is_list() ? &whole : member(whole, "items");
  for (const Value& item : items != nullptr ? items->items : std::vector<Value>()) {
    if (const Value* answers = member(item, "answers")) {
      add_api_answers(*answers, posts);
      continue;
    }
    const Value* id = member(item, "answer_id");
    const Value* html = member(item, "body");
    const Value* markdown = member(item, "body_markdown");
    ThreadPost post{id != nullptr ? to_integer(id->text) : std::nullopt};
    if (const Value* date = member(item, "creation_date")) post.created = to_integer(date->text);
    // HTML has lost the code's tabs.
    post.is_html =
        markdown == nullptr || (html != nullptr && markdown->text.find('\t') == std::string::npos);
    if (post.is_html && html == nullptr)
      throw UserError(
          "an item has neither 'body' nor 'body_markdown'; ask the API with filter=withbody");
    post.body =
        post.is_html ? html->text : replace_all(unescaped_markdown(markdown->text), "\r\n", "\n");
    posts.push_back(std::move(post));
  }
}

void add_page_answers(const GumboNode& node, std::vector<ThreadPost>& posts) {
  if (node.type == GUMBO_NODE_ELEMENT) {
    std::string id = attribute_of(node, "data-answerid");
    if (const std::string anchor = attribute_of(node, "id");
        id.empty() && anchor.starts_with("answer-"))
      id = anchor.substr(anchor.find('-') + 1);
    const GumboNode* body =
        to_integer(id) || has_class(node, "answer") ? first_post_in(node) : nullptr;
    if (body != nullptr) return posts.push_back({to_integer(id), inner_html(*body)});
  }
  for (const GumboNode* child : children_of(node)) add_page_answers(*child, posts);
}

// Each starts at a heading with a score. In a block of code, such a line is a comment.
void add_markdown_answers(std::string_view saved, std::vector<ThreadPost>& posts) {
  const std::string text = with_plain_line_ends(saved);
  std::string closing;
  for (const std::string_view line : split_lines(text)) {
    if (!closing.empty()) {
      if (line.find(closing) != std::string_view::npos) closing.clear();
    } else if (line.starts_with("```") || line.starts_with("~~~")) {
      closing = line.substr(0, line.find_first_not_of(line[0]));
    } else if (line.starts_with("<pre") && line.find("</pre>") == std::string_view::npos) {
      closing = "</pre>";
    } else if (line.starts_with('#') &&
               pattern_matches("[0-9][^a-z]*(byte|char)", lowercase(line))) {
      posts.push_back({.is_html = false});
    }
    if (!posts.empty()) posts.back().body.append(line) += '\n';
  }
}

}  // namespace

std::vector<ThreadPost> read_thread(std::string_view text) {
  std::vector<ThreadPost> posts;
  if (trim(text).starts_with('{') || trim(text).starts_with('[')) {
    add_api_answers(read_json(text), posts);
  } else if (trim(text).starts_with('#')) {
    add_markdown_answers(text, posts);
  } else {
    add_page_answers(HtmlTree(text).root(), posts);
    if (posts.empty() && !trim(text).starts_with('<')) add_markdown_answers(text, posts);
  }
  if (posts.empty())
    throw UserError(
        "it has no answers; give a folder of entries, a saved page of a thread, the Stack Exchange "
        "API's JSON, or posts in Markdown that each start with a heading such as '# Ruby, 20 "
        "bytes'");
  return posts;
}

}  // namespace golfjudge

#include "judge/post/markup/stray_tags.hpp"

#include <map>

#include "judge/base/shell_words.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

const Words inline_tags{"a",   "b", "br",   "code",   "del",    "em",  "i",   "kbd",
                        "pre", "s", "span", "strike", "strong", "sub", "sup", "u"};
const Words layout_tags{"blockquote", "dd",    "div", "dl", "dt",    "h1", "h2", "h3",
                        "h4",         "h5",    "h6",  "hr", "img",   "li", "ol", "p",
                        "table",      "tbody", "td",  "th", "thead", "tr", "ul"};
const Words tags_that_need_no_end{"br", "dd", "dt", "hr", "img", "li", "p", "td", "th", "tr"};

// The name of the tag that `text` starts with, after its "<" or "</"; empty if it is no tag.
std::string tag_name_at(std::string_view text) {
  constexpr std::size_t far_enough = 60;
  const std::string start = lowercase(text.substr(0, far_enough));
  const auto word_end = [](std::string_view from) {
    return std::min(from.find_first_not_of("abcdefghijklmnopqrstuvwxyz123456-"), from.size());
  };
  const std::string name = start.substr(0, word_end(start));
  const std::string_view rest = trim(std::string_view(start).substr(name.size()));
  const std::string_view value = rest.substr(word_end(rest));
  const bool has_attribute =
      value.size() < rest.size() && (value.starts_with("=\"") || value.starts_with("='"));
  return start[name.size()] == '>' || rest.starts_with("/>") || has_attribute ? name : "";
}

}  // namespace

std::string escape_stray_tags(std::string_view html) {
  constexpr int deepest_nesting = 200;
  std::map<std::string, int> open;
  int depth = 0;
  std::string escaped;
  for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<')) {
    escaped += html.substr(0, at);
    html.remove_prefix(at + 1);
    const bool closes = html.starts_with('/');
    const std::string name = tag_name_at(html.substr(closes ? 1 : 0));
    const bool in_code = open["pre"] > 0;
    const bool is_tag = contains(inline_tags, name) || (!in_code && contains(layout_tags, name));
    escaped += is_tag || (!in_code && html.starts_with("!--")) ? "<" : "&lt;";
    if (!is_tag || contains(tags_that_need_no_end, name) || (closes && open[name] == 0)) continue;
    open[name] += closes ? -1 : 1;
    depth += closes ? -1 : 1;
    if (depth > deepest_nesting) {
      throw UserError("the post's markup is nested too deeply; save its code as a file");
    }
  }
  return escaped.append(html);
}

}  // namespace golfjudge

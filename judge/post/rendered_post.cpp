#include "judge/post/rendered_post.hpp"

#include "judge/base/pattern.hpp"
#include "judge/post/answer_section.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using RenderedLines = std::vector<std::string_view>;

// Of the numbers that stand in a row before the unit, all but the last were struck out.
PostLine rendered_heading(std::string_view line) {
  PostLine heading{replace_all(std::string(trim(line)), "\u00A0", " ")};
  const std::size_t comma = heading.text.rfind(", ");
  if (comma == std::string::npos) return heading;
  const std::string scores = heading.text.substr(comma + 2);
  const auto words = split_words(scores);
  const auto is_score = [&](std::size_t at) {
    return at < words.size() && pattern_matches("^[0-9][0-9.]*$", words[at]);
  };
  std::size_t count = 0;
  for (; is_score(count) && is_score(count + 1); ++count) heading.struck.emplace_back(words[count]);
  if (count > 0) heading.text.replace(comma + 2, words[count].data() - scores.data(), "");
  return heading;
}

bool is_label_of_a_link(std::string_view line) {
  return pattern_matches("^(try (it|this)|attempt this|test it|run it)[a-z ]*[!.]?$",
                         lowercase(trim(line)));
}

// `lines` follow the heading. The code comes first, so only its end must be found.
std::string rendered_code(const RenderedLines& lines, const PostHeading& heading) {
  constexpr std::size_t most_lines = 300;
  const Language* language = language_by_title(heading.title);
  std::string code;
  std::string first_paragraph;
  for (std::size_t at = 0; at < std::min(lines.size(), most_lines); ++at) {
    if (is_label_of_a_link(lines[at])) return code.substr(0, code.find_last_not_of('\n') + 1);
    if (lines[at].empty() && first_paragraph.empty()) first_paragraph = code;
    code.append(at > 0 ? "\n" : "").append(lines[at]);
    if (has_score_of(heading, code, language)) return code;
  }
  // Code that is not as long as its claim can be told only where nothing else follows.
  return first_paragraph.empty() || trim(code) == trim(first_paragraph)
             ? code.substr(0, code.find_last_not_of('\n') + 1)
             : "";
}

}  // namespace

bool names_a_link(std::string_view text) {
  return std::ranges::any_of(split_lines(text), is_label_of_a_link);
}

std::optional<PostOutline> outline_rendered_post(std::string_view text) {
  RenderedLines lines = split_lines(text);
  const auto skip_blank_lines = [&lines] {
    lines.erase(lines.begin(), std::ranges::find_if(lines, [](std::string_view line) {
                  return !trim(line).empty();
                }));
  };
  skip_blank_lines();
  if (lines.empty() || pattern_matches("^[[:space:]]*[[#*_<>/]|[`<]", lines[0]))
    return std::nullopt;
  const PostLine line = rendered_heading(lines[0]);
  const PostHeading heading = read_heading(line);
  if (heading.title.empty() || heading.unit == ScoreUnit::none ||
      (language_by_title(heading.title) == nullptr && !names_a_link(text)))
    return std::nullopt;
  lines.erase(lines.begin());
  skip_blank_lines();
  // Then it is Markdown, with a plain line for a heading.
  if (!lines.empty() && pattern_matches("^(```|~~~|    |\t|<pre|<!--|[-=]{2,}$)", lines[0]))
    return std::nullopt;
  PostOutline outline{{{PostPart::Kind::heading, "", line}}};
  if (std::string code = rendered_code(lines, heading); !code.empty())
    outline.parts.push_back({PostPart::Kind::block, std::move(code)});
  return outline;
}

bool is_rendered_post(std::string_view text) {
  const auto outline = outline_rendered_post(text);
  return outline && outline->parts.size() > 1;
}

}  // namespace golfjudge

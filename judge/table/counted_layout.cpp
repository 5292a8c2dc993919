// Answers with no inputs beside them, under words such as "The outputs for N = 1 to 5".

#include <algorithm>

#include "judge/table/draft.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

struct CountedRange {
  std::int64_t first;
  std::int64_t last;
};

std::optional<CountedRange> range_told_in(std::string_view text) {
  constexpr std::int64_t largest = 1000;
  const std::string spaced = replace_all(std::string(text), "=", " ");
  const Parts words = split_words(spaced);
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    if (!is_listed(words[at], "to through")) continue;
    const auto first = to_integer(words[at - 1]);
    const auto last = to_integer(trim_marks(words[at + 1], ".,:)"));
    if (first && last && *first >= 0 && *first + 1 < *last && *last < largest)
      return CountedRange{*first, *last};
  }
  return std::nullopt;
}

}  // namespace

void draft_counted(Lines lines, Drafts& drafts) {
  lines = without_blank_ends(lines);
  const auto range =
      lines.empty() || !lines[0].is_prose ? std::nullopt : range_told_in(lines[0].text);
  if (!range) return;
  // The first words under the answers end them.
  const auto end = std::find_if(lines.begin() + 1, lines.end(), [](const Line& line) {
    return line.is_prose || is_caption(line.text) || (is_title(line.text) && line.text.size() > 3);
  });
  const auto answers = paragraphs_of({lines.begin() + 1, end});
  if (std::ssize(answers) != range->last - range->first + 1) return;
  Draft draft{"counted", "an answer a paragraph, for inputs that count up", 0.63};
  for (const Lines answer : answers) {
    draft.rows.push_back({answer[0].number,
                          answer.back().number,
                          {std::to_string(range->first + std::ssize(draft.rows))},
                          text_of(answer),
                          static_cast<int>(answer.size())});
  }
  draft.doubts.add("the inputs were taken from these words", lines[0].number);
  drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted

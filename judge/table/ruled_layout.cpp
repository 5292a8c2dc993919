// Cases with a drawn rule between the input and its answer, and perhaps another between the cases.

#include <algorithm>

#include "judge/table/data_paragraphs.hpp"
#include "judge/table/draft.hpp"

namespace golfjudge::pasted {
namespace {

bool is_run_of(std::string_view text, char mark) {
  return !text.empty() && trim(text).find_first_not_of(mark) == nowhere;
}

// The mark of the line that closes most paragraphs, such as `=====` or `.....`, or else 0.
char closing_mark(const std::vector<Lines>& paragraphs, char rule) {
  for (const char mark : {'=', '.', '*', '_', '-'}) {
    const auto is_closed = [&](Lines paragraph) {
      return paragraph.back().text.size() > 3 && is_run_of(paragraph.back().text, mark);
    };
    if (mark != rule && std::ranges::count_if(paragraphs, is_closed) * 2 > std::ssize(paragraphs))
      return mark;
  }
  return 0;
}

void draft_ruled_by(char mark, const std::vector<Lines>& paragraphs, Drafts& drafts) {
  Draft draft{"rules", "an input, a rule, and its answer", 0.8};
  const char divider = closing_mark(paragraphs, mark);
  const auto is_rule = [&](const Line& line) { return is_run_of(line.text, mark); };
  std::size_t long_rules = 0;
  for (Lines paragraph : paragraphs) {
    const auto skip = [&](Lines heading) {
      for (const Line& line : heading) draft.heading_lines.push_back(line.number);
    };
    if (paragraph.size() >= 3 && names_input(paragraph[0].text) && is_rule(paragraph[1]) &&
        names_output(paragraph[2].text)) {
      skip(paragraph.first(3));
      paragraph = paragraph.subspan(3);
    }
    if (paragraph.size() > 3 && is_run_of(paragraph.back().text, divider)) {
      skip(paragraph.last(1));
      paragraph = paragraph.first(paragraph.size() - 1);
    }
    if (paragraph.size() > 3 && is_run_of(paragraph[0].text, divider)) {
      skip(paragraph.first(1));
      paragraph = paragraph.subspan(1);
    }
    const auto rule = std::ranges::find_if(paragraph, is_rule);
    if (std::ranges::count_if(paragraph, is_rule) != 1 || rule == paragraph.begin() ||
        rule + 1 == paragraph.end())
      continue;
    if (names_input(paragraph[0].text) && names_output(rule[1].text)) continue;
    long_rules += trim(rule->text).size() > 1;
    draft.rows.push_back({paragraph[0].number,
                          paragraph.back().number,
                          {text_of({paragraph.begin(), rule})},
                          text_of({rule + 1, paragraph.end()}),
                          static_cast<int>(paragraph.size())});
  }
  if (draft.rows.size() > 2 && draft.rows.size() * 4 >= paragraphs.size() * 3 &&
      long_rules * 2 > draft.rows.size())
    drafts.push_back(std::move(draft));
}

}  // namespace

void draft_ruled(Lines lines, Drafts& drafts) {
  const auto paragraphs = data_paragraphs(lines);
  for (const char mark : {'-', '='}) draft_ruled_by(mark, paragraphs, drafts);
}

}  // namespace golfjudge::pasted

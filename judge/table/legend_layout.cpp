// Cases with no marks, under a legend that names their lines: `text`, `width`, `output`.

#include <algorithm>

#include "judge/table/cell.hpp"
#include "judge/table/draft.hpp"
#include "judge/table/separator.hpp"

namespace golfjudge::pasted {
namespace {

bool is_legend(Lines paragraph) {
  constexpr std::size_t most_lines = 5;
  constexpr std::size_t longest_name = 40;
  const auto is_name = [](const Line& line) {
    return line.text.size() <= longest_name && holds_letter(line.text) &&
           !holds(trim_marks(line.text, ":"), ":") && !holds_arrow(line.text);
  };
  if (paragraph.size() < 2 || paragraph.size() > most_lines) return false;
  const std::string_view last = paragraph.back().text;
  return std::ranges::all_of(paragraph, is_name) && names_output(last) && !names_input(last) &&
         !holds_digit(last) && plain_words(last).size() <= 2;
}

// `Format: text, width, output`, over paragraphs that all have just so many lines.
void draft_under_format_line(Lines lines, Drafts& drafts) {
  const auto paragraphs = paragraphs_of(lines);
  if (paragraphs.size() < 4 || paragraphs[0].size() != 1) return;
  const std::string_view format = paragraphs[0][0].text;
  const Parts names = split_outside(format.substr(format.find(':') + 1), ",");
  if (names.size() < 2 || !names_output(names.back()) || plain_words(names.back()).size() > 2)
    return;
  Draft draft{"legend", "a paragraph a case, with lines as its legend names them", 0.95};
  draft.heading_lines = {paragraphs[0][0].number};
  for (Lines paragraph : std::span(paragraphs).subspan(1)) {
    if (paragraph[0].is_prose) continue;
    while (paragraph.back().is_prose) paragraph = paragraph.first(paragraph.size() - 1);
    if (paragraph.size() != names.size() || holds_arrow(paragraph[0].text) ||
        split_outside(paragraph[0].text, ",").size() == names.size())
      return;
    Row row{paragraph[0].number,
            paragraph.back().number,
            {},
            text_of(paragraph.last(1)),
            static_cast<int>(paragraph.size())};
    for (const Line& line : paragraph.first(paragraph.size() - 1))
      row.inputs.push_back(text_of({&line, 1}));
    draft.rows.push_back(std::move(row));
  }
  if (draft.rows.size() > 2) drafts.push_back(std::move(draft));
}

}  // namespace

void draft_under_legend(Lines lines, Drafts& drafts) {
  draft_under_format_line(lines, drafts);
  Draft draft{"legend", "a paragraph a case, with lines as its legend names them", 0.95};
  std::size_t inputs = 0;
  for (Lines paragraph : paragraphs_of(lines)) {
    if (inputs == 0) {
      while (!paragraph.empty() && (paragraph[0].is_prose || is_caption(paragraph[0].text)) &&
             plain_words(paragraph[0].text).size() > 1)
        paragraph = paragraph.subspan(1);
      if (paragraph.empty()) continue;
      // A legend may also name what stands between the cases.
      if (paragraph.back().is_rule || mentions(paragraph.back().text, "empty blank"))
        paragraph = paragraph.first(paragraph.size() - 1);
      if (!is_legend(paragraph)) return;
      inputs = paragraph.size() - 1;
      for (const Line& line : paragraph) draft.heading_lines.push_back(line.number);
      for (const Line& line : paragraph.first(inputs)) draft.header.emplace_back(trim(line.text));
      continue;
    }
    const auto groups = bracket_groups(paragraph);
    if (groups.size() <= inputs || std::ranges::all_of(paragraph, &Line::is_prose)) continue;
    // A label that comes again is no legend.
    if (is_legend(paragraph) || trim(paragraph[0].text) == draft.header[0]) return;
    Lines answer(groups[inputs].begin(), paragraph.end());
    while (answer.size() > 1 && answer.back().is_prose) answer = answer.first(answer.size() - 1);
    Row row{paragraph[0].number, answer.back().number, {}, text_of(answer)};
    for (const Lines group : std::span(groups).first(inputs)) row.inputs.push_back(text_of(group));
    row.weight = row.last_line - row.line + 1;
    const bool is_matrix =
        inputs == 1 && shape_of(row.inputs[0]) == Shape::number && answer.size() > 1 &&
        split_items(answer[0].text).size() > 1 && is_notation(row.output) &&
        split_items(answer[0].text).size() == split_items(answer.back().text).size();
    if (answer.size() > groups[inputs].size() && !is_matrix)
      draft.doubts.add("has more lines than the legend, and the rest were taken for the answer",
                       row.line);
    draft.rows.push_back(std::move(row));
  }
  if (draft.rows.size() > 1) drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted

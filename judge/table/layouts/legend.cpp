// Cases with no marks, under a legend that names their lines: `text`, `width`, `output`.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

bool names_answer_briefly(std::string_view text) {
  return names_output(text) && word_count(text) <= 2;
}

bool is_legend(Lines paragraph) {
  constexpr std::size_t most_lines = 5;
  constexpr std::size_t longest_name = 40;
  const auto is_name = [](const Line& line) {
    return line.text.size() <= longest_name && holds_letter(line.text) &&
           !holds(trim_marks(line.text, ":"), ":") && !line.has_arrow();
  };
  if (paragraph.size() < 2 || paragraph.size() > most_lines) return false;
  const std::string_view last = paragraph.back().text;
  return all_of(paragraph, is_name) && names_answer_briefly(last) && !names_input(last) &&
         !holds_digit(last);
}

// `Format: text, width, output`, over paragraphs that all have just so many lines.
void draft_under_format_line(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  if (paragraphs.size() < 4 || paragraphs[0].size() != 1) return;
  const std::string_view format = paragraphs[0][0].text;
  const Parts names = split_outside(format.substr(format.find(':') + 1), ",");
  if (names.size() < 2 || !names_answer_briefly(names.back())) return;
  Draft draft(Layout::legend);
  draft.pass_over(paragraphs[0]);
  for (Lines paragraph : std::span(paragraphs).subspan(1)) {
    if (paragraph[0].is_prose) continue;
    paragraph = without_ends(paragraph, &Line::is_prose);
    if (paragraph.size() != names.size() || paragraph[0].has_arrow() ||
        split_outside(paragraph[0].text, ",").size() == names.size())
      return;
    Row& row = draft.add(paragraph, {}, paragraph.back().text.trimmed());
    for (const Line& line : without_last(paragraph)) row.inputs.push_back(line.text.trimmed());
  }
  if (draft.rows.size() > 2) drafts.push_back(std::move(draft));
}

}  // namespace

void draft_under_legend(Lines lines, Drafts& drafts) {
  draft_under_format_line(paragraphs_of(lines), drafts);
  const auto first = find_if(lines, [](const Line& line) {
    return !line.is_blank() && (!line.is_aside() || word_count(line.text) <= 1);
  });
  const auto end = find_if(first, lines.end(), &Line::is_blank);
  Lines legend(first, end);
  // It may also name what stands between the cases.
  if (!legend.empty() && (legend.back().is_rule || mentions(legend.back().text, "empty blank")))
    legend = without_last(legend);
  if (!is_legend(legend)) return;
  Draft draft(Layout::legend);
  draft.pass_over(legend);
  for (const Line& line : without_last(legend)) draft.header.push_back(line.text.trimmed());
  const std::size_t inputs = draft.header.size();
  for (const Lines paragraph : paragraphs_of({end, lines.end()})) {
    const auto groups = bracket_groups(paragraph);
    if (groups.size() <= inputs || all_of(paragraph, &Line::is_prose)) continue;
    // A label that comes again is no legend.
    if (is_legend(paragraph) || trim(paragraph[0].text) == draft.header[0]) return;
    Lines answer = spanning(groups[inputs], paragraph);
    while (answer.size() > 1 && answer.back().is_prose) answer = without_last(answer);
    Row& row = draft.add(spanning(paragraph, answer), {}, text_of(answer));
    for (const Lines group : std::span(groups).first(inputs)) row.inputs.push_back(text_of(group));
    const std::size_t width = split_items(answer[0].text).size();
    const bool is_matrix = inputs == 1 && is_number(row.input()) && width > 1 &&
                           is_notation(row.output) &&
                           width == split_items(answer.back().text).size();
    if (answer.size() > groups[inputs].size() && !is_matrix)
      draft.doubts.add("has more lines than the legend, and the rest were taken for the answer",
                       row.line);
  }
  if (draft.rows.size() > 1) drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted

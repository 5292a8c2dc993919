// Which part of a question holds its tests.

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {
namespace {

// A bare `Input` over words on the program heads a section of the question, and labels no case.
bool heads_specification(const Line& line, Lines page) {
  if (!is_listed(trim_marks(line.text, "#*"), "Input Output")) return false;
  const Line* next = line_under(line, page);
  return next != nullptr && next->is_prose && mentions(next->text, "input inputs output") &&
         mentions(next->text, "may must can will should");
}

// Under `Input:`, the word Test is data. A bare `Input` may also head a section of its own.
bool is_labelled_value(const Line& line, const Line& above) {
  const std::string_view label = trim(above.text);
  if (above.is_prose) return false;
  return (label.ends_with(':') && word_count(label) == 1 &&
          mentions(label, "input output in out")) ||
         (is_listed(label, "Input Output") && !line.is_title && !line.text.starts_with('#'));
}

Topic topic_opened_by(const Line& line, const Line& above, Topic current, Lines page) {
  if (line.is_program) return Topic::none;
  if (current != Topic::none && heads_specification(line, page)) return Topic::other;
  // Among cases, this word ends many a picture, and would head nothing new.
  if (spells(line.text, "test") && current != Topic::none && above.number + 1 == line.number)
    return Topic::none;
  return is_labelled_value(line, above) ? Topic::none : topic_headed_by(line.text);
}

// Markdown also sets code apart by indenting it, and a browser may copy that.
void remove_code_indent(std::vector<Line>& lines) {
  constexpr std::string_view indent = "    ";
  const auto is_flush = [&](const Line& line) {
    return line.is_data() && !line.text.starts_with(indent) && !line.is_caption &&
           !is_listed(line.text, "Input Output");
  };
  if (any_of(lines, is_flush)) return;
  for (Line& line : lines) {
    if (line.text.starts_with(indent) && !line.is_fenced)
      line.text = line.text.substr(indent.size());
  }
}

}  // namespace

std::vector<std::vector<Line>> test_regions(Lines page) {
  std::vector<Line> tests;
  std::vector<Line> examples;
  std::vector<Line> opening;
  std::vector<Line> whole;
  Topic topic = Topic::none;
  const Line none;
  const Line* above = &none;
  for (const Line& line : page) {
    const Topic opened = topic_opened_by(line, *above, topic, page);
    if (!line.is_blank() && !line.is_program) above = &line;
    // "Example 2" may head a case among the tests.
    const bool is_among_tests =
        topic == Topic::tests && opened == Topic::examples && !mentions(line.text, "worked");
    if (opened != Topic::none && !is_among_tests) topic = opened;
    Line& kept = whole.emplace_back(line);
    if (opened != Topic::none || line.is_program) kept.blank_out();
    if (topic == Topic::tests) tests.push_back(kept);
    if (topic == Topic::examples) examples.push_back(kept);
    if (topic == Topic::none) opening.push_back(kept);
  }
  // A bare block may come with the rest of its question after it.
  if (opening.size() == whole.size() ||
      count_if(opening, &Line::is_data) <= count_if(opening, &Line::is_prose) * 2)
    opening.clear();
  std::vector<std::vector<Line>> regions;
  for (std::vector<Line>* region : {&tests, &examples, &opening, &whole}) {
    if (region->empty()) continue;
    remove_code_indent(*region);
    regions.push_back(std::move(*region));
  }
  return regions;
}

}  // namespace golfjudge::pasted

// What every answer of a column may come with, and is no part of it.

#include "judge/table/values/column.hpp"

namespace golfjudge::pasted {
namespace {

// A rule under every answer but the last stands between the cases.
void remove_rules_between(Column& column) {
  if (column.size() < 3 || !is_tall(column[0])) return;
  const std::string_view rule = column[0].substr(column[0].rfind('\n'));
  const auto has_it = [&](const Cell& cell) { return cell.ends_with(rule); };
  if (rule.size() < 4 || !trim_marks(rule, "-=").empty() ||
      find_if_not(column, has_it) != column.end() - 1)
    return;
  for (Cell& cell : std::span(column).first(column.size() - 1))
    cell = cell.substr(0, cell.size() - rule.size());
}

// Words right under the last picture, when no picture has any, belong to the question.
void remove_sign_off(Column& column, Doubts& doubts) {
  Cell& last = column.back();
  if (!is_tall(last)) return;
  const std::string_view picture = last.substr(0, last.rfind('\n'));
  const std::string_view closing = last.substr(picture.size() + 1);
  const bool trails_off = trim_marks(closing, ".") == "etc";
  const bool is_words = holds_long_word(closing) && is_letter(closing[0]);
  if ((!trails_off && !is_words) || holds_long_word(picture) ||
      any_of(column.begin(), column.end() - 1, holds_long_word))
    return;
  last = trim_end(picture);
  if (!trails_off) doubts.of_extent("the words under this answer were left out", last.line);
}

// `2424 // two of size 24`, on the lines of a few answers whose inputs have no such mark.
void remove_notes_on_lines(Column& column, const Column& inputs, Doubts& doubts) {
  const auto note_in = [](std::string_view line) {
    const std::size_t at = first_of(line, {" //", "  # ", " <- ", " <-- ", " ← "});
    const std::string_view note = at == nowhere ? "" : line.substr(at);
    return word_count(note) > 1 && holds_long_word(note) ? note : "";
  };
  const auto has_notes = [&](const Cell& cell) {
    return is_tall(cell) &&
           any_of(split_lines(cell), [&](auto line) { return !note_in(line).empty(); });
  };
  if (share(column, has_notes) > 0.5 ||
      any_of(inputs, [&](const Cell& cell) { return !note_in(cell).empty(); }))
    return;
  for (Cell& cell : column) {
    if (!has_notes(cell)) continue;
    std::string bare;
    for (const std::string_view line : split_lines(cell))
      bare.append(trim_end(line.substr(0, line.size() - note_in(line).size()))) += '\n';
    // To add them may be the task.
    if (trim_end(bare) == std::string_view(inputs[&cell - column.data()])) continue;
    cell = std::string(trim_end(bare));
    doubts.of_extent("the ends of its lines were taken for comments", cell.line);
  }
}

std::string_view opening_number(std::string_view text) {
  return text.substr(0, text.find_first_not_of("+-.,0123456789"));
}

// In lower case and in the singular. Empty if the text is no number with words after it.
std::string unit_of(std::string_view text) {
  const std::string_view number = opening_number(text);
  std::string unit = lowercase(trim(text.substr(number.size())));
  const bool is_words = unit.size() > 1 && word_count(unit) <= 2 &&
                        all_of(unit, [](char c) { return is_letter(c) || c == ' '; });
  if ((!is_words && !is_listed(unit, "° %")) || !is_notation(number)) return "";
  if (unit.size() > 3 && unit.ends_with('s')) unit.pop_back();
  return unit;
}

void remove_units(Column& column, Doubts& doubts) {
  const std::string unit = unit_of(column[0]);
  if (unit.empty() || any_of(column, [&](const Cell& cell) { return unit_of(cell) != unit; }))
    return;
  // A task may well ask for a percent sign, or for the words of its one example.
  if (unit == "%" || column.size() < 2)
    return doubts.add("the answers were read as text, with " + quote(unit) + " as part of them");
  for (Cell& cell : column) cell = opening_number(cell);
  doubts.of_extent(quote(unit) + " after each answer was taken for a unit, and left out");
}

// `≈ 1.41` and `1.41...`
void remove_rounding_marks(Cell& cell, Doubts& doubts) {
  std::string_view text = cell;
  for (const std::string_view mark : {"≈", "~", "...", "…"}) {
    if (text.starts_with(mark) && mark != "...") text = trim(text.substr(mark.size()));
    if (text.ends_with(mark)) text.remove_suffix(mark.size());
  }
  if (text.size() == cell.size() || !is_number(text) ||
      (!holds(text, ".") && !starts_with_any(cell, {"~", "≈"})))
    return;
  cell = text;
  doubts.of_precision("this answer is only approximate", cell.line);
}

// The x of `2x3` is a sign.
bool holds_letter_but_times(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_times = text[at] == 'x' && at > 0 && is_digit(text[at - 1]) &&
                          is_digit(initial(text.substr(at + 1)));
    if (is_letter(text[at]) && !is_times) return true;
  }
  return false;
}

std::string_view after_working(const Text& text) {
  const std::string_view last_step = cut(text, separator_named("arrow")).back();
  return trim(last_step.substr(last_step.rfind('=') + 1));
}

}  // namespace

void trim_answers(Column& column, const Column& inputs, bool keeps_notes, Doubts& doubts) {
  const Column whole = column;
  if (!keeps_notes) remove_answer_notes(column, doubts);
  if (column == inputs && column != whole)
    doubts.of_extent(
        "the ends were taken for comments, though without them each answer is its input");
  remove_rules_between(column);
  remove_notes_on_lines(column, inputs, doubts);
  remove_sign_off(column, doubts);
  remove_common_name(column);
  remove_units(column, doubts);
  for (Cell& cell : column) remove_rounding_marks(cell, doubts);
}

void remove_working(Column& column, Doubts& doubts) {
  const auto shows_working = [](const Cell& cell) {
    return (holds(cell, " = ") || holds_arrow(cell)) && !is_tall(cell) && !is_notation(cell);
  };
  const auto is_sum = [&](const Cell& cell) {
    return shows_working(cell) && !holds_letter_but_times(cell.outside());
  };
  if (share(column, is_sum) > 0.5 && all_of(column, is_number, after_working)) {
    doubts.of_extent("what stands before = or an arrow in the answers was taken for their working");
    for (Cell& cell : column) cell = after_working(cell);
  } else if (share(column, shows_working) >= 0.75) {
    doubts.of_extent("the answers were read whole, but may show their working");
  }
}

}  // namespace golfjudge::pasted

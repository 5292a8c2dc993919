#include "judge/table/answer_forms.hpp"

#include <algorithm>

#include "judge/table/assignments.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/separator.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

std::string_view opening_number(std::string_view text) {
  return text.substr(0, text.find_first_not_of("+-.,0123456789"));
}

// In lower case and in the singular. Empty if the text is no number with words after it.
std::string unit_of(std::string_view text) {
  const std::string_view number = opening_number(text);
  std::string unit = lowercase(trim(text.substr(number.size())));
  const bool is_words = unit.size() > 1 && plain_words(unit).size() <= 2 &&
                        std::ranges::all_of(unit, [](char c) { return is_letter(c) || c == ' '; });
  if (!is_notation(number) || (!is_words && unit != "°" && unit != "%")) return "";
  if (unit.size() > 3 && unit.ends_with('s')) unit.pop_back();
  return unit;
}

// The x of `2x3` is a sign.
bool holds_letter_but_times(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_times = text[at] == 'x' && at > 0 && at + 1 < text.size() &&
                          is_digit(text[at - 1]) && is_digit(text[at + 1]);
    if (is_letter(text[at]) && !is_times) return true;
  }
  return false;
}

std::string_view after_working(std::string_view text) {
  const Parts steps = cut(text, separator_named("arrow"));
  return trim(steps.back().substr(steps.back().rfind('=') + 1));
}

}  // namespace

void remove_units(Column& column, Doubts& doubts) {
  const std::string unit = unit_of(column[0].text);
  const auto has_it = [&](const ColumnEntry& entry) { return unit_of(entry.text) == unit; };
  if (unit.empty() || !std::ranges::all_of(column, has_it)) return;
  // A task may well ask for a percent sign, or for the words of its one example.
  if (unit == "%" || column.size() < 2)
    return doubts.add("the answers were read as text, with " + quote(unit) + " as part of them");
  for (ColumnEntry& entry : column) entry.text = opening_number(entry.text);
  doubts.add(quote(unit) + " after each answer was taken for a unit, and left out");
}

void remove_working(Column& column, Doubts& doubts) {
  const auto count = [&](auto test) {
    return std::ranges::count_if(column, test, &ColumnEntry::text);
  };
  const auto shows_working = [](std::string_view text) {
    return (holds(text, " = ") || holds_arrow(text)) && !holds(text, "\n") && !is_notation(text);
  };
  const auto ends_in_number = [](std::string_view text) {
    return shape_of(after_working(text)) == Shape::number;
  };
  const auto is_sum = [&](std::string_view text) {
    return shows_working(text) && !holds_letter_but_times(Outline(text).text);
  };
  if (count(is_sum) * 2 > std::ssize(column) && count(ends_in_number) == std::ssize(column)) {
    doubts.add("what stands before = or an arrow in the answers was taken for their working");
    for (ColumnEntry& entry : column) entry.text = after_working(entry.text);
  } else if (count(shows_working) * 4 >= std::ssize(column) * 3) {
    doubts.add("the answers were read whole, but may show their working");
  }
}

std::optional<std::vector<Value>> named_parts(const Column& column, Doubts& doubts) {
  if (column.size() < 2) return std::nullopt;
  const auto names = assignments_in(column[0].text, '=').names;
  constexpr std::size_t most_names = 8;
  if (names.size() < 2 || names.size() > most_names) return std::nullopt;
  std::vector<Value> answers;
  for (const ColumnEntry& entry : column) {
    const Assignments all = assignments_in(entry.text, '=');
    if (!std::ranges::is_permutation(all.names, names)) return std::nullopt;
    Value& answer = answers.emplace_back(Value::list({}));
    for (const std::string& name : names) {
      TextCell part = read_cell(all.values[std::ranges::find(all.names, name) - all.names.begin()]);
      if (!is_notation(part.shape)) return std::nullopt;
      answer.items.push_back(std::move(part.value));
    }
  }
  doubts.add("the names in each answer were left out, and its values taken for a list");
  return answers;
}

void doubt_listed_choices(const Column& column, Doubts& doubts) {
  // Answers that tie have the same characters in another order, and some cases have no tie.
  const auto sorted = [](std::string_view text) {
    std::string bytes(text);
    std::ranges::sort(bytes);
    return bytes;
  };
  std::vector<int> lines;
  for (const auto& [text, line] : column) {
    const Parts items = split_outside(text, ", ");
    if (items.size() == 1) continue;
    const std::string first = sorted(items[0]);
    const auto is_tied = [&](std::string_view item) { return sorted(item) == first; };
    if (shape_of(items[0]) == Shape::number || shape_of(items[0]) == Shape::several ||
        !std::ranges::all_of(items, is_tied))
      return;
    lines.push_back(line);
  }
  if (lines.size() == column.size()) return;
  for (const int line : lines)
    doubts.add("read as one answer, though the commas may part several", line);
}

}  // namespace golfjudge::pasted

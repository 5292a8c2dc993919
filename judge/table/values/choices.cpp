#include "judge/table/values/choices.hpp"

#include <cmath>

namespace golfjudge::pasted {
namespace {

// `55.7 / 55.67` are one number twice, but `1 / 2` is a fraction.
bool is_fraction(const Parts& parts) {
  const auto is_near = [&](std::string_view part) {
    return std::abs(leading_number(part) - leading_number(parts[0])) < 0.1 &&
           (part == parts[0] || holds(spanning(parts[0], part), "."));
  };
  return is_number(parts[0]) && (parts[0] == parts[1] || !all_of(parts, is_near));
}

// Answers one under another, with `or` on a line between them or before each further value.
Parts alternatives_on_lines(const Cell& cell, Doubts& doubts) {
  Parts parts;
  std::string_view part;
  for (std::string_view line : split_lines(cell)) {
    if (spells(before(trim(line), " "), "or") && !part.empty()) {
      parts.push_back(std::exchange(part, {}));
      line = trim(trim(line).substr(2));
      if (!line.empty() && !is_notation(line)) return {cell};
    }
    if (!trim(line).empty()) part = part.empty() ? line : spanning(part, line);
  }
  if (parts.empty()) return {cell};
  if (part.empty()) doubts.of_case("the other answer after 'or' was left out", cell.line);
  if (!part.empty()) parts.push_back(part);
  return parts;
}

// Phrases that share a word in one place are two forms of one answer.
bool are_two_forms(const Parts& parts) {
  const Parts one = split_words(parts[0]);
  const Parts other = split_words(parts[1]);
  return parts.size() == 2 && one.size() == other.size() && one.size() > 1 &&
         (one.front() == other.front() || one.back() == other.back());
}

}  // namespace

Parts split_at_bracketed_or(std::string_view text) {
  constexpr std::string_view mark = " (or ";
  const std::size_t at = text.ends_with(')') ? text.find(mark) : nowhere;
  if (at == nowhere) return {};
  Parts parts = split_outside(inside_of(text.substr(at + mark.size() - 1)), " or ");
  parts.insert(parts.begin(), trim(text.substr(0, at)));
  const bool are_words = Text(parts[0]).shape() == Shape::word;
  const auto is_answer = [&](const Text& part) {
    return is_value(part) || (are_words && part.shape() == Shape::word);
  };
  return all_of(parts, is_answer) ? parts : Parts{};
}

Parts split_at_or(const Text& text) {
  if (Parts parts = split_at_bracketed_or(text); !parts.empty()) return parts;
  if (const std::string_view first = before(text, " "); spells(first, "either")) {
    Parts parts = split_outside(before(trim(text.substr(first.size())), " ("), " or ");
    if (parts.size() > 1 && all_of(parts, is_value)) return parts;
  }
  for (const std::string_view mark : {" or ", " OR ", " / "}) {
    if (!holds(text, mark) || !holds(text.outside(), mark)) continue;
    Parts parts = split_outside(text, mark);
    for (std::string_view& part : parts) part = trim_marks(part, ",");
    if (parts.size() > 2 && is_listed(parts.back(), "etc. etc ... …")) parts.pop_back();
    return parts;
  }
  return {text};
}

bool is_value_or_values(const Text& text) {
  return is_value(text) || all_of(split_at_or(text), is_value);
}

bool is_no_answer(const Text& text) {
  constexpr std::size_t longest = 120;
  if (text.size() > longest) return false;
  if (is_notation(text)) return text[0] == '[' && !holds(text, ",") && mentions(text, "undefined");
  return spells(text, "n/a na") ||
         mentions(text,
                  "handle handled undefined unspecified anything whatever error errors invalid "
                  "exception exist impossible solution pastebin omitted irrelevant") ||
         (holds(text, " ") && mentions(text, "long large big huge"));
}

Parts alternatives_in(const Cell& cell, std::string_view input, bool are_phrases, Doubts& doubts) {
  if (is_tall(cell)) return alternatives_on_lines(cell, doubts);
  Parts parts = split_at_or(cell);
  if (parts.size() == 1) return parts;
  if ((is_listed(parts.back(), "etc. etc ...") || describes_values(parts.back())) &&
      is_value(parts[0])) {
    doubts.of_uniqueness(others_may_be_right, cell.line);
    parts.pop_back();
    return parts;
  }
  const bool are_values = all_of(parts, is_value);
  if (!mentions(cell.outside(), "or") && !holds(cell, " (or ")) {
    if (are_values && !is_fraction(parts)) return parts;
    // Beside other signs, a slash divides.
    if (!holds_any(cell.outside(), {" + ", " * ", " - ", "/ ("}))
      doubts.of_case("read as one answer, though / may part several", cell.line);
    return {cell};
  }
  if (are_phrases && are_two_forms(parts) && !mentions(input, "or")) {
    doubts.of_extent("the phrases around 'or' were taken for two answers", cell.line);
    return parts;
  }
  if (!are_values && (are_phrases || mentions(input, "or"))) {
    doubts.of_extent("read as one answer, though 'or' may part several", cell.line);
    return {cell};
  }
  // `1, 2 or 3`
  if (parts.size() > 2 || split_items(parts[1]).size() != 1 ||
      split_outside(parts[0], ", ").size() == 1)
    return parts;
  doubts.of_extent("each item was taken for an answer of its own", cell.line);
  Parts items = split_outside(parts[0], ",");
  items.push_back(parts[1]);
  return items;
}

std::string_view mark_between_choices(const Column& column) {
  // The rows of a picture or of a matrix are no answers.
  const auto may_be_answer = [](std::string_view part) {
    return holds_letter_or_digit(part) && !holds(part, "  ");
  };
  for (const std::string_view mark : {"\n", " | ", "  "}) {
    const auto is_lone = [&](const Cell& cell) { return split_choices(cell, mark).size() == 1; };
    const auto is_fit = [&](const Cell& cell) {
      return is_lone(cell) || all_of(split_choices(cell, mark), may_be_answer);
    };
    if (!all_of(column, is_lone))
      return any_of(column, is_lone) && all_of(column, is_fit) ? mark : "";
  }
  return "";
}

Parts split_choices(const Text& text, std::string_view mark) {
  return mark == "  " ? split_at_gaps(text, text.starts_with('[') ? 1 : 2)
                      : split_outside(text, mark);
}

void doubt_listed_choices(const Column& column, Doubts& doubts) {
  // Answers that tie have the same characters in another order, and some cases have no tie.
  const auto sorted = [](std::string_view text) {
    std::string bytes(text);
    std::ranges::sort(bytes);
    return bytes;
  };
  std::vector<int> lines;
  for (const Cell& cell : column) {
    const Parts items = split_outside(cell, ", ");
    if (items.size() == 1) continue;
    const Shape shape = Text(items[0]).shape();
    const auto is_tied = [&, first = sorted(items[0])](std::string_view item) {
      return sorted(item) == first;
    };
    if (shape == Shape::number || shape == Shape::several || !all_of(items, is_tied)) return;
    lines.push_back(cell.line);
  }
  if (lines.size() == column.size()) return;
  for (const int line : lines)
    doubts.of_extent("read as one answer, though the commas may part several", line);
}

}  // namespace golfjudge::pasted

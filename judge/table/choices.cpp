#include "judge/table/choices.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "judge/table/answer_words.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/descriptions.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// `55.7 / 55.67` are one number twice, but `1 / 2` is a fraction.
bool are_near_numbers(const Parts& parts) {
  const double first = std::strtod(std::string(parts[0]).c_str(), nullptr);
  return std::ranges::all_of(parts, [&](std::string_view part) {
    const double number = std::strtod(std::string(part).c_str(), nullptr);
    return std::abs(number - first) < 0.1 &&
           (part == parts[0] || holds(spanning(parts[0], part), "."));
  });
}

// Answers one under another, with `or` on a line between them or before each further value.
Parts alternatives_on_lines(const ColumnEntry& entry, Doubts& doubts) {
  Parts parts;
  std::string_view part;
  bool are_values = true;
  for (std::string_view line : split_lines(entry.text)) {
    const std::string_view words = trim(line);
    if (lowercase(words.substr(0, words.find(' '))) == "or" && !part.empty()) {
      parts.push_back(std::exchange(part, {}));
      line = trim(words.substr(2));
      are_values &= line.empty() || is_notation(line);
    }
    if (!trim(line).empty()) part = part.empty() ? line : spanning(part, line);
  }
  if (parts.empty() || !are_values) return {entry.text};
  if (part.empty()) {
    doubts.add("the other answer after 'or' was left out", entry.line);
  } else {
    parts.push_back(part);
  }
  return parts;
}

}  // namespace

Parts alternatives_in(const ColumnEntry& entry, std::string_view input, bool are_phrases,
                      Doubts& doubts) {
  if (holds(entry.text, "\n")) return alternatives_on_lines(entry, doubts);
  Parts parts = split_at_or(entry.text);
  if (parts.size() == 1) return {entry.text};
  const bool trails_off = is_listed(parts.back(), "etc. etc ...") || describes_values(parts.back());
  if (trails_off && is_value(parts[0])) {
    doubts.add("says that other answers may be right too, but only these will pass", entry.line);
    parts.pop_back();
    return parts;
  }
  const bool is_slash = !mentions(Outline(entry.text).text, "or") && !holds(entry.text, " (or ");
  const bool are_values = std::ranges::all_of(parts, is_value);
  if (is_slash) {
    const bool is_fraction =
        shape_of(parts[0]) == Shape::number && (parts[0] == parts[1] || !are_near_numbers(parts));
    if (are_values && !is_fraction) return parts;
    // Beside other signs, it divides.
    const std::string outline = Outline(entry.text).text;
    if (holds(outline, " + ") || holds(outline, " * ") || holds(outline, " - ") ||
        holds(outline, "/ ("))
      return {entry.text};
    doubts.add("read as one answer, though / may part several", entry.line);
    return {entry.text};
  }
  // Phrases that share a word in one place are two forms of one answer.
  const Parts one = split_words(parts[0]);
  const Parts other = split_words(parts[1]);
  if (are_phrases && parts.size() == 2 && one.size() == other.size() && one.size() > 1 &&
      !mentions(input, "or") && (one.front() == other.front() || one.back() == other.back())) {
    doubts.add("the phrases around 'or' were taken for two answers", entry.line);
    return parts;
  }
  if (!are_values && (are_phrases || mentions(input, "or"))) {
    doubts.add("read as one answer, though 'or' may part several", entry.line);
    return {entry.text};
  }
  // `1, 2 or 3`
  if (parts.size() == 2 && split_items(parts[1]).size() == 1 &&
      holds(Outline(parts[0]).text, ", ")) {
    doubts.add("each item was taken for an answer of its own", entry.line);
    Parts items = split_outside(parts[0], ",");
    items.push_back(parts[1]);
    return items;
  }
  return parts;
}

std::string_view mark_between_choices(const Column& column) {
  for (const std::string_view mark : {"\n", " | ", "  "}) {
    std::size_t lone = 0;
    bool are_alike = true;
    for (const ColumnEntry& entry : column) {
      const Parts parts = split_choices(entry.text, mark);
      lone += parts.size() == 1;
      // The rows of a picture or of a matrix are no answers.
      are_alike &= parts.size() == 1 || std::ranges::all_of(parts, [&](std::string_view part) {
                     return (holds_digit(part) || holds_letter(part)) && !holds(part, "  ");
                   });
    }
    if (lone < column.size()) return lone > 0 && are_alike ? mark : "";
  }
  return "";
}

Parts split_choices(std::string_view text, std::string_view mark) {
  return mark == "  " ? split_at_gaps(text, text.starts_with('[') ? 1 : 2)
                      : split_outside(text, mark);
}

}  // namespace golfjudge::pasted

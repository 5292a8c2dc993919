#include "judge/report/terminal/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/report/printable.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/text_checker.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t widest_line = 200;

std::string clipped(std::string_view line, std::size_t from, std::size_t width) {
  if (from >= line.size()) return "";
  const std::string_view rest = end_of_text(line, line.size() - from);
  return (from > 0 ? "…" : "") + printable(start_of(rest, width)) +
         (rest.size() > width ? "…" : "");
}

std::string item_a_line(const Value& list) {
  std::string lines;
  for (const Value& item : list.items) lines += print_literal(item) + "\n";
  return lines;
}

}  // namespace

std::string rows_of_grid(std::string_view literal) {
  const Value grid = read_literal(literal).value_or(Value());
  if (!grid.is_list() || grid.items.size() < 2) return "";
  const std::size_t width = display_width(grid.items[0].text);
  const auto is_line = [&](const Value& row) {
    return row.is_string() && width > 1 && display_width(row.text) == width;
  };
  const bool is_grid =
      std::ranges::all_of(grid.items, &Value::is_list) || std::ranges::all_of(grid.items, is_line);
  return is_grid ? item_a_line(grid) : "";
}

std::string code_excerpt(std::string_view code, const PlaceInCode& place, const Palette& palette) {
  constexpr std::size_t width = 70;
  const auto lines = split_lines(code);
  if (place.line - 1 >= lines.size()) return "";
  const std::string_view line = lines[place.line - 1];
  const std::size_t column = std::min(place.column - 1, line.size());
  const std::size_t from = column < width - 10 ? 0 : column - width / 2;
  const std::size_t marked = display_width(
      printable(start_of(line.substr(column), std::min(place.length, from + width - column))));
  return fmt::format("  {:>4} │{}\n{:8}{}{}\n", place.line, clipped(line, from, width), "",
                     std::string(display_width(clipped(line.substr(0, column), from, width)), ' '),
                     palette.red(std::string(std::max<std::size_t>(marked, 1), '^')));
}

std::string_view telling_part(std::string_view errors) {
  const std::size_t error = errors.find("==ERROR: ");
  if (error == std::string_view::npos) return errors;
  errors.remove_prefix(errors.rfind('\n', error) + 1);
  return errors.substr(0, errors.find("Shadow bytes around"));
}

std::string excerpt(std::string_view text, Keep keep, std::size_t most_lines,
                    const Palette& palette) {
  const auto lines = split_lines(text);
  if (lines.empty()) return "  " + palette.dim("(nothing)") + "\n";
  const std::size_t skipped = lines.size() > most_lines + 1 ? lines.size() - most_lines : 0;
  const std::size_t gap = keep == Keep::start ? most_lines : keep == Keep::end ? 0 : most_lines / 2;
  std::string result;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (skipped > 0 && i == gap) {
      result += "  " + palette.dim("… " + count_of(skipped, "more line")) + "\n";
      i += skipped - 1;
      continue;
    }
    const bool shows_end = keep == Keep::end && lines[i].size() > widest_line;
    result +=
        "  " + clipped(lines[i], shows_end ? lines[i].size() - widest_line : 0, widest_line) + "\n";
  }
  return result;
}

std::string diff_excerpt(std::string_view expected, const Difference& difference,
                         const Palette& palette) {
  auto lines = split_lines(expected);
  // A comparison of values gives each side whole, as a literal.
  const bool is_whole = difference.line == 1 && difference.expected &&
                        (lines.size() <= 1 || trim_end(lines[0]) != *difference.expected);
  if (is_whole) lines.clear();
  if (const std::string rows = is_whole ? rows_of_grid(*difference.expected) : ""; !rows.empty()) {
    const Value given = read_literal(difference.actual.value_or("")).value_or(Value());
    const Check by_rows = make_text_checker(rows)->judge_value(Value::of(item_a_line(given)));
    if (!given.items.empty() && by_rows.difference)
      return diff_excerpt(rows, *by_rows.difference, palette);
  }
  constexpr std::size_t context = 4;
  constexpr std::size_t width = 70;
  const std::size_t column = difference.column - 1;
  const std::size_t from = column < width - 10 ? 0 : column - width / 2;
  const auto row = [&](std::string_view label, std::size_t number, const std::string& text) {
    return fmt::format("  {:>8} {:>4} │{}", label, number, text);
  };
  const auto side = [&](std::string_view label, const std::optional<std::string>& line) {
    return row(label, difference.line,
               line ? clipped(*line, from, width) : " (the text has ended)");
  };
  const auto neighbours = [&](std::size_t first, std::size_t end) {
    std::string text;
    for (std::size_t i = first; i < std::min(end, lines.size()); ++i) {
      text += palette.dim(row("", i + 1, clipped(lines[i], from, width))) + "\n";
    }
    return text;
  };
  const std::string agreed(start_of(difference.actual.value_or(""), column));
  const std::size_t indent =
      from > 0 && agreed.empty() ? 0 : display_width(clipped(agreed, from, width));
  return neighbours(difference.line - 1 - std::min(difference.line - 1, context),
                    difference.line - 1) +
         palette.green(side("expected", difference.expected)) + "\n" +
         palette.red(side("output", difference.actual)) + "\n" +
         fmt::format("{:17}{}{}\n", "", std::string(indent, ' '), palette.red("^")) +
         neighbours(difference.line, difference.line + context);
}

}  // namespace golfjudge

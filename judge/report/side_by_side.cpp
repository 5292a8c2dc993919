#include "judge/report/side_by_side.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/report/html/html_parts.hpp"
#include "judge/report/markup.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using CellRows = std::vector<Words>;

constexpr std::size_t most_rows_side_by_side = 30;
constexpr std::size_t widest_side = 60;

std::optional<CellRows> cells_of_grid(std::string_view literal) {
  const Value grid = read_literal(literal).value_or(Value());
  if (!grid.is_list() || grid.items.empty()) return std::nullopt;
  CellRows rows;
  for (const Value& row : grid.items) {
    if (!row.is_list() || std::ranges::any_of(row.items, &Value::has_items)) return std::nullopt;
    Words& cells = rows.emplace_back();
    for (const Value& cell : row.items) cells.push_back(cell.text);
  }
  return rows;
}

CellRows cells_of_text(std::string_view text) {
  CellRows rows;
  for (const std::string_view line : split_lines(trim_end(text))) {
    Words& cells = rows.emplace_back();
    Value characters = characters_of(trim_end(line));
    for (Value& character : characters.items) cells.push_back(std::move(character.text));
  }
  return rows;
}

class CellComparison {
 public:
  CellComparison(CellRows expected, CellRows output, bool is_grid)
      : sides_{std::move(expected), std::move(output)}, is_grid_(is_grid) {
    for (std::size_t row = 0; row < height(); ++row) {
      const std::int64_t before = cells_differing_;
      for (std::size_t column = 0; column < length_of(row); ++column) {
        if (differs_at(row, column) && ++cells_differing_ == 1) first_ = {row, column};
      }
      rows_differing_ += cells_differing_ > before ? 1 : 0;
    }
  }

  std::optional<SideBySide> picture() const {
    constexpr std::size_t rows_above = 4;
    // One line of a text is shown best over the line that was expected.
    if (height() < 2 || rows_differing_ < (is_grid_ ? 1 : 2)) return std::nullopt;
    const std::size_t count = std::min(height(), most_rows_side_by_side);
    SideBySide sides{std::min(first_.first - std::min(first_.first, rows_above), height() - count)};
    sides.rows.resize(count);
    std::size_t length = 0;
    for (std::size_t at = 0; at < count; ++at)
      length = std::max(length, length_of(sides.first_row + at));
    const std::size_t fitting = widest_side / (is_grid_ ? 2 : 1);
    const std::size_t from = first_.second < fitting - 2 ? 0 : first_.second - fitting / 2;
    std::size_t column = from;
    for (std::size_t used = 0; column < length && (used < widest_side || column <= first_.second);
         ++column)
      used += add_column(sides, column);
    sides.summary = summary();
    if (from > 0 || column < length)
      sides.summary += fmt::format("; columns {}-{} are shown", from + 1, column);
    return sides;
  }

 private:
  std::size_t height() const { return std::max(sides_[0].size(), sides_[1].size()); }

  std::size_t length_of(std::size_t row) const {
    const auto length = [&](const CellRows& side) {
      return row < side.size() ? side[row].size() : 0;
    };
    return std::max(length(sides_[0]), length(sides_[1]));
  }

  std::string cell_at(int side, std::size_t row, std::size_t column) const {
    const CellRows& rows = sides_[side];
    if (row < rows.size() && column < rows[row].size()) return rows[row][column];
    return is_grid_ ? "" : " ";
  }

  bool differs_at(std::size_t row, std::size_t column) const {
    const std::string expected = cell_at(0, row, column);
    const std::string output = cell_at(1, row, column);
    return expected != output &&
           !(is_grid_ && same_value(Value::word(expected), Value::word(output)));
  }

  // Gives its width.
  std::size_t add_column(SideBySide& sides, std::size_t column) const {
    constexpr std::size_t longest_cell = 20;
    std::size_t width = 1;
    for (std::size_t at = 0; at < sides.rows.size(); ++at) {
      const std::size_t row = sides.first_row + at;
      const auto shown = [&](int side) {
        return printable(start_of(cell_at(side, row, column), longest_cell));
      };
      const auto& cell = sides.rows[at].emplace_back(
          SideBySide::Cell{shown(0), shown(1), differs_at(row, column)});
      width = std::max({width, display_width(cell.expected), display_width(cell.output)});
    }
    width += is_grid_ ? 1 : 0;
    for (auto& row : sides.rows) {
      for (std::string* text : {&row.back().expected, &row.back().output})
        text->insert(0, width - display_width(*text), ' ');
    }
    return width;
  }

  std::string summary() const {
    const std::string unit = is_grid_ ? "row" : "line";
    std::string text =
        fmt::format("{} in {} {}, first at {} {}, column {}",
                    count_of(cells_differing_, is_grid_ ? "cell" : "character"),
                    count_of(rows_differing_, unit), cells_differing_ == 1 ? "differs" : "differ",
                    unit, first_.first + 1, first_.second + 1);
    if (sides_[0].size() == sides_[1].size()) return text;
    return fmt::format("{}; it has {}, not {}", text, count_of(std::ssize(sides_[1]), unit),
                       sides_[0].size());
  }

  std::array<CellRows, 2> sides_;
  bool is_grid_;
  std::int64_t cells_differing_ = 0;
  std::int64_t rows_differing_ = 0;
  std::pair<std::size_t, std::size_t> first_;
};

using SideOfCell = std::string SideBySide::Cell::*;

}  // namespace

std::optional<SideBySide> side_by_side_of(const Evidence& evidence) {
  const auto& difference = evidence.difference;
  const auto is_cut = [](const std::string& text) {
    return text.size() + most_trailing_bytes >= Evidence::longest_text;
  };
  if (!difference || trim(evidence.output).empty() || is_cut(evidence.expected) ||
      is_cut(evidence.output))
    return std::nullopt;
  // A comparison of values gives each side whole, as a literal.
  auto expected = cells_of_grid(difference->expected.value_or(""));
  auto output = cells_of_grid(difference->actual.value_or(""));
  if (expected && output)
    return CellComparison(std::move(*expected), std::move(*output), true).picture();
  if (read_literal(evidence.output).value_or(Value()).is_list() ||
      split_lines(evidence.expected).size() < 2 || split_lines(evidence.output).size() < 2)
    return std::nullopt;
  return CellComparison(cells_of_text(evidence.expected), cells_of_text(evidence.output), false)
      .picture();
}

std::string side_by_side_text(const SideBySide& sides, const Palette& palette) {
  constexpr std::size_t widest_with_map = 36;
  const std::string heading = "expected";
  std::size_t width = 0;
  for (const auto& cell : sides.rows[0]) width += display_width(cell.expected);
  const std::string padding(heading.size() - std::min(width, heading.size()), ' ');
  const bool has_map = width <= widest_with_map;
  std::string text = "  " + sides.summary + "\n" +
                     palette.dim(fmt::format("         {:<{}}   output", heading, width)) + "\n";
  for (std::size_t at = 0; at < sides.rows.size(); ++at) {
    std::string expected;
    std::string output;
    std::string map;
    for (const auto& cell : sides.rows[at]) {
      expected += cell.differs ? palette.green(cell.expected) : cell.expected;
      output += cell.differs ? palette.red(cell.output) : cell.output;
      map += std::string(display_width(cell.expected) - 1, ' ') + (cell.differs ? "X" : ".");
    }
    const bool differs = std::ranges::any_of(sides.rows[at], &SideBySide::Cell::differs);
    text +=
        fmt::format("  {}{:>4} │{}{}  │{}{}", differs ? '>' : ' ', sides.first_row + at + 1,
                    expected, padding, output, has_map ? fmt::format("{}  │{}", padding, map) : "");
    text.resize(trim_end(text).size());
    text += "\n";
  }
  return text;
}

std::string side_by_side_html(const SideBySide& sides) {
  const auto listing = [&](std::string_view heading, SideOfCell side) {
    std::string html;
    for (std::size_t at = 0; at < sides.rows.size(); ++at) {
      html += fmt::format("\n<span class=\"quiet\">{:>4} </span>", sides.first_row + at + 1);
      for (const auto& cell : sides.rows[at])
        html += cell.differs ? "<mark>" + markup_lines(cell.*side) + "</mark>"
                             : markup_lines(cell.*side);
    }
    return html_element("section", "",
                        html_element("h3", "", heading) + html_element("pre", "", html));
  };
  return html_element("h3", "", "Side by side") + html_paragraph("quiet", sides.summary) +
         html_element("div", "listings",
                      listing("Expected", &SideBySide::Cell::expected) +
                          listing("Output", &SideBySide::Cell::output));
}

}  // namespace golfjudge

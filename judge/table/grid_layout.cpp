// A table of two inputs, one down its side and one along its top.

#include <algorithm>

#include "judge/table/cell.hpp"
#include "judge/table/draft.hpp"

namespace golfjudge::pasted {
namespace {

// The numbers along the top, which count up by one. A corner such as `n\k` may stand before them.
Parts column_heads(std::string_view text) {
  const std::size_t bar = text.find('|');
  const std::string_view corner =
      bar == nowhere ? text.substr(0, text.find_first_of("0123456789")) : text.substr(0, bar + 1);
  if (holds_digit(corner) || (bar == nowhere && !holds(corner, "\\"))) return {};
  Parts heads = split_items(text.substr(corner.size()));
  const auto first = heads.size() < 3 ? std::nullopt : to_integer(heads[0]);
  if (!first || *first < 0 || *first > 9) return {};
  for (std::size_t at = 0; at < heads.size(); ++at) {
    if (heads[at] != std::to_string(*first + at)) return {};
  }
  return heads;
}

// Says whether the line is a row of the table.
bool add_grid_row(const Line& line, const Parts& heads, Draft& draft) {
  const std::string text = replace_all(std::string(line.text), "|", " ");
  const Parts cells = split_items(text);
  const auto is_number = [](std::string_view cell) { return shape_of(cell) == Shape::number; };
  const auto is_entry = [&](std::string_view cell) {
    return is_number(cell) || is_listed(cell, ". -");
  };
  // Only a row that is short at its end can be placed: it is the lower half of a table.
  if (cells.size() < 2 || cells.size() > heads.size() + 1 || !is_number(cells[0]) ||
      !std::ranges::all_of(cells, is_entry) ||
      (cells.size() <= heads.size() && (cells[0] != heads[cells.size() - 2])))
    return false;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (!is_number(cells[at])) continue;
    const bool is_first = draft.rows.empty() || draft.rows.back().line < line.number;
    draft.rows.push_back({line.number,
                          line.number,
                          {std::string(cells[0]), std::string(heads[at - 1])},
                          std::string(cells[at]),
                          is_first ? 1 : 0});
  }
  return true;
}

}  // namespace

void draft_grid(Lines lines, Drafts& drafts) {
  const auto top = std::ranges::find_if(
      lines, [](const Line& line) { return !column_heads(line.text).empty(); });
  if (top == lines.end()) return;
  const Parts heads = column_heads(top->text);
  Draft draft{"grid", "a table with an input down its side and another along its top", 0.9};
  draft.heading_lines = {top->number};
  int rows = 0;
  for (const Line& line : Lines(top + 1, lines.end())) {
    if (line.is_rule) continue;
    if (!add_grid_row(line, heads, draft)) break;
    ++rows;
  }
  draft.doubts.add("the number down the side was taken for the first input", top->number);
  if (rows > 2) drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted

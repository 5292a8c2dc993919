#include "judge/table/uneven_inputs.hpp"

#include <algorithm>

#include "judge/table/cell.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {

void doubt_uneven_cells(const Column& column, Doubts& doubts) {
  for (const ColumnEntry& entry : column) {
    const TextCell cell = read_cell(entry.text);
    const auto& items = cell.value.items;
    const auto is_unlike = [&](const Value& item) {
      return item.has_items() != items[0].has_items() || item.is_string() != items[0].is_string();
    };
    const auto is_enclosed = [](std::string_view item) {
      return is_among(item[0], "[\"") && is_notation(item);
    };
    if (holds(entry.text, "<empty") && cell.shape == Shape::text)
      doubts.add("read as one input, but may be several", entry.line);
    const bool is_mixed = cell.shape == Shape::several
                              ? std::ranges::any_of(items, is_unlike)
                              : cell.shape == Shape::text &&
                                    std::ranges::any_of(split_items(entry.text), is_enclosed);
    if (is_mixed) doubts.add("read as one input, but may be several", entry.line);
  }
}

void doubt_lone_items(const Column& column, Doubts& doubts) {
  std::size_t usual = 0;
  std::vector<int> lone;
  for (const ColumnEntry& entry : column) {
    const TextCell cell = read_cell(entry.text);
    if (cell.shape == Shape::number) {
      lone.push_back(entry.line);
      continue;
    }
    if (cell.shape != Shape::several || (usual > 0 && cell.value.items.size() != usual)) return;
    usual = cell.value.items.size();
  }
  const std::size_t lists = column.size() - lone.size();
  if (lists == 0 || (lists < 3 && lone.size() < 5 * lists)) return;
  for (const int line : lone)
    doubts.add("read as a list of one, though the other cases all have " + count_of(usual, "value"),
               line);
}

}  // namespace golfjudge::pasted

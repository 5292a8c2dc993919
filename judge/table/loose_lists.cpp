#include "judge/table/loose_lists.hpp"

#include <algorithm>

namespace golfjudge::pasted {
namespace {

bool is_one_list(std::string_view text) {
  return (text.starts_with('[') || text.starts_with('{')) &&
         Outline(text).text.find_first_of("]}") == text.size() - 1;
}

// Each level is scanned anew, so only a few are.
Value parted_at_commas(std::string_view text, int levels = 4) {
  if (!is_one_list(text) || levels == 0) return read_cell(text).value;
  Value list = Value::list({});
  for (const std::string_view item : split_outside(text.substr(1, text.size() - 2), ",")) {
    if (!item.empty()) list.items.push_back(parted_at_commas(item, levels - 1));
  }
  return list;
}

}  // namespace

void read_loose_lists(const Column& column, std::vector<TextCell>& cells) {
  const auto is_plain_list = [](const ColumnEntry& entry) {
    return is_one_list(entry.text) && entry.text.find_first_of("\"':;") == nowhere &&
           !holds(entry.text, "=>");
  };
  const auto has_commas = [](const ColumnEntry& entry) { return holds(entry.text, ","); };
  const auto is_list = [](const TextCell& cell) { return cell.shape == Shape::bracketed; };
  const auto has_words = [](const TextCell& cell) { return holds_string(cell.value); };
  if (std::ranges::none_of(cells, has_words) || std::ranges::none_of(cells, is_list) ||
      !std::ranges::all_of(column, is_plain_list) ||
      std::ranges::count_if(column, has_commas) * 2 < std::ssize(column))
    return;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (has_words(cells[at])) cells[at] = {Shape::bracketed, parted_at_commas(column[at].text)};
  }
}

}  // namespace golfjudge::pasted

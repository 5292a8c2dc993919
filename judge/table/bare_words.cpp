#include "judge/table/bare_words.hpp"

#include <algorithm>

#include "judge/table/answer_words.hpp"
#include "judge/table/number_notations.hpp"

namespace golfjudge::pasted {
namespace {

using WordReader = std::optional<Value> (*)(std::string_view word);

std::optional<Value> prefixed_number(std::string_view word) {
  const auto digits = prefixed_digits(word);
  return digits ? Value::number(*digits) : std::nullopt;
}

std::optional<Value> spelled_truth(std::string_view word) {
  const auto truth = truth_word(word);
  return truth ? std::optional(Value::boolean(*truth)) : std::nullopt;
}

bool replace_words(Value& value, WordReader read) {
  if (!value.is_string())
    return std::ranges::all_of(value.items, [&](Value& item) { return replace_words(item, read); });
  auto meant = read(value.text);
  if (meant) value = std::move(*meant);
  return meant.has_value();
}

// Absent if a word of the cell means something else.
std::optional<TextCell> with_words_read(TextCell cell, std::string_view text, WordReader read) {
  if (cell.shape == Shape::empty) return cell;
  if (text.find_first_of("\"'\n") != nowhere) return std::nullopt;
  if (const Parts items = split_items(text); is_bare(cell.shape) && items.size() > 1) {
    cell = {Shape::several, Value::list({})};
    for (const std::string_view item : items) cell.value.items.push_back(Value::word(item));
  }
  if (!replace_words(cell.value, read)) return std::nullopt;
  if (is_bare(cell.shape)) cell.shape = cell.value.is_number() ? Shape::number : Shape::keyword;
  return cell;
}

// Says whether there were such words.
bool read_all(const Column& column, std::vector<TextCell>& cells, WordReader read) {
  const auto has_words = [](const TextCell& cell) {
    return cell.shape != Shape::empty && holds_string(cell.value);
  };
  if (std::ranges::none_of(cells, has_words)) return false;
  std::vector<TextCell> changed;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    auto cell = with_words_read(cells[at], column[at].text, read);
    if (!cell) return false;
    changed.push_back(std::move(*cell));
  }
  cells = std::move(changed);
  return true;
}

}  // namespace

void read_bare_words(const Column& column, std::vector<TextCell>& cells, Doubts& doubts) {
  if (read_all(column, cells, prefixed_number))
    doubts.add("what starts with 0x or 0b was read as a number, not as text");
  read_all(column, cells, spelled_truth);
}

}  // namespace golfjudge::pasted

#include "judge/table/values/column.hpp"

#include "judge/table/values/entries.hpp"

namespace golfjudge::pasted {
namespace {

bool has_thousands_commas(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.size() < 5 || text.size() % 4 == 0 || text[0] == '0') return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text.size() - at) % 4 == 0 ? text[at] != ',' : !is_digit(text[at])) return false;
  }
  return true;
}

void read_thousands(ColumnEntries& entries, Doubts& doubts) {
  const auto is_list = [](const ColumnEntry& entry) {
    return entry.is(Shape::several) && !has_thousands_commas(entry.text);
  };
  if (any_of(entries, &Parsed::is_bare) || any_of(entries, is_list)) return;
  // Only lists of one length pad an item, as in 050.
  const auto has_padding = [](const ColumnEntry& entry) {
    return entry.is(Shape::several) && holds(entry.text, ",0");
  };
  const bool is_sure = count_shape(entries, Shape::number) > 0 && any_of(entries, has_padding);
  for (ColumnEntry& entry : entries) {
    if (!entry.is(Shape::several)) continue;
    entry.read_as(parse(replace_all(std::string(entry.text), ",", "")));
    if (!is_sure) doubts.of_case("the commas were taken to mark thousands", entry.text.line);
  }
}

// No number is empty, so beside an empty cell `0010` and the rest are strings of digits.
bool holds_digit_strings(const ColumnEntries& entries) {
  const auto is_digits = [](const ColumnEntry& entry) {
    return entry.is(Shape::empty) ||
           (entry.is(Shape::number) && all_of(entry.value.text, is_digit));
  };
  return count_shape(entries, Shape::empty) > 0 && all_of(entries, is_digits) &&
         any_of(entries, &Value::is_zero_padded, &Parsed::value);
}

bool has_few_words(const ColumnEntries& entries) {
  const auto bare = count_if(entries, &Parsed::is_bare);
  return bare > 0 && bare * 3 <= std::ssize(entries) - count_shape(entries, Shape::empty);
}

bool is_column_of_text(const ColumnEntries& entries) {
  const auto is_measurement = [](const Value& value) {
    return value.is_real() || spells(trim_marks(value.text, "+-"), "inf infinity ∞");
  };
  if (none_of(entries, &Parsed::is_bare)) return holds_digit_strings(entries);
  const auto filled = std::ssize(entries) - count_shape(entries, Shape::empty);
  // A few words do not make text of lists or of measurements.
  const bool are_mostly_values =
      has_few_words(entries) && (any_of(entries, is_measurement, &Parsed::value) ||
                                 count_shape(entries, Shape::bracketed) > 0 ||
                                 count_shape(entries, Shape::several) * 2 >= filled);
  return count_if(entries, &Parsed::is_enclosed) * 2 < filled && !are_mostly_values;
}

void doubt_uneven_lists(const ColumnEntries& entries, Doubts& doubts) {
  const bool has_lone_real = any_of(entries, &Value::is_real, &Parsed::value);
  const auto is_flat = [](const ColumnEntry& entry) {
    return entry.is(Shape::several) && !entry.value.items[0].is_list();
  };
  const auto is_one_row = [&](const ColumnEntry& entry) {
    return is_flat(entry) && !is_tall(entry.text);
  };
  const bool are_many_flat = share(entries, is_one_row) >= 1.0 / 3;
  for (const ColumnEntry& entry : entries) {
    if (!entry.is(Shape::several)) continue;
    if (has_lone_real && entry.value.items.size() == 2 && !holds_one_of(entry.text, " ."))
      doubts.add("read as a list, but the comma may be a decimal point", entry.text.line);
    const auto is_lone = [](const Value& item) { return item.is_list() && item.items.size() == 1; };
    if (holds(entry.text, "(") && !holds(entry.text, ",") && any_of(entry.value.items, is_lone) &&
        any_of(entry.value.items, &Value::is_number))
      doubts.add("read as a list, but may be text", entry.text.line);
    if (are_many_flat && !is_flat(entry))
      doubts.add("nested deeper than the rest of its column", entry.text.line);
  }
}

// 2 for any deeper.
int depth_of(const Value& value) {
  if (!value.is_list()) return 0;
  return !value.items.empty() && value.items[0].is_list() ? 2 : 1;
}

// Where some cells are lists with no brackets, a lone item is a list too.
void promote_to_lists(ColumnEntries& entries) {
  int depth = 0;
  for (const ColumnEntry& entry : entries) {
    const bool has_rows = entry.is(Shape::bracketed) && holds(entry.text, ";") &&
                          !entry.value.holds(&Value::is_string);
    if (entry.is(Shape::several) || has_rows) depth = std::max(depth, depth_of(entry.value));
  }
  for (ColumnEntry& entry : entries) {
    Value& value = entry.value;
    // Among matrices, a number on each line is a row of its own.
    if (depth == 2 && depth_of(value) == 1 && entry.is(Shape::several) && is_tall(entry.text)) {
      for (Value& item : value.items) item = Value::list({item});
    }
    if (entry.is(Shape::empty) && depth > 0) value = Value::list({});
    if (!entry.is_notation() || entry.is(Shape::keyword) ||
        (entry.is(Shape::bracketed) && value.items.empty()))
      continue;
    while (depth_of(value) < depth) value = Value::list({value});
  }
}

// Such as `±2.5` or `3*π/2`.
bool is_number_with_symbols(std::string_view text) {
  if (!holds_any(text, {"±", "π", "√"})) return false;
  std::string rest(text);
  for (const char* symbol : {"±", "π", "√"}) rest = replace_all(rest, symbol, "");
  return trim_marks(rest, "0123456789.+-*/").empty();
}

void doubt_odd_cells(const ColumnEntries& entries, bool is_text, Doubts& doubts) {
  const bool are_words_odd = has_few_words(entries);
  const bool takes_blanks =
      any_of(entries, &Parsed::is_bare) ||
      count_shape(entries, Shape::quoted) + count_shape(entries, Shape::several) > 0;
  const auto is_digit_group = [](const Value& item) {
    return item.is_zero_padded() && item.text.size() == 3;
  };
  for (const ColumnEntry& entry : entries) {
    const Cell& text = entry.text;
    if (entry.is_bare() && !is_text)
      doubts.of_case("read as text, unlike the rest of its column", text.line);
    if (entry.is_bare() && is_text && are_words_odd)
      doubts.add("for this text, all of its column was read as text", text.line);
    if (entry.is_bare() && is_number_with_symbols(text))
      doubts.of_uniqueness("read as text, but may stand for a number", text.line);
    if (!takes_blanks && text.empty())
      doubts.of_case("a blank among values that are not text", text.line);
    if (entry.is(Shape::several) && !holds(text, ",") &&
        any_of(entry.value.items, is_digit_group) && entry.value.items[0].text.size() != 3)
      doubts.add("the spaces may only group the digits of one number", text.line);

    if (is_text && entry.is(Shape::quoted) && !entry.value.text.empty())
      doubts.of_case("the quotes were taken off, though its column has bare text", text.line);
    if (is_text && entry.is(Shape::bracketed) && holds(text, ","))
      doubts.add("read as text like the rest of its column, not as a list", text.line);
  }
}

}  // namespace

std::vector<Value> column_values(const Column& column, Doubts& doubts) {
  ColumnEntries entries;
  entries.reserve(column.size());
  for (const Cell& cell : column) entries.push_back({cell.parsed(), cell});
  reread_among_others(entries, doubts);
  const bool is_text = is_column_of_text(entries);
  read_thousands(entries, doubts);
  if (!is_text) {
    doubt_uneven_lists(entries, doubts);
    promote_to_lists(entries);
  }
  doubt_odd_cells(entries, is_text, doubts);
  std::vector<Value> values;
  values.reserve(entries.size());
  for (ColumnEntry& entry : entries) {
    if (is_text && !entry.is(Shape::empty) && !entry.is(Shape::quoted)) entry.read_as_written();
    values.push_back(std::move(entry.value));
  }
  return values;
}

}  // namespace golfjudge::pasted

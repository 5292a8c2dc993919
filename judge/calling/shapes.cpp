#include "judge/calling/shapes.hpp"

#include <algorithm>

#include "judge/calling/spelling.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// A minus sign right after a digit parts two numbers, as in a date.
Value numbers_in(std::string_view text) {
  Value numbers = Value::list({});
  // Several points in one word part numbers, as in an address.
  const bool has_decimals =
      std::ranges::count(text, '.') == 1 || text.find(' ') != std::string_view::npos;
  const auto is_digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
    if (!is_digit_at(start)) continue;
    for (end = start; is_digit_at(end);) ++end;
    if (has_decimals && text.substr(end).starts_with('.') && is_digit_at(end + 1)) {
      for (++end; is_digit_at(end);) ++end;
    }
    const std::size_t sign = start > 0 && text[start - 1] == '-' && !is_digit_at(start - 2) ? 1 : 0;
    Value number = Value::word(text.substr(start - sign, end - start + sign));
    number.text = plain_numeral(number);
    numbers.items.push_back(std::move(number));
  }
  return numbers.items.size() == 1 ? numbers.items[0] : numbers;
}

Value reshaped_string(const Value& value, std::string_view shape) {
  if (shape == "numbers") return numbers_in(value.text);
  if (shape == "value") return read_loosely(value.text);
  Value list = Value::list({});
  if (shape == "words") {
    for (const std::string_view word : split_words(value.text))
      list.items.push_back(read_loosely(word));
    return list;
  }
  if (shape != "chars" && shape != "codes" && shape != "bits") return value;
  list = characters_of(value.text);
  if (shape == "chars") return list;
  for (Value& item : list.items) {
    const auto character = first_code_point(item.text);
    const char32_t code = character ? character->value : static_cast<unsigned char>(item.text[0]);
    item = Value::of(shape == "codes" ? code : code != ' ');
  }
  return list;
}

bool is_all_digits(const Value& value) {
  return !value.text.empty() && std::ranges::all_of(value.text, is_digit);
}

// Rows of digits, as lines or as a list of strings.
bool is_grid_of_digits(const Value& value) {
  const Value rows = reshaped(value, "lines");
  const auto is_row = [](const Value& row) { return row.is_string() && is_all_digits(row); };
  return rows.items.size() > 1 && std::ranges::all_of(rows.items, is_row);
}

}  // namespace

// Such as `3/4`, `12:05`, `50%` or `41°F`.
bool is_figures_and_signs(const Value& value) {
  constexpr std::size_t longest = 60;
  if (!value.is_string()) return std::ranges::all_of(value.items, is_figures_and_signs);
  const std::string_view text = std::string_view(value.text).substr(0, value.text.find("°"));
  return text.size() <= longest && std::ranges::any_of(text, is_digit) && !is_all_digits(value) &&
         text.find_first_not_of("0123456789 -+.,:/%^x()!") == std::string_view::npos;
}

const Words& shape_names() {
  static const Words names{"chars",  "text",   "codes",  "bits",  "lines", "value",  "words",
                           "string", "digits", "length", "tuple", "big",   "numbers"};
  return names;
}

Value reshaped(const Value& value, std::string_view shape) {
  if (shape.empty()) return value;
  if (shape == "text") return Value::of(spell_text(value, ""));
  if (shape == "lines") {
    if (!value.is_string()) return value;
    const auto lines = split_lines(value.text);
    return Value::of(Words(lines.begin(), lines.end()));
  }
  if (shape == "length")
    return Value::of(std::ssize((value.is_string() ? characters_of(value.text) : value).items));
  if (value.is_number() && shape == "string") return Value::of(value.text);
  if (shape == "digits" && is_all_digits(value)) {
    Value digits = characters_of(value.text);
    for (Value& digit : digits.items) digit.kind = Value::Kind::integer;
    return digits;
  }
  if (shape == "digits" && value.is_string() && is_grid_of_digits(value))
    return reshaped(reshaped(value, "lines"), shape);
  if (value.is_number() && shape == "chars") return characters_of(value.text);
  if (value.is_string()) return reshaped_string(value, shape);
  Value shaped{value.kind, value.text};
  for (const Value& item : value.items) shaped.items.push_back(reshaped(item, shape));
  return shaped;
}

std::optional<Value> unshaped(const Value& value, std::string_view shape) {
  if (!value.is_list() || (shape != "codes" && shape != "digits")) return std::nullopt;
  const std::int64_t highest = shape == "codes" ? 0x10FFFF : 9;
  std::string text;
  for (const Value& item : value.items) {
    const std::int64_t number = item.is_number() ? to_integer(item.text).value_or(-1) : -1;
    if (number < 0 || number > highest) return std::nullopt;
    append_utf8(text, static_cast<char32_t>(shape == "codes" ? number : '0' + number));
  }
  return Value::of(std::move(text));
}

Words likely_shapes(const Value& value) {
  if (value.is_string()) return {"", "codes", "chars"};
  if (!value.is_list()) return {""};
  return value.holds(&Value::is_string) ? Words{"", "chars", "text", "codes", "bits"}
                                        : Words{"", "text"};
}

Words allowed_shapes(const Value& value, const Literals& literals) {
  Words shapes{""};
  if (value.holds(&Value::is_string)) append(shapes, {"chars", "codes"});
  if (value.holds(&Value::is_number)) shapes.emplace_back("string");
  if (is_all_digits(value) || is_grid_of_digits(value)) shapes.emplace_back("digits");
  if (value.is_number()) shapes.emplace_back("chars");
  if (value.is_string() && value.text.find('\n') != std::string::npos) shapes.emplace_back("lines");
  if (value.is_list()) append(shapes, {"text", "joined"});
  if (value.is_list() && !literals.tuple.empty()) shapes.emplace_back("tuple");
  if (value.holds(&Value::is_number) && !literals.big_integer.empty()) shapes.emplace_back("big");
  if (value.holds(&Value::is_string) && is_figures_and_signs(value)) shapes.emplace_back("numbers");
  return shapes;
}

}  // namespace golfjudge

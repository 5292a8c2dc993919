#include "reference/core/value.hpp"

#include <algorithm>

#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::size_t skip_digits(std::string_view& text) {
  const std::size_t count = std::min(text.size(), text.find_first_not_of("0123456789"));
  text.remove_prefix(count);
  return count;
}

bool skip_one_of(std::string_view& text, std::string_view bytes) {
  const bool is_there = !text.empty() && bytes.find(text[0]) != std::string_view::npos;
  if (is_there) text.remove_prefix(1);
  return is_there;
}

}  // namespace

std::optional<Value> Value::number(std::string_view spelling) {
  std::string_view rest = spelling;
  skip_one_of(rest, "+-");
  const std::size_t whole_digits = skip_digits(rest);
  const bool has_point = skip_one_of(rest, ".");
  if (whole_digits + skip_digits(rest) == 0) return std::nullopt;
  const bool has_exponent = skip_one_of(rest, "eE");
  if (has_exponent) {
    constexpr std::size_t longest_exponent = 9;
    skip_one_of(rest, "+-");
    const std::size_t digits = skip_digits(rest);
    if (digits == 0 || digits > longest_exponent) return std::nullopt;
  }
  if (!rest.empty()) return std::nullopt;
  return Value{has_point || has_exponent ? Kind::real : Kind::integer, std::string(spelling)};
}

Value Value::word(std::string_view spelling) {
  if (auto numeral = number(spelling)) return std::move(*numeral);
  for (const char* truth : {"true", "True", "TRUE", "false", "False", "FALSE"}) {
    if (spelling == truth) return {Kind::boolean, truth};
  }
  for (const char* none : {"null", "None", "nil"}) {
    if (spelling == none) return {Kind::nothing, none};
  }
  return of(std::string(spelling));
}

bool Value::is_character() const {
  if (!is_string()) return false;
  const auto first = first_code_point(text);
  return text.size() == (first ? first->length : 1);
}

bool Value::is_zero_padded() const {
  std::string_view digits = text;
  skip_one_of(digits, "+-");
  return is_number() && digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]);
}

bool Value::holds(bool (Value::*test)() const) const {
  return (this->*test)() ||
         std::ranges::any_of(items, [&](const Value& item) { return item.holds(test); });
}

std::string plain_numeral(const Value& number) {
  std::string_view rest = number.text;
  skip_one_of(rest, "+-");
  while (rest.size() > 1 && rest[0] == '0' && is_digit(rest[1])) rest.remove_prefix(1);
  std::string plain = (rest.starts_with('.') ? "0" : "") + std::string(rest);
  const std::size_t point = plain.find('.');
  if (point != std::string::npos && !is_digit(plain[point + 1])) plain.insert(point + 1, "0");
  return number.text.starts_with('-') ? '-' + plain : plain;
}

Value characters_of(std::string_view text) {
  Value characters{Value::Kind::list};
  while (!text.empty()) {
    const auto next = first_code_point(text);
    const std::size_t length = next ? next->length : 1;
    characters.items.push_back(Value::of(std::string(text.substr(0, length))));
    text.remove_prefix(length);
  }
  return characters;
}

}  // namespace golfjudge

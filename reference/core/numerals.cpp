#include "reference/core/numerals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// A number as digits times a power of ten, alike for all its spellings.
struct Decimal {
  explicit Decimal(std::string_view spelling) {
    const std::size_t mark = std::min(spelling.find_first_of("eE"), spelling.size());
    if (mark < spelling.size())
      exponent = std::strtol(std::string(spelling.substr(mark + 1)).c_str(), nullptr, 10);
    bool is_fraction = false;
    for (const char c : spelling.substr(0, mark)) {
      is_fraction |= c == '.';
      if (!is_digit(c)) continue;
      exponent -= is_fraction;
      if (c != '0' || !digits.empty()) digits += c;
    }
    for (; digits.ends_with('0'); ++exponent) digits.pop_back();
    is_negative = spelling.starts_with('-') && !digits.empty();
    if (digits.empty()) exponent = 0;
  }

  bool operator==(const Decimal&) const = default;

  bool is_negative = false;
  std::string digits;
  std::int64_t exponent = 0;
};

long double size_of(const Value& number) { return std::strtold(number.text.c_str(), nullptr); }

}  // namespace

bool same_number(const Value& expected, const Value& given) {
  if (expected.text == given.text) return true;
  if (expected.is_zero_padded() || given.is_zero_padded()) return false;
  const Decimal wanted(expected.text);
  if (wanted == Decimal(given.text)) return true;
  if (given.kind != Value::Kind::real) return false;
  // Languages print one double with different numbers of digits.
  constexpr std::size_t digits_of_a_double = 17;
  const double number = std::strtod(given.text.c_str(), nullptr);
  const bool is_same_double =
      std::isnormal(number) && number == std::strtod(expected.text.c_str(), nullptr);
  if (!is_same_double || Decimal(given.text).digits.size() > digits_of_a_double) return false;
  return expected.kind == Value::Kind::real ? wanted.digits.size() <= digits_of_a_double
                                            : wanted == Decimal(fmt::format("{:.0f}", number));
}

bool is_within(double absolute, double relative, const Value& expected, const Value& given) {
  const long double wanted = size_of(expected);
  return std::isfinite(wanted) && std::abs(size_of(given) - wanted) <=
                                      std::max<long double>(absolute, relative * std::abs(wanted));
}

bool agrees_to(std::int64_t decimals, const Value& expected, const Value& given) {
  // Two right ways to compute a double differ in its last digits, which a table may well show.
  constexpr long double noise = 1e-11L;
  const long double wanted = size_of(expected);
  const long double unit = std::pow(10.0L, static_cast<long double>(-decimals));
  const long double beyond = (size_of(given) - wanted) * (expected.text.starts_with('-') ? -1 : 1);
  const bool is_a_double = Decimal(expected.text).digits.size() <= 17;
  return std::abs(beyond) <= unit * 0.500001L || (beyond > 0 && beyond < unit * 0.999L) ||
         (is_a_double && expected.kind == Value::Kind::real &&
          std::abs(beyond) <= noise * std::abs(wanted));
}

std::int64_t decimals_shown(const Value& number) {
  const std::string& text = number.text;
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const auto places = static_cast<std::int64_t>(mark - std::min(text.find('.'), mark - 1) - 1);
  return places - (mark < text.size() ? std::strtol(text.c_str() + mark + 1, nullptr, 10) : 0);
}

std::int64_t fraction_digits(const Value& value) {
  std::int64_t most = 0;
  if (value.kind == Value::Kind::real) {
    const double number = std::strtod(value.text.c_str(), nullptr);
    if (number != std::floor(number)) most = decimals_shown(value);
  }
  for (const Value& item : value.items) most = std::max(most, fraction_digits(item));
  return most;
}

}  // namespace golfjudge

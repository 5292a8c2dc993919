#include "judge/table/number_notations.hpp"

#include <algorithm>

#include "judge/table/scanning.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::int64_t most_digits = 1000;

std::optional<std::int64_t> small_count(std::string_view text) {
  constexpr std::size_t longest = 9;
  text = trim(text);
  const bool is_count = text.size() <= longest && std::ranges::all_of(text, is_digit);
  return is_count ? to_integer(text) : std::nullopt;
}

// `digits` run from the lowest. False if the result is negative.
bool multiply_and_add(std::string& digits, std::int64_t factor, std::int64_t carry) {
  for (char& digit : digits) {
    carry += (digit - '0') * factor;
    const std::int64_t lowest = (carry % 10 + 10) % 10;
    digit = static_cast<char>('0' + lowest);
    carry = (carry - lowest) / 10;
  }
  for (; carry > 0; carry /= 10) digits += static_cast<char>('0' + carry % 10);
  return carry == 0;
}

}  // namespace

std::optional<std::string> power_digits(std::string_view text) {
  const std::size_t mark = std::min(text.find('^'), text.find("**"));
  if (mark == nowhere) return std::nullopt;
  const std::string_view rest = text.substr(mark + (text[mark] == '^' ? 1 : 2));
  const std::size_t sign = rest.find_first_of("+-");
  const auto base = small_count(text.substr(0, mark));
  const auto exponent = small_count(rest.substr(0, sign));
  const auto offset = small_count(sign == nowhere ? "0" : rest.substr(sign + 1));
  if (!base || !exponent || !offset || *exponent * static_cast<std::int64_t>(mark) > most_digits)
    return std::nullopt;
  std::string digits = "1";
  for (std::int64_t done = 0; done < *exponent; ++done) multiply_and_add(digits, *base, 0);
  if (!multiply_and_add(digits, 1, sign != nowhere && rest[sign] == '-' ? -*offset : *offset))
    return std::nullopt;
  while (digits.size() > 1 && digits.back() == '0') digits.pop_back();
  std::ranges::reverse(digits);
  return digits;
}

std::optional<std::string> prefixed_digits(std::string_view text) {
  const std::string_view figures = text.starts_with("0x")   ? "0123456789abcdef"
                                   : text.starts_with("0b") ? "01"
                                                            : "";
  if (text.size() < 3 || std::ssize(text) * 5 > most_digits * 4) return std::nullopt;
  std::string digits = "0";
  for (const char figure : text.substr(2)) {
    const std::size_t worth = figures.find(to_lower(figure));
    if (worth == nowhere) return std::nullopt;
    multiply_and_add(digits, std::ssize(figures), static_cast<std::int64_t>(worth));
  }
  std::ranges::reverse(digits);
  return digits;
}

}  // namespace golfjudge::pasted

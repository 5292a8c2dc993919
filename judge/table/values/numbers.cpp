#include "judge/table/values/numbers.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "judge/table/text/scanning.hpp"

namespace golfjudge::pasted {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

constexpr std::int64_t most_digits = 1000;

std::optional<std::int64_t> small_count(std::string_view text) {
  constexpr std::size_t longest = 9;
  text = trim(text);
  return text.size() <= longest && all_of(text, is_digit) ? to_integer(text) : std::nullopt;
}

}  // namespace

std::optional<std::string> power_digits(std::string_view text) {
  const std::size_t mark = first_of(text, {"^", "**"});
  if (mark == nowhere) return std::nullopt;
  const std::string_view rest = text.substr(mark + (text[mark] == '^' ? 1 : 2));
  const std::size_t sign = rest.find_first_of("+-");
  const auto base = small_count(text.substr(0, mark));
  const auto exponent = small_count(rest.substr(0, sign));
  const auto offset = small_count(sign == nowhere ? "0" : rest.substr(sign + 1));
  if (!base || !exponent || !offset || *exponent * static_cast<std::int64_t>(mark) > most_digits)
    return std::nullopt;
  const BigInteger number =
      pow(BigInteger(*base), *exponent) + (holds(rest, "-") ? -*offset : *offset);
  return number < 0 ? std::nullopt : std::optional(number.str());
}

std::optional<std::string> prefixed_digits(std::string_view text) {
  if (!starts_with_any(text, {"0x", "0b"}) || text.size() < 3 ||
      std::ssize(text) * 5 > most_digits * 4)
    return std::nullopt;
  const std::string_view figures = text[1] == 'x' ? "0123456789abcdef" : "01";
  BigInteger number;
  for (const char figure : text.substr(2)) {
    if (!is_among(to_lower(figure), figures)) return std::nullopt;
    number = number * figures.size() + figures.find(to_lower(figure));
  }
  return number.str();
}

}  // namespace golfjudge::pasted

#include "generators/typed/integer.hpp"

#include "reference/core/strings.hpp"
#include "reference/core/value.hpp"

namespace golfjudge::typed {

std::size_t bits_of(const Integer& number) { return number == 0 ? 0 : msb(abs(number)) + 1; }

Integer floor_divide(const Integer& dividend, const Integer& divisor) {
  const Integer quotient = dividend / divisor;
  return quotient * divisor != dividend && (dividend < 0) != (divisor < 0) ? quotient - 1
                                                                           : quotient;
}

std::optional<Integer> power_of(const Integer& base, const Integer& exponent) {
  if (exponent < 0) return std::nullopt;
  if (abs(base) <= 1) return exponent == 0 ? Integer(1) : exponent % 2 == 0 ? abs(base) : base;
  if (exponent * (bits_of(base) - 1) > most_bits) return std::nullopt;
  return pow(base, exponent.convert_to<unsigned>());
}

std::size_t to_count(const Integer& number) {
  return number < 0 ? 0 : number > INT32_MAX ? INT32_MAX : number.convert_to<std::size_t>();
}

std::string decimal_text(const Integer& number) {
  // Several times as quick as the library's own.
  if (number > INT64_MIN && number < INT64_MAX)
    return std::to_string(number.convert_to<std::int64_t>());
  return number.str();
}

Integer uniform_in(const Interval& interval, Random& random) {
  const Integer count = interval.high - interval.low + 1;
  if (count <= INT32_MAX) return interval.low + random.below(to_count(count));
  Integer bits = random.next();
  for (std::size_t held = 0; held < bits_of(count); held += 64) bits = (bits << 64) + random.next();
  return interval.low + bits % count;
}

std::optional<Integer> read_real(std::string_view spelling) {
  if (spelling.size() > most_bits / 3 || !Value::number(spelling)) return std::nullopt;
  const std::size_t mark = std::min(spelling.find_first_of("eE"), spelling.size());
  Integer exponent = real_decimals;
  if (std::string_view written = spelling.substr(mark); !written.empty()) {
    written.remove_prefix(written[1] == '+' ? 2 : 1);
    exponent += to_integer(written).value_or(INT64_MAX);
  }
  Integer digits = 0;
  bool is_past_point = false;
  for (const char c : spelling.substr(0, mark)) {
    is_past_point |= c == '.';
    if (!is_digit(c)) continue;
    digits = digits * 10 + (c - '0');
    if (is_past_point) --exponent;
  }
  if (spelling[0] == '-') digits = -digits;
  const auto scale = power_of(10, abs(exponent));
  if (!scale || (exponent < 0 && digits % *scale != 0)) return std::nullopt;
  return exponent < 0 ? digits / *scale : digits * *scale;
}

std::string real_text(const Integer& real) {
  std::string fraction = (abs(real) % real_unit + real_unit).str().substr(1);
  fraction.resize(std::max<std::size_t>(1, fraction.find_last_not_of('0') + 1));
  return (real < 0 ? "-" : "") + (abs(real) / real_unit).str() + "." + fraction;
}

Integer last_place_of(const Integer& real) {
  Integer place = real_unit;
  while (real % place != 0) place /= 10;
  return place;
}

}  // namespace golfjudge::typed

// How an Editor changes numbers.

#include <fmt/format.h>

#include "generators/guided/editor.hpp"
#include "generators/typed/leanings.hpp"

namespace golfjudge::guided {
namespace {

using typed::Integer;

Integer whole_part_of(const Value& number) {
  if (number.kind == Value::Kind::integer) return Integer(plain_numeral(number));
  return static_cast<std::int64_t>(std::clamp(size_of(number), -1e18, 1e18));
}

// With at most 12 digits, which every language reads and prints alike.
Value real_value(double real) {
  std::string text = fmt::format("{:.12g}", std::abs(real) < 1e12 ? real : 0);
  if (text.find('e') != std::string::npos) text = fmt::format("{:.12f}", real);
  if (text.find('.') == std::string::npos) text += ".0";
  return {Value::Kind::real, text == "-0.0" ? "0.0" : text};
}

Integer with_edited_digits(const Integer& number, Random& random) {
  std::string digits = Integer(abs(number)).str();
  const std::size_t at = random.below(digits.size());
  const char digit = static_cast<char>('0' + random.below(10));
  if (random.percent(30)) {
    digits.insert(at, 1, digit);
  } else if (digits.size() > 1 && random.percent(35)) {
    digits.erase(at, 1);
  } else {
    digits[at] = digit;
  }
  const Integer size = whole_part_of({Value::Kind::integer, digits});
  return number < 0 ? -size : size;
}

}  // namespace

Value Editor::some_number() {
  const auto& constants = materials_.dictionary.numbers;
  if (!constants.empty() && random_.percent(50)) return Value::word(random_.pick(constants));
  if (!numbers_.empty() && random_.percent(70)) return random_.pick(numbers_);
  return Value::of(random_.between(0, 12));
}

// Moves one number or character by a gap, or by a part of it, as it may have been multiplied.
void Editor::close_a_gap(Value& value) {
  if (!value.items.empty()) return close_a_gap(value.items[random_.below(value.items.size())]);
  const Integer gap = random_.pick(materials_.dictionary.gaps);
  const Integer factor = random_.percent(40)   ? 1
                         : random_.percent(50) ? Integer(random_.between(2, 16))
                                               : whole_part_of(some_number());
  const Integer step = gap / std::max(factor, Integer(1)) * (random_.percent(50) ? 1 : -1);
  if (value.kind == Value::Kind::integer) {
    value.text = Integer(whole_part_of(value) + step).str();
  } else if (value.is_string() && !value.text.empty()) {
    char& character = value.text[random_.below(value.text.size())];
    if (const Integer moved = character + step; character > 0 && moved >= ' ' && moved <= '~')
      character = moved.convert_to<char>();
  }
}

double Editor::edited_real(double real) {
  const double step = random_.pick(std::array{1.0, 1.0, 0.5, 0.5, 0.25, 0.1, 0.01, 0.001, 1e-6});
  const double other = size_of(some_number());
  switch (random_.below(8)) {
    case 0:
      return -real;
    case 1:
      return std::round(real / step) * step;
    case 2:
      return other;
    case 3:
      return real + (random_.percent(50) ? other : -other);
    case 4:
      return real * random_.pick(std::array{0.1, 0.5, 2.0, 10.0, may_be_unusual() ? 1e4 : 3});
    case 5:
      return random_.between(-4, 10) * step;
    default:
      return real + (random_.percent(50) ? step : -step);
  }
}

Value Editor::edited_number(const Value& number, const Precedent& known) {
  if (known.may_be_fractions && may_be_unusual() && !number.is_real() && random_.percent(6))
    return real_value(size_of(number) + random_.pick(std::array{0.5, -0.5, 0.25}));
  const bool has_both = known.has(Value::Kind::integer) && known.has(Value::Kind::real);
  if (number.is_real() != (has_both && random_.percent(25)))
    return real_value(edited_real(size_of(number)));
  const Integer own = whole_part_of(number);
  Integer other = whole_part_of(some_number());
  const int sign = random_.percent(50) ? 1 : -1;
  const Integer made = [&]() -> Integer {
    if (materials_.stage == Stage::zero_and_empty && random_.percent(40))
      return random_.percent(60) ? random_.between(-2, 1) : -own;
    switch (random_.below(13)) {
      case 0:
        return -own;
      case 1:
      case 2:
        return other;
      case 3:
        return (random_.percent(25) ? -other : other) + sign;
      case 4:
        return own + sign * other;
      case 5:
        return random_.percent(50) ? own * other : own / random_.between(2, 10);
      case 6:
        return own * random_.between(2, 10);
      case 7:
        return with_edited_digits(own, random_);
      case 8:
        return random_.between(random_.percent(50) ? 0 : -12, 12);
      case 9:
        return pow(other, random_.between(2, may_be_unusual() ? 12 : 4));
      case 10: {
        const int bits = may_be_unusual() ? random_.between(5, random_.percent(70) ? 16 : 66) : 0;
        const Integer most = std::max(Integer(1) << bits, 2 * abs(own) + 12);
        return typed::draw_single({}, {own < 0 ? -most : 0, most}, typed::any_lean(random_), {},
                                  random_);
      }
      default:
        return own + sign * random_.pick(std::array{1, 1, 1, 2, 3});
    }
  }();
  const bool is_runaway =
      typed::bits_of(made) > std::max<std::size_t>(typed::bits_of(own) + 8, 100);
  return is_runaway ? number : Value{Value::Kind::integer, made.str()};
}

}  // namespace golfjudge::guided

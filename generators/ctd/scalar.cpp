#include "generators/ctd/scalar.hpp"

#include <fmt/format.h>

#include "reference/core/strings.hpp"

namespace golfjudge::ctd {
namespace {

using typed::bits_of;

constexpr std::int64_t most_number_bits = 4'000'000;

Fault too_large() { return {"a number has over a million digits", true}; }

// By halves, since a digit at a time takes quadratic time.
Integer integer_of_digits(std::string_view digits) {
  if (digits.size() <= 18) return to_integer(digits).value_or(0);
  const std::size_t half = digits.size() / 2;
  return integer_of_digits(digits.substr(0, half)) * ten_to_the(digits.size() - half) +
         integer_of_digits(digits.substr(half));
}

std::optional<std::int64_t> calculate_small(char sign, std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  if (sign == '+' && !__builtin_add_overflow(left, right, &result)) return result;
  if (sign == '-' && !__builtin_sub_overflow(left, right, &result)) return result;
  if (sign == '*' && !__builtin_mul_overflow(left, right, &result)) return result;
  if (sign == '/' && right > 0) return left / right;
  if (sign == '%' && right > 0) return left % right;
  return std::nullopt;
}

Integer raised(const Integer& base, const Integer& exponent) {
  if (exponent < 0) throw Fault{"an exponent is negative"};
  if (abs(base) <= 1) return *typed::power_of(base, exponent);
  if (exponent * (bits_of(base) - 1) > most_number_bits) throw too_large();
  return pow(base, exponent.convert_to<unsigned>());
}

Scalar sum_of_ratios(const Scalar& left, const Integer& top, const Integer& bottom) {
  const Integer other = left.bottom();
  if (other % bottom == 0) return Scalar::ratio(left.top() + top * (other / bottom), other);
  if (bottom % other == 0) return Scalar::ratio(left.top() * (bottom / other) + top, bottom);
  return Scalar::ratio(left.top() * bottom + top * other, other * bottom);
}

}  // namespace

struct Scalar::Large {
  Integer top;
  Integer bottom = 1;
  std::string text;
};

Integer ten_to_the(std::size_t exponent) { return raised(10, exponent); }

Scalar Scalar::whole(const Integer& number) {
  if (number >= INT64_MIN && number <= INT64_MAX) return Scalar(number.convert_to<std::int64_t>());
  if (bits_of(number) > most_number_bits) throw too_large();
  Scalar made;
  made.large_ = std::make_shared<Large>(Large{number});
  return made;
}

Scalar Scalar::ratio(Integer top, Integer bottom) {
  if (std::max(bits_of(top), bits_of(bottom)) > most_number_bits) throw too_large();
  const bool is_negative = (top < 0) != (bottom < 0);
  top = abs(top);
  bottom = abs(bottom);
  // A long sum of exact quotients would grow without end.
  if (const auto bits = std::min(bits_of(top), bits_of(bottom)); bits > typed::most_bits) {
    top >>= bits - typed::most_bits;
    bottom >>= bits - typed::most_bits;
  }
  Scalar made;
  made.kind_ = Kind::real;
  made.large_ = std::make_shared<Large>(Large{is_negative ? -top : top, std::move(bottom)});
  return made;
}

Scalar Scalar::of_text(std::string text) {
  Scalar made;
  made.kind_ = Kind::text;
  made.large_ = std::make_shared<Large>(Large{.text = std::move(text)});
  return made;
}

Scalar Scalar::of_numeral(std::string_view numeral) {
  if (const auto number = to_integer(numeral)) return Scalar(*number);
  if (numeral.size() > most_number_bits / 3) throw too_large();
  const std::size_t mark = std::min(numeral.find_first_of("eE"), numeral.size());
  const std::size_t point = std::min(numeral.find('.'), mark);
  std::string digits(numeral.substr(0, mark));
  std::erase_if(digits, [](char sign) { return !is_digit(sign); });
  const Integer top = integer_of_digits(digits) * (numeral[0] == '-' ? -1 : 1);
  if (point == numeral.size()) return whole(top);
  Integer exponent = point < mark ? -Integer(mark - point - 1) : 0;
  if (mark < numeral.size())
    exponent += of_numeral(numeral.substr(mark + (numeral[mark + 1] == '+' ? 2 : 1))).integer();
  const Integer scale = top == 0 ? 1 : raised(10, abs(exponent));
  return exponent < 0 ? ratio(top, scale) : ratio(top * scale, 1);
}

std::size_t Scalar::limbs() const {
  return large_ ? large_->top.backend().size() + large_->bottom.backend().size() : 1;
}

Integer Scalar::integer() const {
  if (kind_ != Kind::integer) throw Fault{shown() + " is not an integer", true};
  return top();
}

Integer Scalar::top() const {
  if (kind_ == Kind::text) throw Fault{shown() + " is not a number", true};
  return large_ ? large_->top : small_;
}

Integer Scalar::bottom() const { return large_ ? large_->bottom : 1; }

const std::string& Scalar::text() const {
  if (kind_ != Kind::text) throw Fault{shown() + " is not a string", true};
  return large_->text;
}

Integer Scalar::floor_times(const Integer& scale) const {
  return kind_ == Kind::integer ? top() * scale : typed::floor_divide(top() * scale, bottom());
}

Integer Scalar::ceiling_times(const Integer& scale) const { return -floor_times(-scale); }

std::string Scalar::key() const {
  if (!large_) return std::to_string(small_);
  if (kind_ == Kind::text) return fmt::format("{}:{}", text().size(), text());
  const Integer common = gcd(top(), bottom());
  return (top() / common).str() + (common == bottom() ? "" : "/" + (bottom() / common).str());
}

std::string Scalar::shown() const {
  if (kind_ == Kind::text) return quote(text());
  if (std::max(bits_of(top()), bits_of(bottom())) > 1000) return "a number of many digits";
  if (kind_ == Kind::integer) return top().str();
  return fmt::format("{:#}", top().convert_to<double>() / bottom().convert_to<double>());
}

Scalar calculate(char sign, const Scalar& left, const Scalar& right) {
  if (left.small() && right.small()) {
    if (const auto result = calculate_small(sign, *left.small(), *right.small()))
      return Scalar(*result);
  }
  const Integer one = left.top();
  const Integer other = right.top();
  if ((sign == '/' || sign == '%') && other == 0) throw Fault{"it divides by zero"};
  const bool is_whole = left.kind() == Scalar::Kind::integer && right.kind() == left.kind();
  switch (sign) {
    case '+':
      return is_whole ? Scalar::whole(one + other) : sum_of_ratios(left, other, right.bottom());
    case '-':
      return is_whole ? Scalar::whole(one - other) : sum_of_ratios(left, -other, right.bottom());
    case '*':
      return is_whole ? Scalar::whole(one * other)
                      : Scalar::ratio(one * other, left.bottom() * right.bottom());
    case '/':
      return is_whole ? Scalar::whole(one / other)
                      : Scalar::ratio(one * right.bottom(), left.bottom() * other);
    case '%':
      return Scalar::whole(left.integer() % right.integer());
    default: {
      const Integer power = raised(one, right.integer());
      return is_whole ? Scalar::whole(power) : Scalar::ratio(power, raised(left.bottom(), other));
    }
  }
}

int compare(const Scalar& left, const Scalar& right) {
  if (left.small() && right.small())
    return *left.small() < *right.small() ? -1 : *left.small() > *right.small();
  if (left.kind() == Scalar::Kind::text) return left.text().compare(right.text());
  return (left.top() * right.bottom()).compare(right.top() * left.bottom());
}

}  // namespace golfjudge::ctd

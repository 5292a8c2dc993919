#pragma once

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "generators/core/random.hpp"

namespace golfjudge::typed {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

// A float is held as a whole number of these, so that it is the same on every machine.
constexpr int real_decimals = 18;
inline const Integer real_unit = 1'000'000'000'000'000'000;
// About 1,200 digits.
constexpr std::size_t most_bits = 4096;

// Both ends included.
struct Interval {
  Integer low;
  Integer high;

  bool is_empty() const { return low > high; }
  bool holds(const Integer& number) const { return low <= number && number <= high; }
  Integer nearest(const Integer& number) const { return std::min(std::max(number, low), high); }
};

std::size_t bits_of(const Integer& number);
Integer floor_divide(const Integer& dividend, const Integer& divisor);
// Absent past `most_bits`.
std::optional<Integer> power_of(const Integer& base, const Integer& exponent);
// For a length or an index: what is out of range becomes 0, or far more than any limit.
std::size_t to_count(const Integer& number);
std::string decimal_text(const Integer& number);
Integer uniform_in(const Interval& interval, Random& random);

// A decimal such as -1.5e3 as a float is held. Absent if it is none, or is too large or too fine.
std::optional<Integer> read_real(std::string_view spelling);
std::string real_text(const Integer& real);
// The place of a float's last digit that is not zero, and at most that of 1.
Integer last_place_of(const Integer& real);

}  // namespace golfjudge::typed

#pragma once

// Checktestdata's values: integers and fractions of any size, and strings.

#include <memory>

#include "generators/typed/integer.hpp"

namespace golfjudge::ctd {

using typed::Integer;
using typed::Interval;

// Why a run can't go on.
struct Fault {
  std::string cause;
  bool is_of_program = false;  // or else another input might get through
};

class Scalar {
 public:
  enum class Kind { integer, real, text };

  Scalar() = default;
  explicit Scalar(std::int64_t number) : small_(number) {}
  static Scalar whole(const Integer& number);
  static Scalar ratio(Integer top, Integer bottom);
  static Scalar of_text(std::string text);
  // Such as -12, 0.5 or 1e9. It is an integer if it has no point and no exponent.
  static Scalar of_numeral(std::string_view numeral);

  Kind kind() const { return kind_; }
  std::optional<std::int64_t> small() const {
    return large_ ? std::nullopt : std::optional(small_);
  }
  std::size_t limbs() const;

  // These throw Fault for a value of another kind.
  Integer integer() const;
  Integer top() const;
  Integer bottom() const;  // positive
  const std::string& text() const;

  Scalar as_real() const { return ratio(top(), bottom()); }
  Integer floor_times(const Integer& scale) const;
  Integer ceiling_times(const Integer& scale) const;

  // The same for equal values, and safe to join to other keys.
  std::string key() const;
  std::string shown() const;

 private:
  struct Large;

  Kind kind_ = Kind::integer;
  std::int64_t small_ = 0;
  std::shared_ptr<const Large> large_;
};

// The sign is one of + - * / % ^.
Scalar calculate(char sign, const Scalar& left, const Scalar& right);
// Below, at or above 0.
int compare(const Scalar& left, const Scalar& right);
Integer ten_to_the(std::size_t exponent);

}  // namespace golfjudge::ctd

#pragma once

// The values of an input at full size: quick to make, and in the patterns that overflow a sum or
// slow an algorithm down.

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

struct Fill {
  enum class Kind { greatest, near_greatest, least, scattered, ascending, descending, equal, few };

  static Fill any(Random& random);
  // For one of `count` places.
  Integer value_at(std::size_t index, std::size_t count, const Interval& allowed,
                   Random& random) const;
  // There must be enough values, if they are to be distinct.
  std::vector<Datum> items(std::size_t count, const Interval& allowed, bool is_distinct,
                           Random& random) const;

  Kind kind;
  std::uint64_t salt = 0;
};

}  // namespace golfjudge::typed

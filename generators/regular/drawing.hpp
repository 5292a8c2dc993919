#pragma once

#include "generators/core/random.hpp"
#include "generators/regular/pattern.hpp"

namespace golfjudge::regular {

// Neither heeds an anchor.
std::string shortest_match(const Pattern& pattern);
std::string draw_match(const Pattern& pattern, std::size_t length, Random& random);

}  // namespace golfjudge::regular

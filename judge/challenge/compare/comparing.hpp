#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// The challenge with the comparison of that name, or without a name the one that its tests' answers
// suggest. The other comparisons that those allow become its alternatives. One with a reference
// keeps its own unless `follows_answers`. Throws UserError.
Challenge compared_by(Challenge challenge, const std::optional<std::string>& name,
                      bool follows_answers = false);

// A whole number for an answer, and an input such as 26.565 that may have been rounded.
bool has_rounded_input(const TableCase& test);

}  // namespace golfjudge

#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// A challenge that is nothing but its tests. `compare` is in place of the one that they suggest.
// Throws UserError.
Challenge table_challenge(Tests tests, RulesInfo info, const std::optional<std::string>& compare);

// Those that the problem names.
void take_limits(const ProblemTerms& terms, DefaultLimits& limits);

InputPtr listed_input(std::string text, Fields fields);

}  // namespace golfjudge

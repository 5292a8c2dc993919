#pragma once

#include "judge/engine/rank/rank.hpp"

namespace golfjudge {

// A rejection is a <failure>; where the judge can't say, it is an <error>.

// A test for each stored case, and one for the fuzzing.
std::string junit_document(const Report& report);
// A test for each entry.
std::string junit_document(const Leaderboard& board);

}  // namespace golfjudge

#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// A host's folder of programs, in the same parts as a built-in challenge. Those throw JudgeError,
// naming the program, when one of them fails. Gives one for each reading of its tests.
std::vector<Challenge> open_hosted_challenge(const fs::path& folder, const std::string& id,
                                             const Hosting& hosting,
                                             const ChallengeOptions& options);

}  // namespace golfjudge

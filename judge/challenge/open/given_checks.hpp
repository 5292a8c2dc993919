#pragma once

// What --checker and --validator do to a challenge.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// With the checker and the validator that the options name. `spec` is that of --input. Throws
// UserError.
Challenge with_given_checks(Challenge challenge, const ChallengeOptions& options,
                            const std::optional<std::string>& spec, const Hosting& hosting);

// Whether it has a validator that its generator knows nothing of.
bool needs_filtering(const Challenge& challenge);
// With only those of its generated inputs that are legal. A generator that finds none throws
// JudgeError.
Challenge with_legal_inputs(Challenge challenge);

}  // namespace golfjudge

#pragma once

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// Chooses how a built entry is called, and adds to its report what was chosen and what is in doubt.
// Throws UserError, JudgeError and Stopped.
void settle_calling(Subject& subject, const KnownCases& known);

// The options that give this calling and no other.
Words options_fixing(const Calling& calling);

// In a few words, such as "fails line-3".
std::string result_of_fit(const Fit& fit);

}  // namespace golfjudge

#pragma once

// The readings of a pasted question that lost. They may put a verdict in doubt, and never give one.

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// Throws UserError.
Session session_for_lost_reading(const Subject& held, Tests tests);

// Doubts a pass if the entry nearly passes another table of the question, which was not read.
void doubt_by_other_table(const Subject& subject, Report& report);

}  // namespace golfjudge

#pragma once

// Looks into a result for what may be our fault and not the entry's. It adds doubts and notes, and
// leaves the interpretation as it is.

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// After a build or a case has failed, whose input is `failed`. If the entry turns out never to have
// started, an obstacle takes the place of its cases.
void inquire_into_failure(const Subject& subject, const InputPtr& failed, Report& report);

void inquire_into_pass(const Subject& subject, Report& report);

}  // namespace golfjudge

#pragma once

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// An entry that gets little right may be right, and the tests not what they were taken for.
void doubt_misreading(const Subject& subject, const InputPtr& failed, Report& report);

}  // namespace golfjudge

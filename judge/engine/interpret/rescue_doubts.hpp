#pragma once

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// Doubts a pass on the tests that is owed to a guessed way of calling which their question may not
// allow.
void doubt_rescue_by_calling(Subject& subject);

}  // namespace golfjudge

#pragma once

// Takes back a rejection that may come from our side: the interpreter, the reading of the entry, or
// the reading of the tests.

#include "judge/engine/interpret/assessor.hpp"
#include "judge/engine/run/session.hpp"

namespace golfjudge {

// For an entry that passes nothing. It runs the language's self-test.
void allow_for_broken_interpreter(const Session& session, const Entry& entry, Report& report);
void allow_for_doubts(const Session& session, const Entry& entry, Reading& reading);

}  // namespace golfjudge

#pragma once

// An entry that passes a challenge's own cases may give the answers to others.

#include "judge/challenge/borrowed/witness.hpp"
#include "judge/engine/run/session.hpp"

namespace golfjudge {

// It runs as it would if it were judged, but for a shorter time unless its options say otherwise.
std::shared_ptr<HelperProgram> witness_program(const Session& session, const Entry& entry);
// Null for one that prints without end. `solved` are cases that it passed.
std::shared_ptr<Witness> witness_of(const Session& session, const Entry& as_run,
                                    const Cases& solved);

}  // namespace golfjudge

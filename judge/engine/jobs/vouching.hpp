#pragma once

// An entry that passes a challenge's own cases may give the answers to others.

#include "judge/challenge/borrowed/witness.hpp"
#include "judge/engine/interpret/assessment.hpp"

namespace golfjudge {

// An entry as it was built and called when it passed.
struct Proven {
  Entry entry;
  Calling calling;
};

// The same assessment, which also notes what passed it in `proven`. That must outlive it.
Assessment noting_what_passes(Assessment assessment, std::optional<Proven>& proven);

// It runs as it would if it were judged, but for a shorter time unless its options say otherwise.
std::shared_ptr<HelperProgram> witness_program(const Session& session, const Entry& entry);
// Null for one that prints without end. `solved` are cases that it passed.
std::shared_ptr<Witness> witness_of(const Session& session, const Proven& proven,
                                    const Cases& solved);

}  // namespace golfjudge

#pragma once

#include "judge/engine/interpret/assessment.hpp"

namespace golfjudge {

// Builds an entry, scores it and assesses it. A failure is reported only if no other reading of the
// entry that passes the examples is right. Throws UserError.
Report assess(const Session& session, Entry entry, const Assessment& assessment);

// The parts of a report that need no run.
Report describe_entry(const Entry& entry);

}  // namespace golfjudge

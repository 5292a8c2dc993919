#pragma once

#include "judge/engine/jobs/fuzz.hpp"

namespace golfjudge {

struct SlowestResult {
  Report report;
  InputPtr slowest;     // null if no case was run
  Challenge challenge;  // with no answers to generated inputs
};

// Looks for the generated input on which an entry takes longest, and checks no answer. One that
// passes a limit is left as large as it is. Throws UserError.
SlowestResult find_slowest(const Session& session, Entry entry, const FuzzPlan& plan);

}  // namespace golfjudge

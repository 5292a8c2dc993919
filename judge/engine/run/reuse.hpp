#pragma once

#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// Golf's rules want a function to be reusable. Calls it on a few cases in one process, and gives
// the first later call that fails although it passes alone.
std::optional<CaseResult> failure_on_reuse(const Runner& runner, const Calling& calling,
                                           const Cases& cases);

}  // namespace golfjudge

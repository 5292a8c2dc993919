#pragma once

#include "judge/engine/run/runner.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

// If one of these callings passes every case under another comparison, says so in the report of a
// wrong answer or of a limit that was passed.
void allow_for_other_comparisons(const Runner& runner, const Callings& callings, Report& report);

}  // namespace golfjudge

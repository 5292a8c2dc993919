#pragma once

#include "judge/engine/run/runner.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

// A question that asks for something random can only show examples. So a wrong answer becomes
// undecided if the question speaks of chance, and the entry's answer to that case varies.
void allow_for_chance(const Runner& runner, const Calling& calling, const Case& failed,
                      Report& report);

}  // namespace golfjudge

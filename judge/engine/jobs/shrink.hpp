#pragma once

#include "generators/core/case_tree.hpp"
#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// The simplest case found that fails in the same way as `failure`, which came from a cold run of
// `tree`. The result is confirmed cold. After a stop it is the best confirmed so far.
Counterexample shrink(const Runner& runner, const Calling& calling, const CaseTree& tree,
                      const CaseResult& failure, std::uint64_t seed);

// For a case that has only run out of a short time: shrinks it first, so that the whole limit is
// spent once, on the result. Absent if that does not run out of it in a cold run. Throws Stopped.
std::optional<Counterexample> shrink_suspected_loop(const Runner& runner, const Calling& calling,
                                                    const CaseTree& tree, const CaseResult& hurried,
                                                    std::uint64_t seed);

}  // namespace golfjudge

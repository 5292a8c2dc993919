#pragma once

// Runs of many cases on every lane, in batches where the entry's server takes those.

#include <span>

#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// Whether it may be part of a batch.
bool is_small(const Case& test);

// The `foresee` of work whose turns each run one case. `case_at` gives null for a turn that is to
// be left out. The runner and the calling must outlive it.
std::function<void(const Turn&, std::int64_t)> foreseeing(
    const Runner& runner, const Calling& calling, Recall recall,
    std::function<const Case*(std::int64_t turn)> case_at);

// Gives each case to `run`, which says whether to go on. True if it always did.
bool sweep_while(const Runner& runner, const Calling& calling, std::span<const Case> cases,
                 Recall recall, const std::function<bool(const Case&, const Turn&)>& run);

}  // namespace golfjudge

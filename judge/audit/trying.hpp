#pragma once

#include "judge/audit/corpus.hpp"
#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

using Places = std::vector<std::size_t>;  // of specimens, in rising order

Places places_below(std::size_t count);
Cases cases_at(const Specimens& specimens, const Places& places);

// Hands out the specimens in waves, until `work` gives false: the simplest with a spread of the
// rest, then ever closer spreads as far as `seconds` allows. Those at full size come last, with as
// long again.
void in_waves(const Specimens& specimens, double seconds,
              const std::function<bool(const Places&)>& work);

// What the entry fails among those specimens, by their places. It ends after `most` failures, or at
// one that took until a limit. Throws Stopped.
std::map<std::size_t, CaseResult> failures_of(const Subject& subject, const Specimens& specimens,
                                              const Places& places, std::size_t most);

}  // namespace golfjudge

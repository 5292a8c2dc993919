#pragma once

// What decides a run's result besides its options, so that `merge` can tell whether shards belong
// together. It holds nothing that may differ between machines.

#include "judge/challenge/tests/test_set.hpp"
#include "judge/engine/rank/contestants.hpp"

namespace golfjudge {

std::string digest_of(const Challenge& challenge, const Entry& entry, const Cases& cases = {});
std::string digest_of(const Challenge& challenge, const Contestants& contestants);

}  // namespace golfjudge

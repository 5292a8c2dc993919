#pragma once

#include "judge/engine/jobs/assess.hpp"

namespace golfjudge {

struct JudgePlan {
  Cases cases;
  bool all = false;     // go on past a failure
  bool shrink = false;  // shrink the first failure
  std::optional<Shard> shard;
  // With `all`, ends after so many failures, a few crashes, or one that took until a limit.
  std::optional<int> most_failures;
};

// Runs each of the cases. The plan must outlive the result.
Assessment judging(const JudgePlan& plan);

}  // namespace golfjudge

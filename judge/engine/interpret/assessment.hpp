#pragma once

#include "generators/core/case_tree.hpp"
#include "judge/engine/run/runner.hpp"

namespace golfjudge {

// The case that an entry failed.
struct Failure {
  CaseTree tree;
  bool is_to_be_shrunk = false;
};

// Judging, fuzzing or both, under one calling.
struct Assessment {
  // Adds to the report and concludes it. Shrinking waits until the calling is settled.
  std::function<std::optional<Failure>(const Runner&, const Calling&, Report&)> run;
  // At most that many of the cases that the job has anyway, so that nothing else need run.
  std::function<Cases(std::int64_t count)> own_cases;
  // Whether a run under the wrong calling would cost more than trying the examples first.
  bool tries_examples_first = false;
  // The index that the check of reuse has among the cases. Absent if another shard makes it.
  std::optional<std::int64_t> reuse_index = 0;
};

}  // namespace golfjudge

#pragma once

#include "generators/core/case_tree.hpp"
#include "judge/engine/interpret/interpret.hpp"

namespace golfjudge {

// The case that an entry failed.
struct Failure {
  CaseTree tree;
  bool is_to_be_shrunk = false;
};

// Judging, fuzzing or both.
struct Assessment {
  // Adds trials to the report.
  std::function<std::optional<Failure>(const Runner&, const Calling&, Report&)> run;
  // From those that the job has anyway, so that nothing else need run.
  KnownCases own_cases;
  // The index that the check of reuse has among the cases. Absent if another shard makes it.
  std::optional<std::int64_t> reuse_index = 0;
};

// Runs an entry under its interpretation, and looks into the result. These throw UserError.
Report assess(const Subject& subject, const Assessment& assessment);
Report assess(const Session& session, const Entry& entry, const Assessment& assessment);

}  // namespace golfjudge

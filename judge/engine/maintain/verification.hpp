#pragma once

// What `verify` finds. It is all plain data.

#include <algorithm>

#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

struct GroupResult {
  Verdict verdict = Verdict::accepted;
  double seconds = 0;  // of processor time, on its slowest case
  std::optional<double> score;
};

struct SubmissionResult : GroupResult {
  enum class Standing { as_expected, unexpected, unknown };

  std::string name;
  std::string language;
  Standing standing = Standing::as_expected;
  std::string message;                        // why it is not as expected
  std::map<std::string, GroupResult> groups;  // those of which a case was run
};

struct Verification {
  std::string challenge;
  std::string isolation;
  std::int64_t case_count = 0;
  double time_limit = 0;
  Words groups;  // in the order of their cases
  std::vector<SubmissionResult> submissions;
  Words faults;     // of the cases and the validators
  Words unchecked;  // what could not be run, other than submissions
  Words warnings;

  bool has(SubmissionResult::Standing standing) const {
    return std::ranges::count(submissions, standing, &SubmissionResult::standing) > 0;
  }
  bool fails() const { return !faults.empty() || has(SubmissionResult::Standing::unexpected); }
  bool is_whole() const { return unchecked.empty() && !has(SubmissionResult::Standing::unknown); }
};

}  // namespace golfjudge

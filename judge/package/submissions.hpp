#pragma once

// A package's own submissions, and what each must do.

#include "judge/entry/entry.hpp"
#include "judge/package/grading.hpp"

namespace golfjudge {

struct Expectation {
  std::string cases;  // a pattern; empty for all
  Words permitted{"AC", "WA", "TLE", "RTE"};
  Words required = permitted;
  std::optional<std::pair<double, double>> score;
  std::string message;
  bool sets_time_limit = true;

  bool covers(const PackageCase& one) const;
};

struct Submission {
  std::string name;  // its path under submissions/
  Entry entry;
  std::vector<Expectation> expectations;
  // In the legacy version it is the verdict as a whole that must suit the folder.
  std::string overall;
  bool is_partial = false;  // it must be accepted, with less than the best score

  // Whether the time limit must leave it room on that case.
  bool bounds_time_limit(const PackageCase& one) const;
  bool must_be_right() const;
  bool must_be_slow() const;
  // The format has no verdict for too much output, and judges differ, so that counts as this.
  std::string expected_failure() const;
};

// Its submissions.yaml, if it has one.
Yaml described_submissions(const ProblemPackage& package);
// What is passed over goes into `left_out`, with the reason.
std::vector<Submission> submissions_of(const ProblemPackage& package, Words& left_out);
// The first way in which it does not do what it must. Cases that were not run don't count.
std::optional<std::string> unmet_expectation(const ProblemPackage& package,
                                             const Submission& submission,
                                             const CaseGrades& grades);

// With * and {a,b}. A pattern also matches all that is under what it matches.
bool glob_matches(const std::string& pattern, const std::string& path);

}  // namespace golfjudge

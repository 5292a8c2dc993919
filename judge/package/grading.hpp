#pragma once

#include "judge/package/package.hpp"
#include "reference/core/check.hpp"

namespace golfjudge {

// How a submission did on one case, in the format's own terms.
struct CaseGrade {
  std::string grade;  // AC, WA, TLE or RTE; empty if it was not run
  double seconds = 0;
  std::string message;
  std::optional<Points> points;
};

using CaseGrades = std::vector<CaseGrade>;  // one for each of the package's cases

struct GroupGrade {
  std::string grade = "AC";
  double score = 0;
};

// By the name of the group; "" is the submission as a whole. Throws JudgeError if the points that a
// validator gave don't suit the groups.
std::map<std::string, GroupGrade> grade_groups(const ProblemPackage& package,
                                               const CaseGrades& grades);

// Whether a failure leaves the rest of its group without any effect on the score.
bool is_all_or_nothing(const ProblemPackage& package, const std::string& group);
// The score that can't be bettered, where there is one.
std::optional<double> best_score(const ProblemPackage& package);
// Whether it is that group, or lies under it.
bool is_under(const std::string& name, const std::string& group);

}  // namespace golfjudge

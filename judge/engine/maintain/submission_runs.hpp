#pragma once

// Runs a package's own submissions, cold, since their times count.

#include "judge/engine/run/session.hpp"
#include "judge/engine/verdict/results.hpp"
#include "judge/package/submissions.hpp"

namespace golfjudge {

struct SubmissionRun {
  CaseGrades grades;
  std::optional<Judgement> trouble;  // it does not compile, can't run here, or a validator failed
};

struct SubmissionRuns {
  double time_limit = 0;
  std::vector<SubmissionRun> runs;  // one for each submission
};

// Slow submissions get the limit times the package's margin, to show how slow they are. `beside` is
// other work, which is started first. Throws Stopped.
SubmissionRuns run_submissions(const Session& session, const std::vector<Submission>& submissions,
                               bool runs_all, const std::vector<std::function<void()>>& beside);
// Runs only the submissions that it follows from.
double infer_time_limit(const Session& session);
// What it would at least be, were that input one of the package's cases.
double time_limit_for(const Session& session, const Input& input);

// The longest that it took on a case that the limit must leave it room on.
double bounding_seconds(const ProblemPackage& package, const Submission& submission,
                        const SubmissionRun& run);
CaseGrade grade_of(const CaseResult& result);

}  // namespace golfjudge

#pragma once

#include "judge/app/posting.hpp"
#include "judge/app/progress.hpp"
#include "judge/app/request.hpp"
#include "judge/audit/audited.hpp"
#include "judge/engine/maintain/verification.hpp"

namespace golfjudge {

struct Evaluation {
  std::variant<Report, Leaderboard, Verification, Audited> result;
  // For a shard: a digest of the challenge, the entries and the cases, alike on every machine.
  std::string contents;
  // Why a counterexample could not be saved. That must not lose the report.
  std::optional<std::string> trouble;
  std::optional<FinishedPost> post;
  std::shared_ptr<const Tests> tests;  // as they were read, if the challenge is a table
};

// The one way in to judging, fuzzing, auditing, ranking, verifying and posting. Requests share
// nothing that they change, so several may run at once. Throws UserError, JudgeError, and Stopped
// if there is no report yet.
Evaluation evaluate(const Request& request, Progress& progress, const std::stop_token& stop);

// The level demanded, or the strongest here. Warns if that is none.
Isolation choose_isolation(const std::optional<std::string>& demanded, Progress& progress);

}  // namespace golfjudge

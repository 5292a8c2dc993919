#include "judge/engine/jobs/package_fuzzing.hpp"

#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/jobs/vouching.hpp"
#include "judge/engine/maintain/submission_runs.hpp"
#include "judge/package/programs.hpp"
#include "judge/process/stop.hpp"

namespace golfjudge {
namespace {

JudgePlan samples_of_package(const Challenge& challenge) {
  JudgePlan plan;
  for (std::size_t at = 0; at < challenge.cases.size(); ++at) {
    if (is_under(challenge.package->cases[at].group, "sample"))
      plan.cases.push_back(challenge.cases[at]);
  }
  return plan;
}

// A limit that the package does not name starts as the least that there may be, which is enough for
// most entries. Finding the real one is slow, and waits until the entry has passed that.
class LazyTimeLimit {
 public:
  LazyTimeLimit(const Session& session, const Entry& entry)
      : is_named_(session.challenge.package->time_limit || entry.options.time_limit) {}

  // Absent if the limit stands. The accepted submissions must have room on that input too.
  std::optional<double> raised_for(const Session& session, const Input& input) {
    if (is_named_) return std::nullopt;
    if (!inferred_) inferred_ = infer_time_limit(session);
    const double limit = std::max(*inferred_, time_limit_for(session, input));
    return limit > session.challenge.rules->info.limits.seconds ? std::optional(limit)
                                                                : std::nullopt;
  }

 private:
  bool is_named_;
  std::optional<double> inferred_;
};

}  // namespace

PackageFuzzing::PackageFuzzing(const Session& session, std::optional<Entry> other)
    : other_(std::move(other)) {
  const Challenge& challenge = session.challenge;
  std::vector<std::shared_ptr<HelperProgram>> programs;
  for (const Entry& entry : other_ ? std::vector{as_submission(*challenge.package, *other_)}
                                   : accepted_submissions(*challenge.package))
    programs.push_back(witness_program(session, entry));
  solutions_ = solutions_among(std::move(programs), challenge);
  // What goes wrong here goes wrong again when an answer is wanted, and is reported then.
  if (session.jobs > 1 && !challenge.referee)
    building_ = std::async(std::launch::async, [solutions = solutions_] { solutions(0); });
}

void PackageFuzzing::require_other_to_pass(const Session& session) const {
  const JudgePlan samples = samples_of_package(session.challenge);
  const Report report = assess(session.unsanitized(), *other_, judging(samples));
  if (report.interrupted) throw Stopped();
  if (const Conclusion found = report.conclusion(); found.verdict != Verdict::accepted) {
    throw JudgeError(other_->name + " can't give the answers, as it gets " +
                     verdict_name(found.verdict) + " on the samples: " + found.message);
  }
}

Report PackageFuzzing::run(Session& session, const Entry& entry, FuzzPlan plan) {
  if (other_) require_other_to_pass(session);
  if (other_ && !other_->file.empty() && other_->file != entry.file)
    session.secrets.push_back(fs::absolute(other_->file));
  Challenge& challenge = session.challenge;
  const std::string doubt =
      challenge.is_modelled && !challenge.objection_to
          ? "the input is only modelled on the samples, with no validator to say that it is legal"
          : "";
  challenge = answered_by_solutions(challenge, solutions_);
  challenge.borrowing->doubt = doubt;
  const JudgePlan samples = samples_of_package(challenge);
  LazyTimeLimit time_limit(session, entry);
  for (;;) {
    std::optional<double> higher_limit;
    Assessment assessment = fuzzing(challenge, plan);
    if (!samples.cases.empty()) assessment.own_cases = judging(samples).own_cases;
    assessment.run = [&, fuzz = assessment.run](const Runner& runner, const Calling& calling,
                                                Report& report) {
      auto failure = judging(samples).run(runner, calling, report);
      if (report.is_open()) {
        if (plan.shard && plan.shard->number > 1) report.cases.clear();
        failure = fuzz(runner, calling, report);
      }
      if (!failure || report.failure()->verdict() != Verdict::time_limit) return failure;
      higher_limit = time_limit.raised_for(session.unsanitized(), *failure->tree.input());
      if (higher_limit && report.counterexample) plan.suspects = {failure->tree.input()};
      return higher_limit ? std::nullopt : failure;
    };
    Report report = assess(session, entry, assessment);
    if (higher_limit) {
      challenge = with_time_limit(challenge, *higher_limit);
      continue;
    }
    if (other_) report.against = other_->name;
    if (challenge.is_modelled) report.modelled_spec = challenge.input_spec.value_or("");
    if (!doubt.empty())
      report.doubts.push_back({Cause::input, Scope::counterexample, doubt, {{"--input", "SPEC"}}});
    return report;
  }
}

}  // namespace golfjudge

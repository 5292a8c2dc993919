#include "judge/engine/jobs/judge.hpp"

#include <mutex>

#include "judge/engine/run/repeating.hpp"
#include "judge/engine/run/sweeping.hpp"

namespace golfjudge {
namespace {

constexpr std::int64_t fewest_for_batches = 40;

// The first case runs cold while the other lanes warm up.
std::int64_t cold_cases_of(const Runner& runner, std::int64_t count) {
  constexpr std::int64_t too_few_to_warm_up = 2;
  const Entry& entry = runner.entry();
  // There the time of a start counts, or just how a process ends.
  if (count <= too_few_to_warm_up || runner.session().challenge.policy->is_timed ||
      entry.options.strict_exit)
    return count;
  return 1;
}

// Makes the last case's cold run early, beside the warm ones. Its own turn then recalls it.
void run_cold_ahead(const Runner& runner, const Calling& calling, const Case& last, int lane,
                    const std::atomic<bool>& has_failed) {
  if (runner.session().jobs < 2 || !runner.runs_warm(calling)) return;
  try {
    runner.run(last, calling, {.recall = Recall::any},
               {.lane = lane, .is_unwanted = [&] { return has_failed.load(); }});
  } catch (const std::exception&) {
    // Whatever it was comes up again in that turn.
  }
}

// Those that passed, and those whose failure may be bad luck.
void run_cases_again(const Runner& runner, const Calling& calling, const JudgePlan& plan,
                     bool goes_on, Report& report) {
  const auto asked = runner.session().challenge.terms.runs;
  const Repeats repeats = repeats_for(runner, asked);
  const bool has_failed = report.failure() != nullptr;
  if (repeats.runs == 0 || (has_failed && !repeats.are_reported)) return;
  Cases cases;
  std::vector<CaseResult*> results;
  for (CaseResult& result : report.cases) {
    const Verdict verdict = result.verdict();
    if (verdict == Verdict::accepted ? has_failed && !goes_on
                                     : !is_rejection(verdict) || is_limit(verdict))
      continue;
    cases.push_back(plan.cases[result.index]);
    results.push_back(&result);
  }
  run_again(runner, calling, repeats, cases, results, goes_on, report);
  if (const CaseResult* failure = report.failure(); failure != nullptr && !goes_on)
    report.cases.resize(failure - report.cases.data() + 1);
}

std::optional<Failure> judge_cases(const Runner& runner, const Calling& calling,
                                   const JudgePlan& plan, Report& report) {
  const Session& session = runner.session();
  const Shard shard = plan.shard.value_or(Shard());
  const std::int64_t own_count =
      (std::ssize(plan.cases) + shard.count - shard.number) / shard.count;
  const std::int64_t cold_cases = cold_cases_of(runner, own_count);
  std::atomic<bool> has_failed = false;
  std::atomic<std::int64_t> failed_turn = own_count;
  constexpr int most_crashes = 3;  // each costs a cold start
  int failures = 0;
  int crashes = 0;
  // The share of runs that pass is over every case.
  const bool goes_on = plan.all || session.challenge.terms.runs > 1;
  const bool was_trusted = !runner.executor().has_disagreed();
  // The first cases are not among them: those run cold, or have run in the search for a calling.
  const auto foresee = foreseeing(runner, calling, Recall::unjudged, [&](std::int64_t turn) {
    return turn >= fewest_for_batches && turn < own_count ? &plan.cases[shard.index_of(turn)]
                                                          : nullptr;
  });
  std::once_flag last_case_begun;
  const auto run_case = [&](const Case& test, const Turn& turn) {
    RunMode mode{.purpose = turn.index < cold_cases ? Purpose::verdict : Purpose::sweep,
                 .is_sample = turn.index == own_count - 1,
                 .recall = Recall::unjudged,
                 .is_sanitized = session.sanitizing == Sanitizing::all};
    // After a confirmed failure the rest only fill a list. But a crash may be the server's own.
    if (plan.most_failures && turn.index > failed_turn && mode.purpose == Purpose::sweep &&
        !session.challenge.terms.runs && runner.runs_warm(calling)) {
      CaseResult warm =
          runner.run(test, calling, {.purpose = Purpose::probe, .recall = mode.recall}, turn);
      if (warm.verdict() == Verdict::accepted || warm.verdict() == Verdict::wrong_answer)
        return warm;
      mode.purpose = Purpose::verdict;
    }
    return runner.run(test, calling, mode, turn);
  };
  const InOrder<CaseResult> cases{
      .work = [&](const Turn& turn) -> std::optional<CaseResult> {
        const std::int64_t index = shard.index_of(turn.index);
        if (index >= std::ssize(plan.cases)) return std::nullopt;
        // Its cold run may be under way, and is not to be made twice.
        if (turn.index == own_count - 1) std::call_once(last_case_begun, [] {});
        CaseResult result = run_case(plan.cases[index], turn);
        result.index = index;
        if (is_rejection(result.verdict()) && !has_failed.exchange(true)) failed_turn = turn.index;
        if (turn.index == 0 && cold_cases < own_count && !has_failed) {
          std::call_once(last_case_begun, run_cold_ahead, runner, calling,
                         plan.cases[shard.index_of(own_count - 1)], turn.lane, has_failed);
        }
        return result;
      },
      .is_last =
          [&](const CaseResult& result) {
            return result.verdict() == Verdict::unavailable ||
                   (!goes_on && is_rejection(result.verdict())) ||
                   (!plan.all && is_limit(result.verdict()));
          },
      .take =
          [&](CaseResult&& result) {
            if (result.verdict() != Verdict::accepted) {
              runner.complete_evidence(result, *plan.cases[result.index].input, calling);
            }
            session.show_progress({"judging", std::ssize(report.cases) + 1,
                                   static_cast<double>(result.index + 1) / plan.cases.size()});
            failures += is_rejection(result.verdict());
            crashes += result.verdict() == Verdict::runtime_error;
            const bool has_seen_enough =
                plan.most_failures && (failures == plan.most_failures || crashes == most_crashes ||
                                       is_limit(result.verdict()));
            report.cases.push_back(std::move(result));
            return !has_seen_enough;
          },
      .foresee = cold_cases < own_count && own_count >= fewest_for_batches ? foresee : nullptr};
  try {
    cases.run(session.jobs);
    // Otherwise all of this is about to be done anew.
    if (was_trusted != runner.executor().has_disagreed())
      run_cases_again(runner, calling, plan, goes_on, report);
  } catch (const Stopped&) {
    report.interrupted = true;
  }
  if (report.failure() == nullptr) return std::nullopt;
  const InputPtr& failed = plan.cases[report.failure()->index].input;
  return Failure{CaseTree::of(*session.challenge.generator, failed), plan.shrink};
}

}  // namespace

Assessment judging(const JudgePlan& plan) {
  Assessment assessment{
      .run = [&plan](const Runner& runner, const Calling& calling,
                     Report& report) { return judge_cases(runner, calling, plan, report); },
      .own_cases =
          [&plan](std::int64_t count) {
            return Cases(plan.cases.begin(),
                         plan.cases.begin() + std::min(count, std::ssize(plan.cases)));
          },
      .reuse_index = std::ssize(plan.cases)};
  if (plan.shard && plan.shard->number > 1) assessment.reuse_index.reset();
  return assessment;
}

}  // namespace golfjudge

#include "judge/engine/jobs/fuzz.hpp"

#include "judge/engine/run/repeating.hpp"
#include "judge/engine/search/hunt.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void record_failure(const Runner& runner, const Calling& calling, CaseResult result,
                    const InputPtr& input, Report& report) {
  runner.complete_evidence(result, *input, calling);
  if (is_rejection(result.verdict())) {
    report.counterexample = Counterexample{.result = result, .origin = result.name, .input = input};
  } else {
    report.cases.push_back(result);
  }
}

std::optional<Failure> try_suspects(const Runner& runner, const Calling& calling,
                                    const FuzzPlan& plan, Report& report) {
  std::int64_t tried = 0;
  for (const InputPtr& input : plan.suspects) {
    ++tried;
    const CaseResult result = runner.run({"an earlier run", input}, calling);
    if (!is_rejection(result.verdict())) continue;
    report.fuzzing = {tried, tried};
    record_failure(runner, calling, result, input, report);
    return Failure{CaseTree::of(*runner.session().challenge.generator, input), true};
  }
  return std::nullopt;
}

// Shrinking would lose such a failure at each lucky run, so the shortest that fails is given.
std::optional<Failure> try_passes_again(const Runner& runner, const Calling& calling,
                                        const Repeats& repeats, std::vector<Hunt::Tried> passes,
                                        Report& report) {
  std::ranges::stable_sort(passes, {}, [](const Hunt::Tried& tried) {
    return std::pair(tried.proposal.oddity.stage, tried.proposal.tree.input()->text().size());
  });
  Cases cases;
  std::vector<CaseResult*> results;
  for (Hunt::Tried& tried : passes) {
    cases.push_back({tried.proposal.family, tried.proposal.tree.input()});
    results.push_back(&tried.result);
  }
  run_again(runner, calling, repeats, cases, results, false, report);
  for (const Hunt::Tried& tried : passes) {
    if (!is_rejection(tried.result.verdict())) continue;
    record_failure(runner, calling, tried.result, tried.proposal.tree.input(), report);
    report.counterexample->is_flaky = true;
    return Failure{tried.proposal.tree};
  }
  return std::nullopt;
}

std::optional<Failure> fuzz(const Runner& runner, const Calling& calling, const FuzzPlan& plan,
                            Report& report) {
  report.seed = plan.seed;
  if (auto failure = try_suspects(runner, calling, plan, report)) return failure;
  Hunt hunt(runner, calling, plan);
  const Repeats repeats =
      runner.session().challenge.terms.runs == 1 ? Repeats() : repeats_for(runner, {});
  if (repeats.runs > 0) hunt.keep_passes();
  try {
    hunt.run();
  } catch (const Stopped&) {
    report.interrupted = true;
  }
  report.fuzzing = hunt.summary();
  const auto& last = hunt.last;
  if (hunt.ran_out_early()) {
    report.doubts.push_back(
        {Cause::too_few,
         Scope::pass,
         "there was time for only " + count_of(report.fuzzing->cases_run, "case"),
         {{"--cases", std::to_string(fewest_that_show)}}});
  }
  append(report.notes, hunt.notes());
  if (!last && !report.interrupted)
    return try_passes_again(runner, calling, repeats, std::move(hunt.kept_passes), report);
  if (last && last->shrunk) {
    report.counterexample = last->shrunk;
    return Failure{CaseTree::of(*runner.session().challenge.generator, last->shrunk->input)};
  }
  if (last && !last->cold_disagrees)
    record_failure(runner, calling, last->result, last->proposal.tree.input(), report);
  return report.counterexample ? std::optional(Failure{last->proposal.tree, true}) : std::nullopt;
}

}  // namespace

double FuzzPlan::fraction_done(std::int64_t count,
                               std::chrono::steady_clock::time_point started) const {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
  return std::max(cases ? static_cast<double>(count) / *cases : 0,
                  seconds ? elapsed.count() / *seconds : 0);
}

Assessment fuzzing(const Challenge& challenge, const FuzzPlan& plan) {
  Assessment assessment{
      .run = [&plan](const Runner& runner, const Calling& calling,
                     Report& report) { return fuzz(runner, calling, plan, report); },
      .own_cases =
          [&challenge](std::int64_t count) { return CaseStream(challenge, 1, {}).fresh(count); },
      .reuse_index = plan.cases.value_or(0)};
  if (plan.shard && plan.shard->number > 1) assessment.reuse_index.reset();
  return assessment;
}

}  // namespace golfjudge

#include "judge/engine/verdict/conclude.hpp"

#include <algorithm>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Doubts doubts_about(Scope scope, std::span<const Doubt> doubts) {
  Doubts found;
  for (const Doubt& doubt : doubts) {
    if (doubt.scope == scope) found.push_back(doubt);
  }
  return found;
}

Conclusion after_failure(const Judgement& failure, bool is_generated,
                         std::span<const Doubt> doubts) {
  if (const Doubts ours = doubts_about(Scope::failure, doubts); !ours.empty()) {
    return {Verdict::undecided,
            "it gets " + verdict_name(failure.verdict) + " (" + failure.message + "), but " +
                ours[0].why,
            ours};
  }
  if (const Doubts open = doubts_about(Scope::counterexample, doubts);
      is_generated && !open.empty())
    return {Verdict::differs, failure.message + ",\nbut " + open[0].why, open};
  return {failure.verdict, failure.message};
}

// What the trials themselves leave open, where none has failed.
Doubts gaps_in(const Trials& trials) {
  Doubts gaps;
  const auto add = [&](const Judgement& one, const std::string& lead) {
    if (one.verdict != Verdict::undecided || one.is_excused ||
        std::ranges::count(gaps, one.cause, &Doubt::cause) > 0)
      return;
    gaps.push_back({one.cause, Scope::pass, lead + one.message, one.settle_with});
  };
  for (const CaseResult& result : trials.cases) add(result.judgement, "");
  const FuzzSummary none;
  const FuzzSummary& generated = trials.fuzzing ? *trials.fuzzing : none;
  if (generated.first_undecided) {
    add(generated.first_undecided->judgement, "no case failed, but " +
                                                  count_of(generated.undecided_cases, "case") +
                                                  " could not be decided. The first: ");
  }
  const std::int64_t tried = std::ssize(trials.cases) + generated.cases_run;
  if (trials.interrupted) {
    gaps.push_back({Cause::interrupted, Scope::pass, "interrupted before any case had failed"});
  } else if (generated.cases_run > 0 && generated.excused_cases == generated.cases_run) {
    gaps.push_back({Cause::too_few, Scope::pass, "no generated case could be compared"});
  } else if (tried > 0 && trials.excused_count() == tried) {
    gaps.push_back(
        {Cause::too_few, Scope::pass, "every case was excused, so none shows that it works"});
  }
  return gaps;
}

}  // namespace

Conclusion conclude(const Trials& trials, std::span<const Doubt> doubts) {
  if (const auto& obstacle = trials.obstacle) {
    if (obstacle->is_forbidden) return {Verdict::forbidden_source, obstacle->message};
    if (!obstacle->is_entrys_fault) return {Verdict::unavailable, obstacle->message};
    return after_failure({Verdict::compile_error, obstacle->message}, false, doubts);
  }
  const CaseResult* shown = trials.deciding_case();
  if (const CaseResult* failure = trials.failure()) {
    const bool is_generated = trials.counterexample && failure == shown;
    return after_failure({failure->verdict(), shown->judgement.message}, is_generated, doubts);
  }
  if (shown != nullptr && shown->verdict() == Verdict::unavailable)
    return {Verdict::unavailable, shown->judgement.message};
  Doubts open = gaps_in(trials);
  std::ranges::copy(doubts_about(Scope::pass, doubts), std::back_inserter(open));
  if (open.empty()) return {};
  return {Verdict::undecided, open[0].why, open};
}

}  // namespace golfjudge

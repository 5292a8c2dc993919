#include "judge/engine/verdict/trials.hpp"

#include <algorithm>

namespace golfjudge {

const CaseResult* Trials::failure() const {
  const auto found = std::ranges::find_if(cases, is_rejection, &CaseResult::verdict);
  if (found != cases.end()) return &*found;
  return counterexample ? &counterexample->result : nullptr;
}

const CaseResult* Trials::deciding_case() const {
  if (counterexample) return &counterexample->result;
  if (const CaseResult* failed = failure()) return failed;
  auto found = std::ranges::find(cases, Verdict::unavailable, &CaseResult::verdict);
  if (found == cases.end()) {
    found = std::ranges::find_if(cases, [](const CaseResult& result) {
      return result.verdict() != Verdict::accepted && !result.judgement.is_excused;
    });
  }
  if (found != cases.end()) return &*found;
  return fuzzing && fuzzing->first_undecided ? &*fuzzing->first_undecided : nullptr;
}

std::int64_t Trials::excused_count() const {
  return (fuzzing ? fuzzing->excused_cases : 0) +
         std::ranges::count_if(
             cases, [](const CaseResult& result) { return result.judgement.is_excused; });
}

RunCounts Trials::run_counts() const {
  RunCounts counts;
  for (const CaseResult& result : cases) {
    if (!result.was_repeated()) continue;
    counts.runs += result.runs;
    counts.passed += result.passed_runs;
  }
  return counts;
}

bool Trials::is_open() const {
  const CaseResult* deciding = deciding_case();
  return !obstacle && !interrupted &&
         (deciding == nullptr || deciding->verdict() == Verdict::undecided);
}

}  // namespace golfjudge

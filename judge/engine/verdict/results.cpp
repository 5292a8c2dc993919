#include "judge/engine/verdict/results.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "reference/core/strings.hpp"

namespace golfjudge {

std::int64_t Report::excused_count() const {
  return (fuzzing ? fuzzing->excused_cases : 0) +
         std::ranges::count_if(
             cases, [](const CaseResult& result) { return result.judgement.is_excused; });
}

const CaseResult* Report::deciding_case() const {
  if (counterexample) return &counterexample->result;
  auto found = std::ranges::find_if(cases, is_rejection, &CaseResult::verdict);
  if (found == cases.end()) {
    found = std::ranges::find_if(cases, [](const CaseResult& result) {
      return result.verdict() != Verdict::accepted && !result.judgement.is_excused;
    });
  }
  return found == cases.end() ? nullptr : &*found;
}

void Report::doubt_counterexample(const std::string& reason) {
  if (!counterexample) return;
  Judgement& judgement = counterexample->result.judgement;
  judgement = {Verdict::differs, judgement.message + "\n" + reason};
  conclude();
}

void Report::conclude() {
  verdict = Verdict::undecided;
  if (const CaseResult* deciding = deciding_case()) {
    verdict = deciding->verdict();
    message = deciding->judgement.message;
  } else if (interrupted) {
    message = "interrupted before any case had failed";
  } else if (fuzzing && fuzzing->undecided_cases > 0) {
    message = "no case failed, but " + count_of(fuzzing->undecided_cases, "case") +
              " could not be decided";
  } else if (fuzzing && fuzzing->cases_run > 0 && fuzzing->excused_cases == fuzzing->cases_run &&
             !against.empty()) {
    message = "no generated case could be compared";
  } else if (const auto excused = excused_count();
             excused > 0 && excused == std::ssize(cases) + (fuzzing ? fuzzing->cases_run : 0)) {
    message = "every case was excused, so none shows that it works";
  } else {
    verdict = Verdict::accepted;
    message.clear();
  }
}

std::string EntrySummary::score_text() const {
  return exact_bytes ? fmt::format("{:.5g}", *exact_bytes) : std::to_string(bytes.value_or(0));
}

}  // namespace golfjudge

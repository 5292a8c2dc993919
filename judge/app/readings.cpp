#include "judge/app/readings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace golfjudge {

Evaluation evaluate_on_readings(const std::vector<Challenge>& readings,
                                const std::function<Evaluation(const Challenge&)>& evaluate_on) {
  std::vector<Evaluation> passed;
  std::vector<Evaluation> failed;
  std::string verdicts;
  for (const Challenge& reading : readings) {
    Evaluation evaluation = evaluate_on(reading);
    auto& report = std::get<Report>(evaluation.result);
    if (report.interrupted || report.verdict == Verdict::compile_error ||
        report.verdict == Verdict::unavailable)
      return evaluation;
    verdicts += fmt::format("\n  with {}, the entry gets {}{}", reading.tests->settled_by,
                            verdict_name(report.verdict),
                            report.message.empty() ? "" : ": " + report.message);
    const bool has_passed = report.verdict == Verdict::accepted;
    report.notes.push_back(fmt::format(
        "the tests can be read in {} ways, and it {} under this one: {}", readings.size(),
        has_passed ? "passes" : "can be called only", reading.tests->settled_by));
    if (has_passed) {
      passed.push_back(std::move(evaluation));
    } else if (!report.cases.empty()) {
      failed.push_back(std::move(evaluation));
    }
  }
  if (passed.empty() && failed.size() == 1 &&
      std::get<Report>(failed[0].result).verdict == Verdict::wrong_answer)
    return std::move(failed[0]);
  const auto is_like_the_first = [&](const Evaluation& one) {
    return differ_only_in_splitting(*one.tests, *passed[0].tests);
  };
  if (passed.empty() || !std::ranges::all_of(passed, is_like_the_first))
    throw UserError(ambiguity_of(readings).what() + verdicts);
  return std::move(passed[0]);
}

}  // namespace golfjudge

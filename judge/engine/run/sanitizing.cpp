// Which of a runner's cases also run under the sanitizers, and what their reports do to a result.

#include "judge/engine/run/runner.hpp"
#include "judge/execute/sanitizer.hpp"

namespace golfjudge {

bool Runner::samples_for_sanitizer(std::int64_t index) const {
  // Primes, so that no family's turn is always missed.
  const std::int64_t step = index < 100 ? 1 : index < 1000 ? 7 : index < 10'000 ? 97 : 997;
  return sanitizer_ != nullptr && (session_.sanitizing == Sanitizing::all || index % step == 0);
}

void Runner::prepare_sanitizer() const {
  if (sanitizer_ != nullptr && session_.jobs > 1) sanitizer_->build_in_background();
}

void Runner::sanitize(const Job& job, const RunFacts& facts, RunMode mode,
                      CaseResult& result) const {
  // Then a report can say where.
  const bool has_crashed = facts.ending == Ending::signalled && mode.purpose == Purpose::sweep;
  if (sanitizer_ == nullptr || !(mode.is_sanitized || has_crashed) || !kept_to_limits(facts) ||
      job.invocation.is_endless)
    return;
  if (auto report = sanitizer_->report_on(job, facts)) {
    result.judgement = {Verdict::runtime_error, report->message, std::string(sanitizer_report)};
    result.evidence.stderr_tail = std::move(report->text);
  }
}

}  // namespace golfjudge

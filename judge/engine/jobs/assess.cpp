#include "judge/engine/jobs/assess.hpp"

#include "judge/engine/interpret/inquiry.hpp"
#include "judge/engine/interpret/question_doubts.hpp"
#include "judge/engine/jobs/shrink.hpp"
#include "judge/engine/run/repeating.hpp"
#include "judge/engine/run/reuse.hpp"
#include "judge/execute/sanitizer.hpp"

namespace golfjudge {
namespace {

// Without --strict-reuse the verdict rests on first calls, as the author's own tests do.
void check_reuse(const Subject& subject, const Assessment& assessment, Report& report) {
  constexpr std::int64_t reused_cases = 3;
  if (!assessment.reuse_index || !subject.calling().call) return;
  auto failure =
      failure_on_reuse(subject.runner(), subject.calling(), assessment.own_cases(reused_cases));
  if (!failure) return;
  if (!subject.entry.options.strict_reuse) {
    report.notes.push_back(failure->judgement.message + "; --strict-reuse rejects that");
    return;
  }
  failure->index = *assessment.reuse_index;
  report.cases.push_back(std::move(*failure));
}

void run_and_inquire(const Subject& subject, const Assessment& assessment, Report& report) {
  const Runner runner = subject.runner();
  const auto failure = runner.distrusting_warm_runs([&] {
    report = subject.report;
    return assessment.run(runner, subject.calling(), report);
  });
  if (report.interrupted) return;
  if (failure) {
    inquire_into_failure(subject, failure->tree.input(), report);
    if (!failure->is_to_be_shrunk || report.obstacle) return;
    report.counterexample = shrink(runner, subject.calling(), failure->tree, *report.failure(),
                                   report.seed.value_or(0));
    report.interrupted = subject.session.stop.stop_requested();
  } else if (report.is_open()) {
    check_reuse(subject, assessment, report);
    inquire_into_pass(subject, report);
    doubt_unchecked_terms(subject, report);
  }
}

void note_luck(const Subject& subject, Report& report) {
  const Luck luck = luck_in(subject.entry);
  if (!luck.is_drawn_on() || subject.session.challenge.terms.runs ||
      report.run_counts().runs == 0 || report.failure() != nullptr)
    return;
  report.notes.push_back(std::string("it may draw on ") + (luck.chance ? "chance" : "the clock") +
                         ", so its cases were run again; --runs N says how often");
}

void note_sanitizing(const Subject& subject, Report& report) {
  const auto trouble = subject.sanitizer ? subject.sanitizer->trouble()
                       : subject.session.sanitizing == Sanitizing::all
                           ? std::optional<std::string>("its language has none here")
                           : std::nullopt;
  if (trouble && subject.executor)
    report.notes.push_back("the sanitizers checked nothing: " + *trouble);
}

}  // namespace

Report assess(const Subject& subject, const Assessment& assessment) {
  Report report = subject.report;
  recording_trouble(report, [&] {
    if (subject.executor) {
      run_and_inquire(subject, assessment, report);
    } else if (report.obstacle && report.obstacle->is_entrys_fault &&
               !report.obstacle->is_forbidden) {
      inquire_into_failure(subject, nullptr, report);
    }
  });
  note_sanitizing(subject, report);
  note_luck(subject, report);
  if (subject.executor && subject.executor->has_disagreed())
    report.notes.push_back(std::string("a warm run and a cold one disagreed, so the entry was ") +
                           (report.fuzzing ? "fuzzed" : "judged") + " cold; that only costs time");
  return report;
}

Report assess(const Session& session, const Entry& entry, const Assessment& assessment) {
  return assess(interpret({&session, 1}, entry, assessment.own_cases), assessment);
}

}  // namespace golfjudge

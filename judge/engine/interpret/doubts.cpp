#include "judge/engine/interpret/doubts.hpp"

#include <algorithm>

#include "judge/execute/self_test_run.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void allow_for_other_language(const Entry& entry, Report& report) {
  // Its link may hold an interpreter of that language, written in one of ours.
  if ((report.verdict == Verdict::compile_error || report.verdict == Verdict::runtime_error) &&
      !entry.unknown_language.empty()) {
    report.cases.clear();
    report.counterexample.reset();
    report.verdict = Verdict::unavailable;
    report.message = "its language, " + entry.unknown_language +
                     ", is not known here, and it is not the " + report.language_name +
                     " of its link";
  }
  if ((report.verdict == Verdict::compile_error || report.verdict == Verdict::runtime_error) &&
      entry.is_for_older_version) {
    report.message = "its link is for an older " + report.language_name +
                     ", and on this one it gets " + verdict_name(report.verdict) + ": " +
                     report.message;
    report.verdict = Verdict::undecided;
  }
}

// What was left out may be just what the entry needs.
void allow_for_ignored_keys(const Words& keys, Report& report) {
  if (keys.empty()) return;
  report.notes.push_back("its options file's " + join(keys, ", ") +
                         (keys.size() == 1 ? " was" : " were") +
                         " ignored, as that needs the host's consent: --trust-options");
  if (!is_rejection(report.verdict) || keys == Words{"excuse"}) return;
  report.message = "without its " + join(keys, ", ") + " it gets " + verdict_name(report.verdict) +
                   ": " + report.message;
  report.verdict = Verdict::undecided;
  report.cases.clear();
  report.counterexample.reset();
}

// Where only some cases are in doubt, an entry that passes most shows the rest to be read right.
bool may_fail_by_misreading(const Challenge& challenge, const Reading& reading) {
  const Tests& tests = *challenge.tests;
  if (tests.warnings.size() > tests.confined_warnings) return true;
  if (std::ranges::none_of(tests.cases, &TableCase::is_doubted)) return false;
  const CaseResult* failure = reading.report.deciding_case();
  const auto name =
      failure == nullptr ? tests.names.end() : std::ranges::find(tests.names, failure->name);
  return name == tests.names.end() || tests.cases[name - tests.names.begin()].is_doubted ||
         (!reading.fits_examples && reading.passes * 3 < read_examples(challenge).size() * 2);
}

void allow_for_misreading(const Challenge& challenge, Reading& reading) {
  const Tests& tests = *challenge.tests;
  Report& report = reading.report;
  append(report.notes, tests.warnings);
  if (!is_rejection(report.verdict) || report.cases.empty() || report.counterexample ||
      tests.is_confirmed || !may_fail_by_misreading(challenge, reading))
    return;
  report.message =
      "it gets " + verdict_name(report.verdict) + " (" + report.message +
      "), but the tests may have been misread. If 'golfjudge cases' shows them right, give " +
      tests.settled_by;
  report.verdict = Verdict::undecided;
}

}  // namespace

void allow_for_broken_interpreter(const Session& session, const Entry& entry, Report& report) {
  if (entry.language == nullptr || entry.options.interpreter ||
      entry.language->self_test.code.empty() || report.verdict == Verdict::unavailable ||
      report.interrupted)
    return;
  const SelfTestRun run =
      run_self_test(*entry.language, std::nullopt, session.isolation, Start::cold);
  if (run.passed()) return;
  report.cases.clear();
  report.counterexample.reset();
  report.verdict = Verdict::unavailable;
  report.message = "this " + entry.language->name + " fails its own self-test; 'golfjudge doctor " +
                   entry.language->id + "' says how";
}

void allow_for_doubts(const Session& session, const Entry& entry, Reading& reading) {
  allow_for_other_language(entry, reading.report);
  allow_for_ignored_keys(entry.options.ignored_keys, reading.report);
  if (session.challenge.tests) allow_for_misreading(session.challenge, reading);
}

}  // namespace golfjudge

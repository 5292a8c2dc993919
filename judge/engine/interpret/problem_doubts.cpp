#include "judge/engine/interpret/problem_doubts.hpp"

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// One that has passed a sample here reads stdin and writes stdout.
bool may_use_the_files(const Subject& subject, const ProblemTerms& terms,
                       const CaseResult& failure) {
  if (!terms.uses_files() || subject.choice.fit.passes > 0) return false;
  const auto is_named = [&](const std::string& file) {
    return !file.empty() &&
           subject.entry.code.find(fs::path(file).stem().string() + ".") != std::string::npos;
  };
  const std::string quoted_stem = '"' + fs::path(terms.input_file).stem().string() + '"';
  return trim(failure.evidence.output).empty() || is_named(terms.input_file) ||
         (!terms.input_file.empty() && subject.entry.code.find(quoted_stem) != std::string::npos);
}

}  // namespace

void doubt_samples(const Subject& subject, const CaseResult* failure, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  if (!challenge.problem || challenge.referee) return;
  const ProblemTerms& terms = *challenge.problem;
  if (terms.is_interactive) {
    report.doubts.push_back({Cause::reference, failure != nullptr ? Scope::failure : Scope::pass,
                             terms.caution_of_dialogue()});
    return;
  }
  if (failure == nullptr) return;
  if (may_use_the_files(subject, terms, *failure)) {
    // No way of calling it would give it those files.
    std::erase_if(report.doubts, [](const Doubt& doubt) { return doubt.cause == Cause::calling; });
    report.doubts.push_back(
        {Cause::rules, Scope::failure,
         terms.caution_of_files() + "; only a change to the entry settles that"});
    return;
  }
  if (failure->verdict() != Verdict::wrong_answer || challenge.checker ||
      challenge.is_comparison_named)
    return;
  if (terms.checker.empty()) {
    report.notes.emplace_back(
        "samples don't say whether other answers are right too; if the statement does, give "
        "--checker");
  } else {
    report.doubts.push_back(
        {Cause::comparison, Scope::failure, terms.caution_of_checker(), {{"--checker", "X"}}});
  }
}

}  // namespace golfjudge

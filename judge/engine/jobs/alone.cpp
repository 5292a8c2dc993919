#include "judge/engine/jobs/alone.hpp"

#include "judge/challenge/helpers/hosts_checker.hpp"
#include "judge/engine/jobs/duel.hpp"

namespace golfjudge {

std::string doubt_of_inputs(const Challenge& challenge) {
  if (!challenge.is_modelled || challenge.objection_to) return "";
  return "the input is only modelled on the tests, and may be outside the question's rules";
}

Report fuzz_alone(Session session, const Entry& entry, const FuzzPlan& plan) {
  Challenge& challenge = session.challenge;
  const std::string doubt = doubt_of_inputs(challenge);
  challenge.borrowing = {doubt};
  Report report = assess(session, entry, fuzzing_past_table(challenge, plan));
  if (!doubt.empty()) {
    report.doubts.push_back(
        {Cause::input, Scope::counterexample, doubt, {{"--input", "SPEC"}, {"--validator", "X"}}});
  }
  if (challenge.is_modelled) report.modelled_spec = challenge.input_spec.value_or("");
  if (challenge.checker->is_a_program())
    report.notes.emplace_back("for generated inputs, the checker's answer file was empty");
  return report;
}

}  // namespace golfjudge

#include "judge/engine/verdict/conclude.hpp"

#include "reference/core/testing.hpp"

namespace golfjudge::test::concluding {

const Judgement excused{.verdict = Verdict::undecided, .is_excused = true};
const Judgement wrong{Verdict::wrong_answer};
const Judgement unproven = undecided_by(Cause::reference, "no proof");
const Doubt of_failure{Cause::calling, Scope::failure};
const Doubt of_pass{Cause::rules, Scope::pass};
const Doubt of_input{Cause::input, Scope::counterexample};

Trials trials_of(const std::vector<Judgement>& judgements) {
  Trials trials;
  for (const Judgement& judgement : judgements) trials.cases.push_back({.judgement = judgement});
  return trials;
}

// The verdict, and then the cause of each doubt.
std::string concluded(const Trials& trials, const Doubts& doubts = {}) {
  const Conclusion found = conclude(trials, doubts);
  std::string text = verdict_name(found.verdict);
  for (const Doubt& doubt : found.doubts) text += " " + cause_name(doubt.cause);
  return text;
}

TEST(Concluding, ARejectionOutranksAnUndecidedCaseAndAnExcuseProvesNothing) {
  EXPECT_EQ(concluded(trials_of({unproven, {Verdict::time_limit}, wrong})), "time_limit");
  EXPECT_EQ(concluded(trials_of({{}, unproven, unproven})), "undecided reference");
  EXPECT_EQ(concluded(trials_of({{}, excused})), "accepted");
  EXPECT_EQ(concluded(trials_of({excused, excused})), "undecided too_few");
  EXPECT_EQ(concluded({.interrupted = true}), "undecided interrupted");
}

TEST(Concluding, ADoubtTakesBackOnlyWhatItIsAbout) {
  const Trials passed = trials_of({{}});
  const Trials failed = trials_of({wrong});
  const Trials broken{.counterexample = Counterexample{{.judgement = wrong}}};
  EXPECT_EQ(concluded(passed, {of_failure, of_input}), "accepted");
  EXPECT_EQ(concluded(passed, {of_pass}), "undecided rules");
  EXPECT_EQ(concluded(failed, {of_pass, of_input}), "wrong_answer");
  EXPECT_EQ(concluded(failed, {of_failure}), "undecided calling");
  EXPECT_EQ(concluded(broken, {of_pass, of_input}), "differs input");
  EXPECT_EQ(concluded(broken, {of_failure, of_input}), "undecided calling");
}

TEST(Concluding, ShrinkingAStoredCaseChangesNoVerdict) {
  Trials shrunk = trials_of({wrong});
  shrunk.counterexample = Counterexample{{.judgement = wrong}};
  for (const Doubt& doubt : {of_failure, of_pass, of_input})
    EXPECT_EQ(concluded(shrunk, {doubt}), concluded(trials_of({wrong}), {doubt}));
}

TEST(Concluding, WhatIsMissingHereIsNeverTheEntrysFault) {
  EXPECT_EQ(concluded({Obstacle{false}}, {of_failure}), "unavailable");
  EXPECT_EQ(concluded({Obstacle{true}}), "compile_error");
  EXPECT_EQ(concluded({Obstacle{true}}, {of_failure}), "undecided calling");
  EXPECT_EQ(concluded(trials_of({unproven, {Verdict::unavailable}})), "unavailable");
}

}  // namespace golfjudge::test::concluding

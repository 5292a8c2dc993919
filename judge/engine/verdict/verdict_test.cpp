#include "judge/engine/verdict/verdict.hpp"

#include <csignal>

#include "generators/core/case_tree.hpp"
#include "judge/engine/run/tally.hpp"
#include "reference/core/testing.hpp"

namespace golfjudge::test::verdict_rule {

const Check right_output;
const Check wrong_output{Outcome::wrong, "no output"};
const Language runtime{
    .out_of_memory = {"NoRoom"}, .out_of_stack = {"TooDeep"}, .missing_library = "No module"};

Judgement crashed(const std::string& complaint, const Words& excuses = {}) {
  return decide({.code = 1, .stderr_tail = complaint}, wrong_output,
                {.language = &runtime, .excuses = excuses});
}

TEST(VerdictRule, TheOutputDecidesUnlessALimitWasPassed) {
  EXPECT_EQ(decide({}, right_output, {}).verdict, Verdict::accepted);
  EXPECT_EQ(decide({}, wrong_output, {}).verdict, Verdict::wrong_answer);
  EXPECT_EQ(decide({}, {Outcome::undecided}, {}).verdict, Verdict::undecided);
  EXPECT_EQ(decide({Ending::time_limit}, right_output, {}).verdict, Verdict::time_limit);
  EXPECT_EQ(decide({Ending::memory_limit}, right_output, {}).verdict, Verdict::memory_limit);
  EXPECT_EQ(decide({Ending::output_limit}, right_output, {}).verdict, Verdict::output_limit);
  EXPECT_EQ(decide({Ending::not_started, ENOENT}, {}, {}).verdict, Verdict::unavailable);
  EXPECT_EQ(decide({Ending::not_started, E2BIG}, {}, {}).verdict, Verdict::undecided);
}

TEST(VerdictRule, ACrashAfterTheRightOutputCountsOnlyIfStrict) {
  const RunFacts crash{Ending::signalled, SIGSEGV};
  EXPECT_EQ(decide(crash, right_output, {}).verdict, Verdict::accepted);
  EXPECT_EQ(decide(crash, right_output, {.strict_exit = true}).verdict, Verdict::runtime_error);
  EXPECT_EQ(decide(crash, wrong_output, {}).verdict, Verdict::runtime_error);
}

TEST(VerdictRule, TheRuntimesComplaintNamesTheCause) {
  EXPECT_EQ(crashed("x NoRoom").verdict, Verdict::memory_limit);
  EXPECT_EQ(crashed("No module y").verdict, Verdict::unavailable);
  EXPECT_EQ(crashed("TooDeep").verdict, Verdict::runtime_error);
  EXPECT_THAT(crashed("TooDeep").message, HasSubstr("--excuse recursion"));
}

TEST(VerdictRule, OnlyTheFaultNamedIsExcused) {
  EXPECT_TRUE(crashed("TooDeep", {"recursion"}).is_excused);
  EXPECT_TRUE(crashed("NoRoom", {"memory"}).is_excused);
  EXPECT_TRUE(decide({Ending::time_limit}, {}, {.excuses = {"time"}}).is_excused);
  EXPECT_FALSE(crashed("NoRoom", {"recursion", "time"}).is_excused);
  EXPECT_FALSE(crashed("other", excusable_faults).is_excused);
}

TEST(VerdictRule, AContestForgivesNoExit) {
  EXPECT_EQ(decide({.code = 1}, right_output, {.policy = contest_policy}).verdict,
            Verdict::runtime_error);
}

TEST(VerdictRule, ACrashLeadsWithItsOwnError) {
  EXPECT_EQ(crashed("Traceback:\n  File a, line 1\nKeyError: 3\n").message,
            "KeyError: 3 (exited with status 1; no output)");
  EXPECT_THAT(crashed("a.js:1\nf(\n\nTypeError: no\n    at f\n\nNode.js v20\n").message,
              ::testing::StartsWith("TypeError: no ("));
  EXPECT_THAT(decide({Ending::signalled, SIGSEGV, {}, "step 3\n"}, wrong_output, {}).message,
              ::testing::StartsWith("was ended by signal"));
}

TEST(Tallies, CountFamiliesFeaturesAndDistinctCases) {
  Tally tally({"met", "unmet"});
  tally.add({.hash = 1, .family = "a", .features = {"met"}});
  tally.add({.hash = 1, .family = "a", .is_undecided = true});
  tally.add({.hash = 2, .family = "b", .is_excused = true});
  const FuzzSummary summary = tally.summary();
  EXPECT_EQ(std::tuple(summary.cases_run, summary.distinct_cases, summary.undecided_cases,
                       summary.excused_cases),
            std::tuple(3, 2, 1, 1));
  EXPECT_EQ(summary.families, (decltype(summary.families){{"a", 2}, {"b", 1}}));
  EXPECT_EQ(summary.features, (decltype(summary.features){{"met", 1}, {"unmet", 0}}));
}

TEST(Tallies, EstimateDistinctCasesPastTheirMemory) {
  Tally tally({});
  for (std::uint64_t i = 0; i < 600'000; ++i) tally.add({.hash = derive_seed(1, i / 2)});
  EXPECT_NEAR(tally.summary().distinct_cases, 300'000, 3'000);
}

}  // namespace golfjudge::test::verdict_rule

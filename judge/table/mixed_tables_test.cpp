#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableMixes, TakesInAWorkedExampleThatIsWrittenAlike) {
  EXPECT_EQ(
      doubted_cases("Input: 2\nOutput: 4\n\n3 -> 9\n4 -> 16\n5 -> 25\n6 -> 36", "another layout"),
      "2 > 4; 3 > 9; 4 > 16; 5 > 25; 6 > 36");
}

TEST(TableMixes, KeepsTheFirstOfTwoIndexings) {
  EXPECT_EQ(
      doubted_cases("0-indexed:\n0 -> 2\n1 -> 3\n\n1-indexed:\n1 -> 2\n2 -> 3", "another way"),
      "0 > 2; 1 > 3");
}

TEST(TableMixes, PrefersARunOfCasesToTheWorkingAfterIt) {
  EXPECT_EQ(doubted_cases("[1, 2] == 3\n[2, 2] == 4\n[4, 1] == 5\n\n1+2\n2+2\n4+1\n0+0", "skipped"),
            "[1, 2] > 3; [2, 2] > 4; [4, 1] > 5");
}

TEST(TableMixes, GivesRowsTheInputThatHeadsTheirGroup) {
  EXPECT_EQ(doubted_cases("base = 2\n5 -> 101\n2 -> 10\nbase = 3\n5 -> 12", "one more input"),
            "5 & 2 > 101; 2 & 2 > 10; 5 & 3 > 12");
  EXPECT_EQ(doubted_cases("mod 2:\n5 -> 1\n2 -> 0\nmod 3:\n5 -> 2", "one more input"),
            "5 & 2 > 1; 2 & 2 > 0; 5 & 3 > 2");
}

TEST(TableMixes, LeavesOutTheProgramAfterTheCases) {
  EXPECT_EQ(cases_of(only_table(
                "Tests\n1 -> 2\n3 -> 4\n\nSample ungolfed code in Haskell\n\nf :: Int -> Int")),
            "1 > 2; 3 > 4");
}

TEST(TableMixes, TakesInTheFirstTermsBesideATableOfLaterOnes) {
  EXPECT_EQ(
      sure_cases("The sequence begins:\n1, 4, 9, 16, 25\n\n4 -> 16\n10 -> 100\n20 -> 400\n"
                 "30 -> 900\n40 -> 1600\n50 -> 2500"),
      "1 > 1; 2 > 4; 3 > 9; 5 > 25; 4 > 16; 10 > 100; 20 > 400; 30 > 900; 40 > 1600; 50 > 2500");
}

TEST(TableMixes, LeavesOutASectionOfWrongAnswers) {
  EXPECT_EQ(cases_of(only_table("Tests\n1 -> 2\n3 -> 4\n\nInvalid outputs\n1 -> 5\n3 -> 7")),
            "1 > 2; 3 > 4");
}

}  // namespace
}  // namespace golfjudge::test::tables

#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableAlignedColumns, CutsATightRowWhereTheOthersAreCut) {
  EXPECT_EQ(
      sure_cases("list    k   Output\n1 2     1   2\n4       0   4\n7 8 9   100 0\n1 2 3 4 2   3"),
      "[1, 2] & 1 > 2; [4] & 0 > 4; [7, 8, 9] & 100 > 0; [1, 2, 3, 4] & 2 > 3");
}

TEST(TableAlignedColumns, FindsTheAnswerUnderItsName) {
  EXPECT_EQ(doubted_cases("Input   Output\n4       2     100\n7       3     111\n1       1     1",
                          "left out"),
            "4 > 2; 7 > 3; 1 > 1");
}

TEST(TableAlignedColumns, KeepsBarsThatDrawAnAnswer) {
  EXPECT_EQ(sure_cases("input output\nx     /||\ny     |/|\nz     ||/"),
            R"("x" > "/||"; "y" > "|/|"; "z" > "||/")");
}

TEST(TableAlignedColumns, EndsATableAtTheProseUnderIt) {
  EXPECT_EQ(cases_of(only_table("n  out\n1  2\n2  4\n3  6\n\nThis is the code that was "
                                "used:\n\ntotal  twice\nshow  total")),
            "1 > 2; 2 > 4; 3 > 6");
}

TEST(TableArrows, ReadsChainsOfAnyLength) {
  EXPECT_EQ(doubted_cases("39 -> 12 -> 3\n5 -> 5\n99 -> 18 -> 9", "first and last"),
            "39 > 3; 5 > 5; 99 > 9");
}

TEST(TableArrows, ReadsLoneArrowsWithNoBlankLines) {
  EXPECT_EQ(sure_cases("[1, 2]\n->\n3\n[4]\n->\n4\n[]\n->\n0"), "[1, 2] > 3; [4] > 4; [] > 0");
}

TEST(TableArrows, ReadsAStringOverTwoLines) {
  EXPECT_EQ(sure_cases("\"a\" -> 1\n\"b\nc\" -> 2"), R"("a" > 1; "b\nc" > 2)");
}

TEST(TableAlignedColumns, ReadsAnAnswerWrappedUnderAWideInput) {
  EXPECT_EQ(sure_cases("[1]     1\n[1,2]   3\n[4]     4\n[1,2,3,4,5]\n        15"),
            "[1] > 1; [1, 2] > 3; [4] > 4; [1, 2, 3, 4, 5] > 15");
}

TEST(TableAlignedColumns, TakesNoWideGridForCases) {
  EXPECT_TRUE(refusal_of("1 0 0 1 0 0 1 0 1\n0 1 0 0 1 0 0 1 1").starts_with("no test cases"));
}

TEST(TableArrows, KeepsAQuotientOfEqualNumbers) {
  doubted_cases("4 -> 4 / 4\n2 -> 2 + 2", "/ may part");
}

TEST(TableAlignedColumns, ReadsOtherAnswersOnTheLinesBelow) {
  EXPECT_EQ(sure_cases("Input  Output\n6      2\n    or 3\n4      2\n9      3"),
            "6 > 2 or 3; 4 > 2; 9 > 3");
}

TEST(TableAlignedColumns, LeavesASlashToPartTheColumns) {
  EXPECT_EQ(sure_cases("1    / 1.5\n20   / 2.5\n300  / 3.5"), "1 > 1.5; 20 > 2.5; 300 > 3.5");
}

TEST(TableArrows, TellsACaseFromAHeaderAndFromProse) {
  EXPECT_EQ(doubted_cases("g(0) = none-such\ng(1) = 1.5\ng(2) = 2.5\ng(3) = 3.5", "unlike"),
            R"(0 > "none-such"; 1 > 1.5; 2 > 2.5; 3 > 3.5)");
  EXPECT_EQ(doubted_cases(
                "a1 -> 1\nb2 -> 2\nc3 -> 3\nNote that you will get the last of these with d4 -> 4",
                "prose"),
            R"("a1" > 1; "b2" > 2; "c3" > 3)");
}

TEST(TableSourceRows, ReadsVerdictsInCommentsAndCallsOfATest) {
  EXPECT_EQ(sure_cases("[1, 2] //true\n[2, 1] //false\n[] //true"),
            "[1, 2] > true; [2, 1] > false; [] > true");
  EXPECT_EQ(doubted_cases("7\ncheck(1, 2)\ncheck(3, 6)\ncheck(4, 8)", "last item"),
            "1 > 2; 3 > 6; 4 > 8");
}

TEST(TableAlignedColumns, ReadsAnEmptyAnswerBetweenRows) {
  EXPECT_EQ(doubted_cases("2   haha\n0\n1   ha\n3   hahaha", "empty"),
            R"(2 > "haha"; 0 > ""; 1 > "ha"; 3 > "hahaha")");
}

TEST(TableSeparated, GoesOnWithLinesAlignedUnderAnAnswer) {
  EXPECT_EQ(sure_cases("1 -> X\n2 -> XX\n     XX\n0 -> ."), R"(1 > "X"; 2 > "XX\nXX"; 0 > ".")");
}

TEST(TableSeparated, LeavesOutWhatOnlyIntroducesAnInput) {
  EXPECT_EQ(sure_cases("./run 3 -> 9\n./run 4 -> 16"), "3 > 9; 4 > 16");
  EXPECT_EQ(sure_cases("(Lucas numbers) [2, 1] -> 3\n[1, 1] -> 2"), "[2, 1] > 3; [1, 1] > 2");
  EXPECT_EQ(doubted_cases("Truthy\n4 = 2*2\n9 = 3*3\n\nFalsy\n5\n7", "taken for a comment"),
            "4 > true; 9 > true; 5 > false; 7 > false");
}

}  // namespace
}  // namespace golfjudge::test::tables

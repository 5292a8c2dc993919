#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableRoles, TrustsAColumnThatTheEarlierOnesDoNotSettle) {
  EXPECT_EQ(sure_cases("a  b  c\n2  2  4\n2  3  6\n5  1  5\n0  1  0"),
            "2 & 2 > 4; 2 & 3 > 6; 5 & 1 > 5; 0 & 1 > 0");
  doubted_cases("a  b  c\n1  2  4\n2  3  6\n5  1  5", "all taken for inputs");
}

TEST(TableRoles, ReadsAnAnswerInSeveralColumns) {
  EXPECT_EQ(doubted_cases("w  h  Area  Girth\n2  3  6  10\n1  1  1  4", "several parts"),
            "2 & 3 > [6, 10]; 1 & 1 > [1, 4]");
  EXPECT_EQ(cases_of(only_table("7  3  1\n9  4  1", {.columns = "in,out,out"})),
            "7 > [3, 1]; 9 > [4, 1]");
}

TEST(TableRoles, ReadsATitledTableOverMuchElse) {
  EXPECT_EQ(cases_of(only_table("input output\n1     1/2   0.5\n2     1/3   0.3\n3     1/4   "
                                "0.2\n\nSee\nA0001\nA0002\nA0003\nA0004\nA0005")),
            R"(1 > "1/2"; 2 > "1/3"; 3 > "1/4")");
}

TEST(TableRoles, TakesTheFirstColumnForTheAnswerIfToldTo) {
  EXPECT_EQ(doubted_cases("The first column is the result.\n\n2 | [4, 4]\n1 | [7]", "first column"),
            "[4, 4] > 2; [7] > 1");
  sure_cases("The input is on the left, the output on the right.\n\n2 | [4, 4]\n1 | [7]");
}

TEST(TableRoles, TakesTheSignOfAComparisonForItsAnswer) {
  EXPECT_EQ(doubted_cases("1.2 < 1.10\n2.0 > 1.9\n3.1 = 3.1", "sign"),
            R"(1.2 & 1.10 > "<"; 2.0 & 1.9 > ">"; 3.1 & 3.1 > "=")");
}

TEST(TableRoles, ReadsListsAsRowsUnderTheirNames) {
  EXPECT_EQ(sure_cases("[n, s]\n[1, 1],\n[2, 4],\n[3, 9]"), "1 > 1; 2 > 4; 3 > 9");
}

TEST(TableRoles, SkipsAHeaderOfVariablesAmongTheRows) {
  EXPECT_EQ(sure_cases("[1,2] => 3\n[2,2] => 4\n\n[x,y] => result\n[4,1] => 5"),
            "[1, 2] > 3; [2, 2] > 4; [4, 1] > 5");
}

TEST(TableRoles, ReadsRowsWithACommentPastTheLastBar) {
  EXPECT_EQ(sure_cases("| Input | Output |\n| 1 | 2 | (least)\n| 3 | 6 |\n| 4 | 8 | (even)"),
            "1 > 2; 3 > 6; 4 > 8");
}

TEST(TableRoles, TakesAFirstColumnThatRepeatsForTheAnswers) {
  EXPECT_EQ(doubted_cases("1\t[1]\n1\t[2]\n2\t[1, 2]\n2\t[3, 4]\n2\t[5, 6]", "come again"),
            "[1] > 1; [2] > 1; [1, 2] > 2; [3, 4] > 2; [5, 6] > 2");
}

}  // namespace
}  // namespace golfjudge::test::tables

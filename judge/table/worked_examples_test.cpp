#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableWorkedExamples, PrefersLabelsToTheStepsBetweenThem) {
  EXPECT_EQ(doubted_cases("Input: 12\n\na = 1\nb = 2\nc = 3\nd = 4\nOutput: 3\n\nInput: 40\n\ne = "
                          "4\nf = 0\ng = 5\nh = 6\nOutput: 4",
                          "only part"),
            "12 > 3; 40 > 4");
}

TEST(TableWorkedExamples, LeavesOutArrowsOfAnotherKind) {
  EXPECT_EQ(
      cases_of(only_table(
          "ab -> 1\n\n1 + 2 = 3\nodd => good\n\nbb -> 0\n\n2 + 2 = 4\neven => bad\n\nc -> 1")),
      R"("ab" > 1; "bb" > 0; "c" > 1)");
  EXPECT_EQ(sure_cases("a ⇒ a -> T\na ⇔ b -> F\nb -> F"),
            R"("a ⇒ a" > "T"; "a ⇔ b" > "F"; "b" > "F")");
}

TEST(TableWorkedExamples, EndsTheTestsAtAWorkedExample) {
  EXPECT_EQ(cases_of(only_table("Test cases\n4 -> 2\n9 -> 3\n\nWorked example\n16 -> 8 -> 4")),
            "4 > 2; 9 > 3");
}

TEST(TableWorkedExamples, SkipsWorkingUnderAnAnswer) {
  EXPECT_EQ(cases_of(only_table("Input: 3\nOutput: 2\n(4 > 3)\n\nInput: 8\nOutput: 3\n(9 > 8)")),
            "3 > 2; 8 > 3");
  EXPECT_EQ(cases_of(only_table("Given the input 2, print:\n\n1\n4\n\n1*1=1\n2*2=4")),
            "2 > [1, 4]");
}

TEST(TableWorkedExamples, SkipsFormulasAfterTheCasesInSilence) {
  EXPECT_EQ(
      sure_cases("1 -> 2\n2 -> 5\n3 -> 10\nThis is how it is worked out:\n\ny = pow(x, 2) + 1"),
      "1 > 2; 2 > 5; 3 > 10");
}

TEST(TableWorkedExamples, ReadsMoreFormsOfSentence) {
  EXPECT_EQ(sure_cases("For n = 4, the output is k = 2.\nFor n = 9, the output is k = 3."),
            "4 > 2; 9 > 3");
  EXPECT_EQ(sure_cases("For 4, the output is 2.5, as you can see.\nFor 9, the output is 3."),
            "4 > 2.5; 9 > 3");
  EXPECT_EQ(sure_cases("Example with w = 2, h = 1:\n\n**\nExample with w = 1, h = 2\n\n*\n*"),
            R"(2 & 1 > "**"; 1 & 2 > "*\n*")");
}

TEST(TableWorkedExamples, ReadsNamesOnOneLine) {
  EXPECT_EQ(sure_cases("n=2, result = [1, 2]\nn=1, result = [1]"), "2 > [1, 2]; 1 > [1]");
  EXPECT_EQ(doubted_cases("n = 2. Mean = 3\nn = 4. Mean = 5.", "Mean"), "2 > 3; 4 > 5");
}

TEST(TableWorkedExamples, TrustsOneCaseUnderBothLabels) {
  EXPECT_EQ(sure_cases("Input: ab\nOutput:\n+--+\n|ab|"), R"("ab" > "+--+\n|ab|")");
  doubted_cases("Input: integer\nOutput: its square", "only one case");
}

TEST(TableWorkedExamples, WarnsWhereOnlyTheExampleCouldBeRead) {
  doubted_cases("Example\nInput: 3\nOutput: 9\n\nTest cases\n4 and 16, 5 and 25",
                "in that section");
}

TEST(TableWorkedExamples, WarnsOfAnExampleUnlessATestRepeatsIt) {
  doubted_cases("Example\nInput: xy\nOutput: yx\n\nTest cases\nab -> ba\ncd -> dc", "outside");
  sure_cases("Example\nInput: 12\nOutput: 21\n\nTest cases\n12 -> 21\n34 -> 43");
}

TEST(TableWorkedExamples, WarnsOfAnswersThatAreJustExamples) {
  doubted_cases("These are just examples of what you get.\n\n1 -> 4\n2 -> 7", "other answers");
}

}  // namespace
}  // namespace golfjudge::test::tables

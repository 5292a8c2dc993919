#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableContext, WarnsWhereTheAnswersAreOnlyExamples) {
  for (const char* block : {"Here is one possible output for each.\n\n4 -> [1, 3]\n6 -> [2, 4]",
                            "4 -> [1, 3]\n6 -> [2, 4]\nYour answers may differ from these.",
                            "Input: 4\nPossible output: [1, 3]\nInput: 6\nPossible output: [2, 4]"})
    EXPECT_EQ(doubted_cases(block, "other answers"), "4 > [1, 3]; 6 > [2, 4]");
  EXPECT_EQ(sure_cases("These are all possible outputs.\n\n0 -> 1\n1 -> 0"), "0 > 1; 1 > 0");
}

TEST(TableContext, WarnsOfNumbersThatNothingCallsASequence) {
  doubted_cases("The characters of the word have these values:\n\n103, 111, 108, 102, 115",
                "do not call it one");
  doubted_cases("The first terms are 2-indexed:\n\n3, 5, 8, 9, 14", "counted from");
  sure_cases("The first terms are these:\n\n3, 5, 8, 9, 14");
}

TEST(TableContext, WarnsOfPairsThatMayBeOnlyInputs) {
  doubted_cases("8, -3\n2, 5\n11, 4\n-6, 1", "second of each pair");
  EXPECT_EQ(sure_cases("1, 1\n2, 4\n3, 9\n5, 25"), "1 > 1; 2 > 4; 3 > 9; 5 > 25");
}

TEST(TableContext, WarnsOfSpacesAndPicturesThatWereLost) {
  doubted_cases("Input: 1\nOutput: a\nInput: 2\nOutput (one leading space):  a", "spaces around");
  doubted_cases("[1, 2]\n\nA kite\nhttp://a.example/1.png\n\n[3]\n\nA boat\nhttp://a.example/2.png",
                "picture");
}

TEST(TableContext, WarnsOfALabelledCaseOutsideTheTests) {
  doubted_cases("Input:\n[1, 2]\nOutput:\n3\n\nMore examples:\n\nf(4, 5) = 9\nf(1, 1) = 2",
                "outside");
}

TEST(TableContext, TakesOffTheMarkOfAFootnote) {
  EXPECT_EQ(
      doubted_cases("1 -> 1\n0 -> 0*\n2 -> 4\n* You may also print this with a sign.", "footnote"),
      "1 > 1; 0 > 0; 2 > 4");
}

TEST(TableContext, KeepsTheCasesPastALateWordOnIndexing) {
  EXPECT_EQ(sure_cases("[5] -> 0\nThat is 0-based, as you can see.\n[1, 5] -> 1"),
            "[5] > 0; [1, 5] > 1");
}

}  // namespace
}  // namespace golfjudge::test::tables

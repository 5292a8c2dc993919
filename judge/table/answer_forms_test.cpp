#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableAnswerForms, TakesOffAUnitThatEveryAnswerHas) {
  EXPECT_EQ(doubted_cases("1 -> 1 metre\n2 -> 40 Metres\n3 -> 9metres", "unit"),
            "1 > 1; 2 > 40; 3 > 9");
  EXPECT_EQ(doubted_cases("1 -> 5%\n2 -> 10%", "as part of them"), R"(1 > "5%"; 2 > "10%")");
  EXPECT_EQ(sure_cases("1 -> 1 day\n9 -> 1 week"), R"(1 > "1 day"; 9 > "1 week")");
}

TEST(TableAnswerForms, TakesOffWorkingBeforeAnArrow) {
  EXPECT_EQ(doubted_cases("Input: 4\nOutput: 4 (itself) + 1 → 5\n\nInput: 7\nOutput: 7 + 1 → 8",
                          "working"),
            "4 > 5; 7 > 8");
}

TEST(TableAnswerForms, TakesOffAListThatExplainsEachNumber) {
  EXPECT_EQ(doubted_cases("2 -> 1 [2]\n6 -> 2 [2, 3]\n30 -> 3 [2, 3, 5]", "comment"),
            "2 > 1; 6 > 2; 30 > 3");
}

TEST(TableAnswerForms, WarnsOfTiedAnswersThatMayBeChoices) {
  doubted_cases("\"xx\" -> \"x\"\n\"xyxy\" -> \"xy\", \"yx\"", "commas may part");
  sure_cases("\"x\" -> \"x\"\n\"xyz\" -> \"xy\", \"z\"");
}

TEST(TableAnswerForms, KeepsPhrasesWholeInNestedLists) {
  EXPECT_EQ(sure_cases("1 -> [[red fox, owl]]\n2 -> [[elk, owl]]"),
            R"(1 > [["red fox", "owl"]]; 2 > [["elk", "owl"]])");
}

TEST(TableAnswerForms, ReadsAnotherWordInBrackets) {
  EXPECT_EQ(sure_cases("10 -> A (or a)\n27 -> 1B\n28 -> 1C"),
            R"(10 > "A" or "a"; 27 > "1B"; 28 > "1C")");
}

TEST(TableAnswerForms, TakesOffShortCommentsOnWords) {
  EXPECT_EQ(doubted_cases("1 -> K\n2 -> M\n3 -> P (x=2)", "comment"),
            R"(1 > "K"; 2 > "M"; 3 > "P")");
  EXPECT_EQ(doubted_cases("L (left) -> 1\nR (right) -> 2\nLR -> 3", "comment"),
            R"("L" > 1; "R" > 2; "LR" > 3)");
}

TEST(TableAnswerForms, LeavesTheSignsOfAFormulaAlone) {
  sure_cases("1 -> a / b + c\n2 -> a * a / b");
  sure_cases("1 -> a - (-b)\n2 -> a / (b + c)");
  sure_cases("1 -> [a | b]\n2 -> [b | [a | c]]");
}

TEST(TableAnswerForms, ReadsACommentThatSaysTheAnswerIsEmpty) {
  EXPECT_EQ(sure_cases("Input: ab\nOutput: b\nInput: a\nOutput:  <- empty string"),
            R"("ab" > "b"; "a" > "")");
}

TEST(TableAnswerForms, TakesNamedPartsForAList) {
  EXPECT_EQ(doubted_cases("[7, 2] -> q = 3, r = 1\n[9, 3] -> r = 0, q = 3", "names in each answer"),
            "[7, 2] > [3, 1]; [9, 3] > [3, 0]");
}

TEST(TableAnswerForms, SkipsRowsThatOnlyDescribeACase) {
  EXPECT_EQ(doubted_cases("2, 3 -> 8\n3, 2 -> 9\n5, 1 -> 5\nx, 0 -> 1", "only describes"),
            "2 & 3 > 8; 3 & 2 > 9; 5 & 1 > 5");
  EXPECT_EQ(doubted_cases("1 -> 2\n2 -> 4\n3 -> 6\n0 -> any positive number", "no whole answer"),
            "1 > 2; 2 > 4; 3 > 6");
}

TEST(TableAnswerForms, ListsChoicesWhereTheWordsSaySo) {
  EXPECT_EQ(
      doubted_cases("These are all the possible outputs:\n\n4 -> [2, 2]\n12 -> [3, 4] | [2, 6]",
                    "taken for a right answer"),
      "4 > [2, 2]; 12 > [3, 4] or [2, 6]");
}

}  // namespace
}  // namespace golfjudge::test::tables

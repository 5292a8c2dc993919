#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableLabels, ReadsAVerbBetweenAnInputAndItsAnswer) {
  EXPECT_EQ(cases_of(only_table("1 2\n3 4\n\nmaps to:\n\n4 3\n2 1\n\n5\n\nmaps to:\n\n5")),
            "[[1, 2], [3, 4]] > [[4, 3], [2, 1]]; [[5]] > [[5]]");
}

TEST(TableLabels, LeavesOutACaptionAfterALabel) {
  EXPECT_EQ(sure_cases(
                "Input 1: The plain one\n\n[1]\nOutput: 1\nInput 2: With a zero\n\n[0]\nOutput: 0"),
            "[1] > 1; [0] > 0");
  EXPECT_EQ(sure_cases("input: #Empty list\n[]\noutput: 0\ninput: #One item\n[4]\noutput: 4"),
            "[] > 0; [4] > 4");
}

TEST(TableLabels, ReadsPicturesAfterOrAndPastBlankLines) {
  EXPECT_EQ(sure_cases("Input: 2\nOutput:\n/.\n./\nor\n\n./\n/.\n\nInput: 1\nOutput:\n/"),
            R"(2 > "/.\n./" or "./\n/."; 1 > "/")");
  EXPECT_EQ(doubted_cases("Input: 1\nOutput:\n*\nInput: 2\nOutput:\n *\n* *\n\n *", "blank line"),
            R"(1 > "*"; 2 > " *\n* *\n\n *")");
}

TEST(TableLabels, ReadsAFirstInputWithNoLabel) {
  EXPECT_EQ(doubted_cases("Tests\nab\nOut:\nba\nIn:\ncd\nOut:\ndc", "no label"),
            R"("ab" > "ba"; "cd" > "dc")");
}

TEST(TableVerdicts, ReadsLongHeadingsAndStopsAtOpenCases) {
  EXPECT_EQ(sure_cases("Expected output: Valid\n2\n4\n\nExpected output: Invalid\n1\n3"),
            "2 > true; 4 > true; 1 > false; 3 > false");
  EXPECT_EQ(cases_of(only_table("Truthy\n2\n4\nFalsy\n1\n3\nDon't care\n0")),
            "2 > true; 4 > true; 1 > false; 3 > false");
}

TEST(TableHeadings, ReadsOneHeadingThatPromisesAnAnswer) {
  EXPECT_EQ(doubted_cases("Given the integers 2 and 3, output:\n\n###\n###", "only one"),
            R"(2 & 3 > "###\n###")");
}

TEST(TableHeadings, LeavesOutARemarkAfterAnInput) {
  EXPECT_EQ(sure_cases("n = 1  <- the smallest\n#\n\nn = 2\n##\n##"), R"(1 > "#"; 2 > "##\n##")");
}

TEST(TableHeadings, ReadsInputsThatABrowserJoinedToTheAnswerAbove) {
  EXPECT_EQ(doubted_cases("ab\n\n+--+\n|ab|\nc\n\n+-+\n|c|\nxyz\n\n+---+\n|xyz|", "nothing marks"),
            R"("ab" > "+--+\n|ab|"; "c" > "+-+\n|c|"; "xyz" > "+---+\n|xyz|")");
}

TEST(TableLabels, ReadsALabelAfterARemarkAndSkipsSteps) {
  EXPECT_EQ(sure_cases("(in hex) Input:\nff\nOutput: 255\nInput:\n0a\nOutput: 10"),
            R"("ff" > 255; "0a" > 10)");
  EXPECT_EQ(
      doubted_cases("Input:\n6\n6 -> 110\nOutput: 2\nInput:\n4\n4 -> 100\nOutput: 1", "only part"),
      "6 > 2; 4 > 1");
}

TEST(TableLabels, ReadsAnAnswerNamedByItsInputs) {
  EXPECT_EQ(doubted_cases("A = [1]\nB = [2]\nA + B = [3]\n\nA = [0]\nB = [5]\nA + B = [5]",
                          "taken for the answer"),
            "[1] & [2] > [3]; [0] & [5] > [5]");
}

TEST(TableHeadings, ReadsCharactersPipesAndNumberedExamples) {
  EXPECT_EQ(sure_cases("%:\n%%\n%%\n\n@:\n@@\n@@"), R"("%" > "%%\n%%"; "@" > "@@\n@@")");
  EXPECT_EQ(sure_cases("$ echo 3 | ./twice\n6\n$ echo 4 | ./twice\n8"), "3 > 6; 4 > 8");
  EXPECT_EQ(sure_cases("Ex. 1: For x=3, the output is 6\nEx. 2: For x=4, the output is 8"),
            "3 > 6; 4 > 8");
}

TEST(TableHeadings, BelievesThatTheFirstLineIsTheInput) {
  EXPECT_EQ(cases_of(only_table(
                "In each of these the first line is the input.\n\nab\na\nb\n\ncde\nc\nd\ne")),
            R"("ab" > "a\nb"; "cde" > "c\nd\ne")");
}

TEST(TableVerdicts, ReadsListsUnderACaptionAndItsDenial) {
  EXPECT_EQ(doubted_cases("These words are tidy:\n\nab\ncd\n\nAnd these are not tidy:\n\nba\ndc",
                          "false cases"),
            R"("ab" > true; "cd" > true; "ba" > false; "dc" > false)");
}

TEST(TableHeadings, ReadsParagraphsAsAFormatLineNamesThem) {
  EXPECT_EQ(sure_cases("Format: left, right, output\n\nx - 1\nx\n-1\n\nx\n2 - y\ny\n\nz\nz\nw"),
            R"("x - 1" & "x" > "-1"; "x" & "2 - y" > "y"; "z" & "z" > "w")");
}

TEST(TableHeadings, EndsAnAnswerAtItsFullStop) {
  EXPECT_EQ(sure_cases("For 2, the answer is 1/2. That is one of the two.\nFor 3, the answer is "
                       "1/3. It is less."),
            R"(2 > "1/2"; 3 > "1/3")");
}

TEST(TableVerdicts, LeavesOutTheInputsGivenAgainAsLists) {
  EXPECT_EQ(cases_of(only_table("Truthy:\n\n1\n12\n123\nFalsy:\n\n2\n21\n213\n\nAs lists:\n\n[[1], "
                                "[1, 2]]\n[[2], [2, 1]]")),
            "1 > true; 12 > true; 123 > true; 2 > false; 21 > false; 213 > false");
}

TEST(TableHeadings, ReadsALoneCallOrNumberOverAPicture) {
  EXPECT_EQ(doubted_cases(">>> box(2)\n##\n##", "only one"), R"(2 > "##\n##")");
  EXPECT_EQ(doubted_cases("2\n\n##\n##", "only one"), R"(2 > "##\n##")");
}

}  // namespace
}  // namespace golfjudge::test::tables

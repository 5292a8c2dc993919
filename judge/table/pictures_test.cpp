#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TablePictures, ReadsATableOfTwoInputs) {
  EXPECT_EQ(
      doubted_cases("a\\b| 1 2 3\n---+------\n 1 | 1 . .\n 2 | 2 4\n 3 | 3 6 9", "down the side"),
      "1 & 1 > 1; 2 & 1 > 2; 2 & 2 > 4; 3 & 1 > 3; 3 & 2 > 6; 3 & 3 > 9");
}

TEST(TablePictures, ReadsRulesWithAnotherLineBetweenTheCases) {
  EXPECT_EQ(sure_cases("ab\ncd\n--\n4\n=====\n\nx\n--\n1\n=====\n\np\nq\n--\n2\n====="),
            R"("ab\ncd" > 4; "x" > 1; "p\nq" > 2)");
}

TEST(TablePictures, ReadsPicturesSideBySideWithNoTitles) {
  EXPECT_EQ(
      doubted_cases("#.   .#\n..   ..\n\n.#   #.\n##   ##\n\n..   ..\n#.   .#", "left of each"),
      R"("#.\n.." > ".#\n.."; ".#\n##" > "#.\n##"; "..\n#." > "..\n.#")");
}

TEST(TablePictures, ReadsAValueUnderEachPicture) {
  EXPECT_EQ(doubted_cases("o-o\n|\n\n2\no\n|\no\n\n1\no-o\no-o\n\n4", "nothing marks"),
            R"("o-o\n|" > 2; "o\n|\no" > 1; "o-o\no-o" > 4)");
}

TEST(TablePictures, KeepsARegularLayoutThatRaisesASecondDoubt) {
  EXPECT_EQ(doubted_cases("a\nb\n\nc / d\nd / c\n\ne\nf\n\ng\nh", "nothing marks"),
            R"("a" > "b"; "c / d" > "d / c"; "e" > "f"; "g" > "h")");
}

TEST(TablePictures, KeepsLettersAtTheMarginPastABlankLine) {
  EXPECT_EQ(doubted_cases("Input: a\nOutput:\na\nInput: b c\nOutput:\n  b\nb b\n\nc  c\n c",
                          "blank line"),
            R"("a" > "a"; "b c" > "  b\nb b\n\nc  c\n c")");
}

TEST(TablePictures, ReadsANumberBesideAMatrix) {
  EXPECT_EQ(
      sure_cases("Input:\n2, [1 2]\n   [3 4]\nOutput: 5\nInput:\n3, [5 6]\n   [7 8]\nOutput: 6"),
      "2 & [[1, 2], [3, 4]] > 5; 3 & [[5, 6], [7, 8]] > 6");
}

TEST(TablePictures, ReadsAGridOfTermsByTheirCount) {
  EXPECT_TRUE(read_tables("The first 10 terms:\n\n3 1 4 1 5\n9 2 6 5 3", {}).at(0).is_sequence);
}

TEST(TablePictures, ReadsAColumnOfPicturesAsAWhole) {
  EXPECT_EQ(sure_cases("n=2\n12\n21\n\nn=5\n12345\n54321"), R"(2 > "12\n21"; 5 > "12345\n54321")");
  EXPECT_EQ(sure_cases("n=1\n[ 1 ]\n[ 1 ]\n\nn=3\n[ [ [ 3 ] ] ]\n[     3     ]"),
            R"(1 > "[ 1 ]\n[ 1 ]"; 3 > "[ [ [ 3 ] ] ]\n[     3     ]")");
}

TEST(TablePictures, OffersTwoLongLinesAsTwoInputs) {
  std::string block;
  for (const char* digit : {"1", "2", "3", "4"})
    block += std::string("abcabcabc") + digit + "\ncbacbacbaa\n" + digit + "\n\n";
  EXPECT_EQ(read_tables(block, {}).size(), 2U);
}

TEST(TablePictures, TrustsAMatrixUnderALegend) {
  EXPECT_EQ(sure_cases("size\noutput\n\n1\n1\n\n2\n1 0\n0 1"), "1 > [[1]]; 2 > [[1, 0], [0, 1]]");
}

}  // namespace
}  // namespace golfjudge::test::tables

#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableColumns, HaveOneTypeEach) {
  EXPECT_EQ(sure_cases("abc -> 1\n123 -> 1, 12"), R"("abc" > [1]; "123" > [1, 12])");
  EXPECT_EQ(sure_cases("ab -> <empty>\n   -> c"), R"("ab" > ""; "" > "c")");
  EXPECT_EQ(sure_cases("1 -> a(b)\n2 -> (1+2)"), R"t(1 > "a(b)"; 2 > "(1+2)")t");
  EXPECT_EQ(sure_cases("(()()) -> 1\n() -> 0"), R"x("(()())" > 1; "()" > 0)x");
  EXPECT_EQ(sure_cases("1 -> (empty)\n6 -> 2 3"), "1 > []; 6 > [2, 3]");
}

TEST(TableColumns, EmptyBracesAmongMapsAreMaps) {
  EXPECT_EQ(sure_cases("{\"a\": {}, \"b\": []} -> 1\n{} -> 0"),
            R"({"a": {}, "b": []} > 1; {} > 0)");
  EXPECT_EQ(sure_cases("{1, {}} -> 1\n{} -> 0"), "[1, []] > 1; [] > 0");
}

TEST(TableColumns, PaddedDigitsBesideAnEmptyCellAreStrings) {
  EXPECT_EQ(sure_cases("(empty) -> 0\n0011 -> 2\n101 -> 3"), R"("" > 0; "0011" > 2; "101" > 3)");
}

TEST(TableColumns, OneRowThatMakesListsOfManyNumbersDrawsAWarning) {
  EXPECT_THAT(
      doubted_cases("1 -> 3\n2 -> 6\n3 -> 9\n4 -> 12\n5 -> 15\n1, 2, 4 -> 7", "list of one"),
      ::testing::StartsWith("[1] > 3; "));
}

TEST(TableColumns, KeepSpellings) {
  EXPECT_EQ(sure_cases("0110 -> 1.50\n−3 -> 123456789012345678901234567890"),
            "0110 > 1.50; -3 > 123456789012345678901234567890");
}

TEST(TableColumns, ReadQuotesOfAnyKind) {
  EXPECT_EQ(sure_cases("'a b' -> “c”\n\"#{x}\\n\" -> ‘’"), R"("a b" > "c"; "#{x}\n" > "")");
  EXPECT_EQ(sure_cases("\"a\" -> 1\n\"say \"hi\"\" -> 2"), R"("a" > 1; "say \"hi\"" > 2)");
  EXPECT_EQ(sure_cases("it's -> 1\ndon't -> 2"), R"("it's" > 1; "don't" > 2)");
}

TEST(TableColumns, ReadMatricesAndPhrasesInBrackets) {
  EXPECT_EQ(sure_cases("[1 2; 3 4] -> [ice cream, tea]\n[5 6; 7 8] -> [jam]"),
            R"([[1, 2], [3, 4]] > ["ice cream", "tea"]; [[5, 6], [7, 8]] > ["jam"])");
  EXPECT_EQ(sure_cases("In:\n010\n111\nOut: 4\n\nIn:\n11\n10\nOut: 3"),
            R"("010\n111" > 4; "11\n10" > 3)");
}

TEST(TableInputs, AreSeveralOnlyIfEveryCaseHasAsMany) {
  for (const char* block :
       {"3, 4 -> 7\n1, 1 -> 2", "3 4 -> 7\n1 1 -> 2", "f(3, 4) = 7\nf(1, 1) = 2",
        "(3,4) -> 7\n(1,1) -> 2", "a = 3, b = 4: 7\na = 1, b = 1: 2", "3 + 4 = 7\n1 + 1 = 2",
        "1. 3, 4 -> 7\n2. 1, 1 -> 2", "3, b = 4 -> c = 7\n1, b = 1 -> c = 2",
        "a = 3, b = 4. Output: 7\na = 1, b = 1. Output: 2",
        "In:\n  a = 3\n  b = 4\nOut: 7\nIn:\n  a = 1\n  b = 1\nOut: 2"})
    EXPECT_EQ(sure_cases(block), "3 & 4 > 7; 1 & 1 > 2") << block;
  EXPECT_EQ(sure_cases("1,2 3,4 -> 7\n0,0 1,1 -> 1"), "[1, 2] & [3, 4] > 7; [0, 0] & [1, 1] > 1");
  EXPECT_EQ(sure_cases("n=2, [1, 2] -> 3\nn=1, [4] -> 4"), "2 & [1, 2] > 3; 1 & [4] > 4");
  EXPECT_EQ(sure_cases("3, 4 -> 7\n1 -> 1"), "[3, 4] > 7; [1] > 1");
  EXPECT_EQ(sure_cases("1 2 3, 4 -> 7\n5, 6 -> 1"), "[1, 2, 3] & 4 > 7; [5] & 6 > 1");
  EXPECT_EQ(sure_cases("Hello, World! -> 2\nWell, then so -> 3"),
            R"("Hello, World!" > 2; "Well, then so" > 3)");
  EXPECT_EQ(doubted_cases("[1], 2 -> 3\n[4] -> 4", "may be several"), "[[1], 2] > 3; [[4]] > 4");
}

TEST(TableInputs, KeepTheirText) {
  const Table table = only_table("f([1,2], 3) -> \"a b\"  // why\nf([], 0) -> \"\"");
  EXPECT_EQ(table.cases[0].input_text, "[1,2], 3");
  EXPECT_EQ(table.cases[0].output_text, "a b");
}

TEST(TableAnswers, LoseTheirComments) {
  for (const std::string note :
       {" (since 1+1)", "  # a -> b", " // why", "   the least", " <- note", " = 1+1"})
    EXPECT_EQ(sure_cases("1 -> 2" + note + "\n3 -> 4\n5 -> 6"), "1 > 2; 3 > 4; 5 > 6") << note;
  EXPECT_EQ(sure_cases("a -> b  // why not\nc -> #d"), R"("a" > "b"; "c" > "#d")");
  EXPECT_EQ(doubted_cases("a -> b (c)\nd -> e", "may be a comment"),
            R"x("a" > "b (c)"; "d" > "e")x");
}

TEST(TableAnswers, MayHaveAlternatives) {
  EXPECT_EQ(sure_cases("1 -> [1] or [2]\n2 -> [3]"), "1 > [1] or [2]; 2 > [3]");
  EXPECT_EQ(sure_cases("1 -> 3.3 / 3.33 / etc.\n2 -> 4.5"), "1 > 3.3 or 3.33; 2 > 4.5");
  EXPECT_EQ(doubted_cases("1 -> 1 / 2\n2 -> 1 / 3", "one answer"), R"(1 > "1 / 2"; 2 > "1 / 3")");
  EXPECT_EQ(doubted_cases("1 -> tea or jam\n2 -> ice cream", "one answer"),
            R"(1 > "tea or jam"; 2 > "ice cream")");
}

TEST(TableAnswers, MayHaveAlternativesInBracketsOrOnLines) {
  EXPECT_EQ(sure_cases("1 -> 2 (or 3)\n4 -> 5"), "1 > 2 or 3; 4 > 5");
  EXPECT_EQ(sure_cases("In: 1\nOut: [2]\n  or [3]\nIn: 4\nOut: [5]"), "1 > [2] or [3]; 4 > [5]");
  EXPECT_EQ(sure_cases("In: 1\nOut:\n*.\n..\nor\n..\n.*\nIn: 0\nOut:\n.."),
            R"(1 > "*.\n.." or "..\n.*"; 0 > "..")");
  EXPECT_EQ(doubted_cases("1 -> a | b\n2 -> c", "| may part"), R"(1 > "a | b"; 2 > "c")");
}

TEST(TableAnswers, LoseTheirWorking) {
  EXPECT_EQ(sure_cases("1 -> 2 (1+1)\n3 -> 4. It is even."), "1 > 2; 3 > 4");
  EXPECT_EQ(sure_cases("1 -> a (first)\n2 -> b\n3 -> c\n4 -> d"),
            R"(1 > "a"; 2 > "b"; 3 > "c"; 4 > "d")");
  EXPECT_EQ(doubted_cases("2 -> 2*2 = 4\n3 -> 3*3 = 9", "working"), "2 > 4; 3 > 9");
  EXPECT_EQ(doubted_cases("2 -> 1/2 (0.5)\n4 -> 1/4 (0.25)", "may be a comment"),
            R"x(2 > "1/2 (0.5)"; 4 > "1/4 (0.25)")x");
  EXPECT_EQ(doubted_cases("In: 0\nOut: The output is to be left empty\nIn: 1\nOut: a", "describe"),
            R"(0 > "The output is to be left empty"; 1 > "a")");
}

TEST(TableInputs, LoseWhatOnlySurroundsThem) {
  for (const char* block : {"f(1); -> 2\nf(3); -> 4\nf(5); -> 6", "f 1 = 2\nf 3 = 4\nf 5 = 6",
                            "- 1 -> 2\n- 3 -> 4\n- 5 -> 6", "1 -> 2\n3 -> 4\n5 (2^2+1) -> 6"})
    EXPECT_EQ(sure_cases(block), "1 > 2; 3 > 4; 5 > 6") << block;
  EXPECT_EQ(doubted_cases("1 km 2 -> 3\n4 km 5 -> 9\n0 km 0 -> 0", "left out"),
            "1 & 2 > 3; 4 & 5 > 9; 0 & 0 > 0");
}

TEST(TableAnswers, TurnWordsForTruthIntoBooleans) {
  EXPECT_EQ(sure_cases("1 -> Truthy\n2 -> falsey\n3 -> falsy (odd)"),
            "1 > true; 2 > false; 3 > false");
  EXPECT_EQ(sure_cases("1 -> \"truthy\"\n2 -> \"falsy\""), R"(1 > "truthy"; 2 > "falsy")");
}

TEST(TableAnswers, ThatCannotBeCheckedAreSkippedAloud) {
  for (const std::string answer : {"undefined", "[1, 2, ...]", "N/A", "https://example.com/a.png"})
    EXPECT_EQ(doubted_cases("0 -> " + answer + "\n1 -> [1]\n2 -> [2]", "line 1: skipped"),
              "1 > [1]; 2 > [2]");
}

TEST(TableAnswers, ThatMayMeanSomethingElseAreDoubted) {
  EXPECT_EQ(doubted_cases("2 -> 1.414...\n4 -> 2", "approximate"), "2 > 1.414; 4 > 2");
  EXPECT_EQ(doubted_cases("1 -> 0.5\n3 -> 1,5", "decimal point"), "1 > [0.5]; 3 > [1, 5]");
  EXPECT_EQ(doubted_cases("In: 1\nOut:\n*\nIn: 2\nOut:\n*\n**\nEnjoy!", "left out"),
            R"(1 > "*"; 2 > "*\n**")");
  EXPECT_EQ(doubted_cases("1 -> 1 (odd)\n2 -> 2 (even)", "each answer is its input"),
            "1 > 1; 2 > 2");
  EXPECT_EQ(doubted_cases("1 -> 555 (123) 4567\n2 -> 1 (2) 3", "may be text"),
            "1 > [555, [123], 4567]; 2 > [1, [2], 3]");
  EXPECT_EQ(doubted_cases("\"C:\\new\" -> 1\n\"D:\\docs\" -> 2", "line 1: a backslash"),
            R"("C:\new" > 1; "D:\\docs" > 2)");
  EXPECT_EQ(doubted_cases("1 -> 5\n2 -> 1,024", "thousands"), "1 > 5; 2 > 1024");
  EXPECT_EQ(doubted_cases("1 -> a, b\n2 -> c, d, e", "as lists"),
            R"(1 > ["a", "b"]; 2 > ["c", "d", "e"])");
  EXPECT_EQ(doubted_cases("1 -> [1]\n2 -> [2]\n3 -> stuck", "line 3: read as text"),
            R"(1 > [1]; 2 > [2]; 3 > "stuck")");
}

TEST(TableColumns, SplitsListsAtAnOperator) {
  EXPECT_EQ(sure_cases("[1,2]+[3] = [4,2]\n[0]+[5] = [5]"),
            "[1, 2] & [3] > [4, 2]; [0] & [5] > [5]");
}

TEST(TableColumns, ReadsAListInAConstructor) {
  EXPECT_EQ(sure_cases("6 -> set([2, 3])\n1 -> set()"), "6 > [2, 3]; 1 > []");
}

TEST(TableColumns, OffersANumberUnderAGridAsAnInputOfItsOwn) {
  const auto tables =
      read_tables("Input:\n1 2\n3 4\n2\nOutput: 7\nInput:\n1 2\n3 4\n5 6\n1\nOutput: 3", {});
  ASSERT_EQ(tables.size(), 2U);
  EXPECT_EQ(cases_of(tables[0]), "[[1, 2], [3, 4]] & 2 > 7; [[1, 2], [3, 4], [5, 6]] & 1 > 3");
}

TEST(TableColumns, DoubtsWhatMayBeShorthand) {
  doubted_cases("4 -> 64\n1, 2, 3 -> 6\n2, 2, 5 -> 20\n3, 1, 1 -> 3", "list of one");
  doubted_cases("1 -> 90%\n2 -> 180%", "as part of them");
  doubted_cases("g(1)(2) == 3\ng(1)(2)(4) == 7", "calls 'g'");
  EXPECT_EQ(doubted_cases("n   n^2   digits\n3   9     1\n4   16    2", "left out"),
            "3 > 1; 4 > 2");
}

TEST(TableColumns, KeepsAValueThatLooksLikeAHeadingOrAComment) {
  EXPECT_EQ(sure_cases("Input\n_tests\nOutput\n1\nInput\nab\nOutput\n0"),
            R"("_tests" > 1; "ab" > 0)");
  EXPECT_EQ(sure_cases("n=1:\n#   x\n+---+\n\nn=2:\n+---+\n#   x"),
            R"(1 > "#   x\n+---+"; 2 > "+---+\n#   x")");
}

TEST(TableColumns, WorksOutAFewPowersAmongNumbers) {
  EXPECT_EQ(doubted_cases("5 -> 1\n70 -> 2\n999 -> 3\n10^20 -> 21\n2**10-25 -> 3", "power"),
            "5 > 1; 70 > 2; 999 > 3; 100000000000000000000 > 21; 999 > 3");
  EXPECT_EQ(sure_cases("2^3 -> 8\n3^2 -> 9"), R"("2^3" > 8; "3^2" > 9)");
  doubted_cases("1 -> 1\n2 -> 1\n9^99999 -> 1", "read as text");
}

TEST(TableColumns, ReadsAnswersGivenInWords) {
  EXPECT_EQ(sure_cases("[1] -> 1\n[2, 3] -> Either 2 or 3"), "[1] > 1; [2, 3] > 2 or 3");
  EXPECT_EQ(doubted_cases("1 -> 1\n2 -> 2\n90 -> very long", "no whole answer"), "1 > 1; 2 > 2");
  EXPECT_EQ(sure_cases("ab -> b\na -> (empty string or a space)"), R"("ab" > "b"; "a" > "")");
}

TEST(TableColumns, TakesOffReasonsAndSecondForms) {
  EXPECT_EQ(sure_cases("2 -> Valid\n3 -> Invalid. Odd number"), R"(2 > "Valid"; 3 > "Invalid")");
  EXPECT_EQ(sure_cases("2 -> [2]\n3 -> [3]\n1 -> [] there are no primes in it"),
            "2 > [2]; 3 > [3]; 1 > []");
  EXPECT_EQ(doubted_cases("2 -> 1/2 (0.5)\n4 -> 1/4 (0.25)\n5 -> 1/5 (0.2)", "comment"),
            R"(2 > "1/2"; 4 > "1/4"; 5 > "1/5")");
  EXPECT_EQ(doubted_cases("5 (0b101) -> 2\n8 (0b1000) -> 1", "comment"), "5 > 2; 8 > 1");
}

TEST(TableColumns, SplitsNumberedNamesAndPlaceholders) {
  EXPECT_EQ(sure_cases("Word 1: \"a\", Word 2: \"b\" -> 1\nWord 1: \"c\", Word 2: \"c\" -> 0"),
            R"("a" & "b" > 1; "c" & "c" > 0)");
  EXPECT_EQ(sure_cases("1) [4] -> 4\n2) [] -> 0"), "[4] > 4; [] > 0");
  EXPECT_EQ(cases_of(read_tables("a b -> 2\n<empty string> c -> 1\nde f -> 3", {})[0]),
            R"("a" & "b" > 2; "" & "c" > 1; "de" & "f" > 3)");
}

TEST(TableColumns, ReadsProductsPhrasesAndCommentsOnText) {
  EXPECT_EQ(doubted_cases("23 -> 2x3 = 6\n45 -> 4x5 = 20", "working"), "23 > 6; 45 > 20");
  EXPECT_EQ(doubted_cases("1 -> one cat\n2 -> two cats or 2 cats", "two answers"),
            R"(1 > "one cat"; 2 > "two cats" or "2 cats")");
  EXPECT_EQ(doubted_cases("ab -> 2\ncd   # no vowel -> 0\ne -> 1", "comment"),
            R"("ab" > 2; "cd" > 0; "e" > 1)");
}

TEST(TableColumns, TellsListsFromTextThatLooksLikeThem) {
  EXPECT_EQ(cases_of(only_table("1 -> [1 | []]\n2 -> [2 | [1 | []]]")),
            R"(1 > "[1 | []]"; 2 > "[2 | [1 | []]]")");
  EXPECT_EQ(sure_cases("1 -> nothing\n2 -> 2\n3 -> 3\n5 -> 5\n6 -> 2,3"),
            "1 > []; 2 > [2]; 3 > [3]; 5 > [5]; 6 > [2, 3]");
  EXPECT_EQ(read_tables("a b, a -> 1\nc, d -> 0\ne f g, f -> 1\nh, h -> 1\ni j, k -> 0", {}).size(),
            2U);
}

TEST(TableColumns, ReadsPrefixedNumbersAndSpelledTruths) {
  EXPECT_EQ(doubted_cases("0xFF -> 8\n0b101 -> 2\n7 -> 3", "0x or 0b"), "255 > 8; 5 > 2; 7 > 3");
  EXPECT_EQ(sure_cases("0xA -> 10\n0xFF -> 255"), R"("0xA" > 10; "0xFF" > 255)");
  EXPECT_EQ(sure_cases("2 -> 0b10\n5 -> 0b101"), R"(2 > "0b10"; 5 > "0b101")");
  EXPECT_EQ(sure_cases("0xFF -> 8\nzero -> 2\nsix -> 3"), R"("0xFF" > 8; "zero" > 2; "six" > 3)");
  EXPECT_EQ(sure_cases("[truthy, falsy] -> 1\n[falsy] -> 0"), "[true, false] > 1; [false] > 0");
}

TEST(TableColumns, PartsListsOfPhrasesOnlyAtTheirCommas) {
  EXPECT_EQ(sure_cases("[red fox, owl] -> 2\n[ant, bee, old cat] -> 3"),
            R"(["red fox", "owl"] > 2; ["ant", "bee", "old cat"] > 3)");
}

TEST(TableColumns, KeepsQuotesThatAreData) {
  EXPECT_EQ(sure_cases("a\"b\"c -> 1\nx\"y\"z -> 2\n\"b\" -> 3"),
            R"("a\"b\"c" > 1; "x\"y\"z" > 2; "\"b\"" > 3)");
}

TEST(TableColumns, ReadsControlEscapesAndDoubtsThoseThatStartAWord) {
  EXPECT_EQ(only_table(R"("a\b" -> 1)"
                       "\n"
                       R"("\f\v" -> 2)")
                .cases.at(1)
                .input.at(0)
                .text,
            "\f\v");
  EXPECT_TRUE(
      doubted_cases("\"\\frac{1}{2}\" -> 1\n\"x\" -> 2", "may start a word").ends_with("> 2"));
}

TEST(TableColumns, GivesSmallMatricesTheDepthOfTheOthers) {
  EXPECT_EQ(sure_cases("[1 2; 3 4] -> 10\n[5] -> 5"), "[[1, 2], [3, 4]] > 10; [[5]] > 5");
  EXPECT_EQ(cases_of(only_table("Input:\n1 2\n3 4\nOutput: 10\n\nInput:\n5\n6\n7\nOutput: 18")),
            "[[1, 2], [3, 4]] > 10; [[5], [6], [7]] > 18");
}

TEST(TableColumns, JoinsALongListThatIsWrapped) {
  EXPECT_EQ(
      sure_cases("Input: 2\nOutput: 1, 2\n\nInput: 10\nOutput:\n1, 2, 3, 4, 5, 6, 7, 8,\n9, 10"),
      "2 > [1, 2]; 10 > [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]");
}

TEST(TableColumns, TellsOneInputFromTheListAfterIt) {
  EXPECT_EQ(sure_cases("\"ab\" 1 2 3 -> 6\n\"c\" 4 5 -> 9"),
            R"("ab" & [1, 2, 3] > 6; "c" & [4, 5] > 9)");
  EXPECT_EQ(cases_of(only_table("Input: 3 1 4 1 5\nOutput: 14")), "[3, 1, 4, 1, 5] > 14");
}

TEST(TableColumns, DoubtsNumbersThatHoldSymbols) {
  EXPECT_EQ(doubted_cases("180 -> π\n90 -> π/2", "may stand for a number"),
            R"(180 > "π"; 90 > "π/2")");
}

}  // namespace
}  // namespace golfjudge::test::tables

#include "judge/table/table_testing.hpp"

namespace golfjudge::test::tables {
namespace {

TEST(TableLayouts, ReadsEverySeparatorWithOrWithoutAHeader) {
  for (const std::string mark : {" -> ",  "->",    " --> ",  " => ", " ==> ",         " #=> ",
                                 " <-> ", " → ",   "⇒",      " ⟼ ",  "\u2003→\u2003", " = ",
                                 " == ",  " === ", ": ",     " > ",  " - ",           " | ",
                                 "\t",    "    ",  " gives "}) {
    const std::string rows = join({"1", "-2\n30", "4\n5", "6\n"}, mark);
    EXPECT_EQ(sure_cases(rows), "1 > -2; 30 > 4; 5 > 6") << mark;
    EXPECT_EQ(sure_cases(("Input" + mark).append("Output\n").append(rows)), "1 > -2; 30 > 4; 5 > 6")
        << mark;
  }
}

TEST(TableLayouts, ReadsMixedArrowsAndLeavesThoseInValues) {
  EXPECT_EQ(sure_cases("1 -> 2\n3 => 4\n5 → 6"), "1 > 2; 3 > 4; 5 > 6");
  EXPECT_EQ(sure_cases("\"a -> b\" -> 1\n\"c\" -> 0"), R"("a -> b" > 1; "c" > 0)");
  EXPECT_EQ(sure_cases("p->q -> 1\nr -> 0"), R"("p->q" > 1; "r" > 0)");
  EXPECT_EQ(sure_cases("(( -> ))\n() -> )("), R"x("((" > "))"; "()" > ")(")x");
}

TEST(TableLayouts, ReadsAMarkdownTableAndItsNames) {
  const Table table = only_table(
      "| list | k | Output | Notes |\n|---|:-:|---|---|\n| `[1, 2]` | 1 | `2` | last |\n"
      "| `[]` | 0 | `0` | |\n");
  EXPECT_EQ(cases_of(table), "[1, 2] & 1 > 2; [] & 0 > 0");
  EXPECT_EQ(table.field_names, (std::vector<std::string>{"list", "k"}));
  EXPECT_EQ(table.skipped_lines, (std::vector{1, 2}));
  EXPECT_EQ(table.cases[1].line, 4);
}

TEST(TableLayouts, ReadsWhatASpreadsheetSaves) {
  for (const char* block :
       {"a,Output\n\"[1,2]\",3\n[],0", "\"a\"\t\"Output\"\n\"[1,2]\"\t\"3\"\n\"[]\"\t\"0\"",
        "Output\tInput\n3\t[1,2]\n0\t[]", "Input | Output|\n[1,2] | 3|\n[] | 0|\n||"})
    EXPECT_EQ(cases_of(only_table(block)), "[1, 2] > 3; [] > 0") << block;
}

TEST(TableLayouts, ReadsAlignedColumnsWhoseWidestRowIsTight) {
  EXPECT_EQ(sure_cases("n    a(n)\n1    1\n20   3\n4000 17\n\nOEIS A000000"),
            "1 > 1; 20 > 3; 4000 > 17");
}

TEST(TableLayouts, ReadsSeveralCasesOnALineButDoubtsSteps) {
  EXPECT_EQ(sure_cases("1 -> 2    5 -> 6\n3 -> 4    7 -> 8"), "1 > 2; 5 > 6; 3 > 4; 7 > 8");
  EXPECT_EQ(doubted_cases("19 -> 10 -> 1\n28 -> 10 -> 1", "first and last"), "19 > 1; 28 > 1");
}

TEST(TableLayouts, ReadsCasesSpreadAroundAnArrow) {
  const std::string matrices = "[[1, 2], [3, 4]] > 5; [[0, 1], [1, 0]] > 0";
  EXPECT_EQ(sure_cases("[[1, 2],\n [3, 4]] -> 5\n[[0, 1],\n [1, 0]] -> 0"), matrices);
  EXPECT_EQ(sure_cases("1 2\n3 4\n-> 5\n\n0 1\n1 0\n-> 0"), matrices);
  EXPECT_EQ(sure_cases("1 2 -> 5\n3 4\n\n0 1\n1 0 -> 0"), matrices);
  EXPECT_EQ(sure_cases("1 ->\n*\n\n2 ->\n *\n**"), R"(1 > "*"; 2 > " *\n**")");
  EXPECT_EQ(sure_cases("#. → .#\n..   ..\n\n## → ##\n#.   .#"),
            R"("#.\n.." > ".#\n.."; "##\n#." > "##\n.#")");
}

TEST(TableLayouts, ReadsPicturesSideBySide) {
  EXPECT_EQ(sure_cases("Input:   Output:\n\n#.       .#\n..       ..\n\n##       #\n         #"),
            R"("#.\n.." > ".#\n.."; "##" > "#\n#")");
}

TEST(TableLayouts, ReadsLabels) {
  for (const char* block :
       {"Input: 1\nOutput: 2\n\nInput: 3\nOutput: 4", "In: 1 -> Out: 2\nIn: 3 -> Out: 4",
        "Sample Input 1\n1\nSample Output 1\n2\nSample Input 2\n3\nSample Output 2\n4",
        "**Input:** `1`\n**Output:** `2`\n\n**Input:** `3`\n**Output:** `4`",
        "Input:\n```\n1\n```\nOutput:\n```\n2\n```\nInput:\n```\n3\n```\nOutput:\n```\n4\n```",
        "1\nResult: 2\n\n3\nResult: 4", "Inputs:\n1\n3\n\nOutputs:\n2\n4",
        "Input: 1  # least\nOutput: 2\n---\nInput: 3\nOutput: 4\nThe shortest code wins."})
    EXPECT_EQ(sure_cases(block), "1 > 2; 3 > 4") << block;
}

TEST(TableLayouts, ReadsNamesThatRecur) {
  EXPECT_EQ(sure_cases("Key: 1\nText: ab\nOutput: bc\n\nKey: 2\nText: a\nOutput: c"),
            R"(1 & "ab" > "bc"; 2 & "a" > "c")");
  EXPECT_EQ(doubted_cases("Side: 2\nArea: 4\n\nSide: 3\nArea: 9", "'Area'"), "2 > 4; 3 > 9");
}

TEST(TableLayouts, ReadsListsUnderTruthyAndFalsy) {
  EXPECT_EQ(sure_cases("Truthy:\n2 (even)\n3\n\nFalsey:\n4\nThe shortest code wins."),
            "2 > true; 3 > true; 4 > false");
  EXPECT_EQ(sure_cases("Truthy pairs\n1 2\n\nFalsy pairs\n3 4"), "1 & 2 > true; 3 & 4 > false");
  EXPECT_EQ(sure_cases("Prime\n2\n3\nNot prime\n4"), "2 > true; 3 > true; 4 > false");
  EXPECT_EQ(sure_cases("Truthy: 2, 3, 5\nFalsy: 1, 4, 6"),
            "2 > true; 3 > true; 5 > true; 1 > false; 4 > false; 6 > false");
  EXPECT_EQ(sure_cases("Truthy\n\n#.\n.#\n\n##\n##\n\nFalsy\n\n..\n.#\n\n#.\n.."),
            R"("#.\n.#" > true; "##\n##" > true; "..\n.#" > false; "#.\n.." > false)");
}

TEST(TableLayouts, ReadsAnswersUnderTheirInputs) {
  EXPECT_EQ(sure_cases("[1]\n0\n[2, 0]\n1"), "[1] > 0; [2, 0] > 1");
  EXPECT_EQ(sure_cases("1 2\n> 3\n4 0 0\n> 4"), "[1, 2] > 3; [4, 0, 0] > 4");
  EXPECT_EQ(sure_cases("1.\n[1]\n0\n\n2.\n[2, 0]\n1"), "[1] > 0; [2, 0] > 1");
  EXPECT_EQ(sure_cases("[1]\nTrue\n[2]\nFalse\n[3]\nTrue"), "[1] > True; [2] > False; [3] > True");
  EXPECT_EQ(sure_cases("1\n*\n\n2\n *\n**"), R"(1 > "*"; 2 > " *\n**")");
  EXPECT_EQ(sure_cases("#.\n.#\n2\n\n##\n1"), R"("#.\n.#" > 2; "##" > 1)");
  EXPECT_EQ(sure_cases("n = 1:\n*\nn = 2:\n *\n**"), R"(1 > "*"; 2 > " *\n**")");
  EXPECT_EQ(sure_cases(">>> f(1, 2)\n3\n>>> f(2, 2)\n4"), "1 & 2 > 3; 2 & 2 > 4");
  EXPECT_EQ(doubted_cases("1\n2\n\n3\n4", "nothing marks"), "1 > 2; 3 > 4");
}

TEST(TableLayouts, ReadsCasesToldInSentences) {
  for (const char* block :
       {"If the input is 1, the output should be 2.\nIf the input is 3, the output is 4.",
        "Given n = 1, return 2\nGiven n = 3, return 4 because it follows.",
        "Given 1, your code should print:\n2\nGiven 3, your code should print:\n4",
        "For an input of 1, one good drawing is:\n\n2\n\nInput of 3:\n\n4",
        "Given the input:\n1\nIt should print:\n2\n\nInput:\n3\nOutput -> 4",
        "1\nThis gives 2.\n\n3\nThis gives 4."})
    EXPECT_EQ(sure_cases(block), "1 > 2; 3 > 4") << block;
  EXPECT_EQ(sure_cases("With a = 1 and b = 2, return 3\nWith a = 4 and b = 5, return 9"),
            "1 & 2 > 3; 4 & 5 > 9");
  EXPECT_EQ(doubted_cases("For 1 the output is 2\nFor 2 it is up to you\nFor 3 the output is 4",
                          "line 2: skipped"),
            "1 > 2; 3 > 4");
}

TEST(TableLayouts, ReadsPromptsAndBareValuesOverPictures) {
  for (const char* block : {"> 1\n2\n> 3\n4", ">>1\n2\n>>3\n4", "$ ./next 1\n2\n$ ./next 3\n4"})
    EXPECT_EQ(sure_cases(block), "1 > 2; 3 > 4") << block;
  EXPECT_EQ(sure_cases("2\n\n/\\\n\\/\n3\n\n/-\\\n\\-/"), R"(2 > "/\\\n\\/"; 3 > "/-\\\n\\-/")");
}

TEST(TableLayouts, ReadsParagraphsByTheirLegendOrRules) {
  EXPECT_EQ(sure_cases("text\ncut\noutput\n\nthis is the end\nis\nth  the end\n\nab\nb\na"),
            R"("this is the end" & "is" > "th  the end"; "ab" & "b" > "a")");
  EXPECT_EQ(sure_cases("a\n---\nb\n\nc\n---\nd\n\ne\n---\nf"),
            R"("a" > "b"; "c" > "d"; "e" > "f")");
  EXPECT_EQ(sure_cases("1\n0.5\n\n3\n1.5\n\n5\n2.5"), "1 > 0.5; 3 > 1.5; 5 > 2.5");
}

TEST(TableLayouts, ReadsLabelsAmongStepsAndNumbers) {
  for (const char* block :
       {"Input: 1\nBinary: 1\nOutput: 2\n\nInput: 3\nBinary: 11\nOutput: 4",
        "1:\nIn: 1\nOut: 2\n2:\nIn: 3\nOut: 4", "#1\nIn: 1\nOut: 2\n#2\nIn: 3\nOut: 4",
        "Input:\n1\nOutput:\n2\n(just one more)\n\nInput:\n3\nOutput:\n4\nReason: 3+1",
        "Inputs:  1 3\nOutputs: 2 4", "n = 1\nresult = 2\n\nn = 3\nresult = 4"})
    EXPECT_EQ(sure_cases(block), "1 > 2; 3 > 4") << block;
  EXPECT_EQ(doubted_cases("Out: 0\n\nIn: 1\nOut: 2\n\nIn: 3\nOut: 4", "line 1: an answer with no"),
            "1 > 2; 3 > 4");
  EXPECT_EQ(doubted_cases("In: 1\nOut:\n*\n\n *\nIn: 2\nOut:\n**", "past a blank line"),
            R"(1 > "*\n\n *"; 2 > "**")");
}

TEST(TableLayouts, ReadsOtherHeadingsForTrueAndFalse) {
  for (const char* block : {"Valid codes\n1\n2\n\nInvalid codes\n3", "Sorted\n1\n2\nUnsorted\n3",
                            "These are all truthy\n1\n2\n\nBut these must be falsy\n3"})
    EXPECT_EQ(sure_cases(block), "1 > true; 2 > true; 3 > false") << block;
}

TEST(TableLayouts, TakesFromAHeaderOnlyWhatFitsItsRows) {
  for (const char* block :
       {"in -> output\n1     2\n3     4\n5     6", "Format: n: output\n1: 2\n3: 4\n5: 6",
        "Input / Output\n1 / 2\n3 / 4\n5 / 6",
        "Input | Output | Parity\n1 | 2 | odd\n3 | 4 | odd\n5 | 6 | odd"})
    EXPECT_EQ(sure_cases(block), "1 > 2; 3 > 4; 5 > 6") << block;
  EXPECT_EQ(sure_cases("n  k  C(n, k)\n2  1  2\n4  2  6"), "2 & 1 > 2; 4 & 2 > 6");
  EXPECT_EQ(doubted_cases("n  Binary  Ones\n2  10  1\n3  11  2", "left out"), "2 > 1; 3 > 2");
  EXPECT_EQ(sure_cases("Input  Output\n1:00   1:30\n1:15   1:45"),
            R"("1:00" > "1:30"; "1:15" > "1:45")");
  EXPECT_EQ(doubted_cases("1 -> 3\n  -> 1+2\n2 -> 4\n  -> 1+3\n  -> 2+2", "taken for a step"),
            "1 > 3; 2 > 4");
}

TEST(TableLayouts, PassesOverWhatCannotBeACase) {
  const std::string cases = "[1] -> 2\n[3] -> 4\n[5] -> 6\n";
  for (const char* rest :
       {"def f(x) -> int:\n    return x[0] + 1\nprint(f([1]))",
        "int f(int* x) {\n  return x->next;\n}", "Good luck!", "OEIS A000000",
        "The inputs again:\n\n[[1], [3], [5]]", "This is the rule for it:\n\nf(x) = x + 1"})
    EXPECT_EQ(sure_cases(cases + rest), "[1] > 2; [3] > 4; [5] > 6") << rest;
  for (const char* rest : {"Here is one that is larger:\n\n[7]\n8", "[7] 8"})
    EXPECT_EQ(doubted_cases(cases + rest, "skipped"), "[1] > 2; [3] > 4; [5] > 6") << rest;
  EXPECT_EQ(doubted_cases("1 -> 2\nOptional cases:\n3 -> 4", "may not be required"),
            "1 > 2; 3 > 4");
}

TEST(TableLayouts, ReadsABareSequence) {
  const Table table = only_table("The first terms are:\n\n1, 1, 2,\n3, 5, ...");
  EXPECT_TRUE(table.is_sequence);
  EXPECT_EQ(cases_of(table), "1 > 1; 2 > 1; 3 > 2; 4 > 3; 5 > 5");
}

TEST(TableLayouts, FindsTheTestsInAQuestion) {
  EXPECT_EQ(sure_cases("Input:\nTest\nOutput:\n4\nInput:\nab\nOutput:\n2"),
            R"("Test" > 4; "ab" > 2)");
  EXPECT_EQ(sure_cases("(a, b) -> (c, d)\n(1, 2) -> (2, 1)\n(3, 4) -> (4, 3)\n(5, 5) -> (5, 5)"),
            "1 & 2 > [2, 1]; 3 & 4 > [4, 3]; 5 & 5 > [5, 5]");
  const Table plain = only_table(
      "Double it\nYou are given a number, and the map is n -> 2n in all cases.\n\nInput\n"
      "A number that is not negative.\nOutput\nThe double of that number.\n\nTest cases\n"
      "1 -> 2\n4 -> 8\nScoring\nTime: 1 s\n");
  EXPECT_EQ(cases_of(plain), "1 > 2; 4 > 8");
  EXPECT_EQ(plain.skipped_lines, (std::vector{1, 2, 4, 5, 6, 7, 9, 12, 13}));
  EXPECT_EQ(
      sure_cases(
          "# Double it\nSo `n` -> `2n`.\n\n## Test cases\n```text\n1 -> 2\n4 -> 8\n```\nEnjoy!"),
      "1 > 2; 4 > 8");
  EXPECT_EQ(sure_cases("### Examples\n\n    1\n    *\n\n    2\n     *\n    **\n"),
            R"(1 > "*"; 2 > " *\n**")");
}

TEST(TableLayouts, ALineOfTruthIsNoTitle) {
  EXPECT_EQ(
      sure_cases("Input:\n2\nOutput:\nTrue\nFalse\n\nInput:\n3\nOutput:\nFalse\nTrue\nTrue\n"),
      "2 > [True, False]; 3 > [False, True, True]");
}

TEST(TableLayouts, LeavesOutRulesBetweenCases) {
  EXPECT_EQ(sure_cases("1 =>\na\n---\n2 =>\nb\n---\n3 =>\nc"), R"(1 > "a"; 2 > "b"; 3 > "c")");
}

TEST(TableLayouts, GivesBothReadingsOfOneMatrixOrSeveralRows) {
  const auto readings = read_tables("1 2\n3 4\nOutput:\n2 4\n6 8", {});
  ASSERT_EQ(readings.size(), 2U);
  EXPECT_EQ(cases_of(readings[0]), "1 & 2 > [2, 4]; 3 & 4 > [6, 8]");
  EXPECT_EQ(cases_of(readings[1]), "[[1, 2], [3, 4]] > [[2, 4], [6, 8]]");
}

TEST(TableLayouts, TrustsALoneCaseOnlyIfItHasValues) {
  EXPECT_EQ(sure_cases("Input: [1]\nOutput: 2"), "[1] > 2");
  EXPECT_EQ(doubted_cases("seed -> tree", "only one case"), R"("seed" > "tree")");
}

TEST(TableLayouts, WarnsOfLinesThatMayBeCases) {
  EXPECT_EQ(doubted_cases("1 -> 2\n3 4\n5 -> 6\n7 -> 8", "line 2: skipped"), "1 > 2; 5 > 6; 7 > 8");
  EXPECT_EQ(doubted_cases("0 -> 0\nTest cases\n1 -> 2\n4 -> 8", "line 1: skipped"), "1 > 2; 4 > 8");
  EXPECT_EQ(doubted_cases("1 -> 2\n1 -> 3", "same input"), "1 > 2; 1 > 3");
}

TEST(TableOptionsGiven, ChooseTheSeparatorAndTheColumns) {
  EXPECT_EQ(sure_cases("a ~ b\nc ~ d", {"~"}), R"("a" > "b"; "c" > "d")");
  EXPECT_EQ(sure_cases("1\t2\tx\t3\n4\t5\ty\t9", {{}, "in,in,skip,out"}), "1 & 2 > 3; 4 & 5 > 9");
  EXPECT_EQ(sure_cases("1 -> 2\n3 -> 4", {{}, "out,in"}), "2 > 1; 4 > 3");
  EXPECT_EQ(sure_cases("1, 2 -> 3\n4, 5 -> 9", {{}, "in,out"}), "[1, 2] > 3; [4, 5] > 9");
  EXPECT_EQ(refusal_of("1 -> 2", {{}, "in,answer"}),
            "--columns takes in, out and skip, not 'answer'");
  EXPECT_EQ(refusal_of("1 -> 2", {{}, "in,in"}), "--columns needs at least one in and one out");
  EXPECT_TRUE(refusal_of("1 -> 2", {{}, "in,in,out"}).starts_with("no test cases"));
}

// Gives the number of readings.
std::size_t expect_each_reading_settled(std::string_view block) {
  const auto readings = read_tables(block, {});
  for (const Table& reading : readings) {
    const auto words = split_words(reading.settled_by);
    const TableOptions options{replace_all(std::string(words.at(1)), "'", ""),
                               std::string(words.at(3))};
    EXPECT_EQ(cases_of(only_table(block, options)), cases_of(reading)) << reading.settled_by;
  }
  return readings.size();
}

TEST(TableOptionsGiven, SettleEachOfTwoReadings) {
  for (const char* block : {"ab c -> 1\nd ef -> 0\ng h -> 1", "ab\ncd\nef\n\ngh\nij\nkl",
                            "ab c -> 7 -> 1\nd ef -> 8 -> 0\ng h -> 9 -> 1"})
    EXPECT_EQ(expect_each_reading_settled(block), 2U) << block;
}

TEST(TableOptionsGiven, KeepTheReadingThatNamedThem) {
  expect_each_reading_settled("These are all small.\n1 4\n2 5\n3 6\n4 7\n5 8\n6 9\n7 10");
  expect_each_reading_settled("1, 2 -> 21 -> 3\n4, 5 -> 54 -> 9");
}

TEST(TableOptionsGiven, SplitOneOfSeveralColumnsIntoInputs) {
  EXPECT_EQ(sure_cases("3\t1 2\n9\t4 5", {{}, "out,in,in"}), "1 & 2 > 3; 4 & 5 > 9");
}

TEST(TableLayouts, ReadsParagraphsBetweenDividersOrUnderNames) {
  EXPECT_EQ(sure_cases("[1]\n1\n---\n[2, 1]\n3\n---\n[]\n0\n---\n[7]\n7"),
            "[1] > 1; [2, 1] > 3; [] > 0; [7] > 7");
  EXPECT_EQ(cases_of(only_table("list\nsum\n\n[1]\n1\n\n[2, 1]\n3\n\n[]\n0")),
            "[1] > 1; [2, 1] > 3; [] > 0");
}

TEST(TableLayouts, ReadsALoneSentence) {
  EXPECT_EQ(doubted_cases("If the input is 4, the output is 24.", "only one case"), "4 > 24");
}

TEST(TableLayouts, ReadsAssertions) {
  EXPECT_EQ(sure_cases("assert f(1, 2) == 3\nassert f(4, 5) == 9;"), "1 & 2 > 3; 4 & 5 > 9");
  EXPECT_EQ(sure_cases("assert even(4)\nassert not even(5)"), "4 > true; 5 > false");
}

TEST(TableLayouts, CountsAnswersThatHaveNoInputBesideThem) {
  EXPECT_EQ(doubted_cases("Here are the outputs for N = 1 to 3:\n\n#\n\n##\n##\n\n###\n###\n###",
                          "taken from these words"),
            R"(1 > "#"; 2 > "##\n##"; 3 > "###\n###\n###")");
}

TEST(TableLayouts, TakesLinesThatDifferOnlyInValuesForHeadings) {
  EXPECT_EQ(sure_cases("Box 2 by 2\n+-+\n+-+\n\nBox 3 by 2\n+--+\n+--+"),
            R"(2 & 2 > "+-+\n+-+"; 3 & 2 > "+--+\n+--+")");
  EXPECT_EQ(
      sure_cases("The output for 1 should be:\n/\\\n\\/\n\nThe output for 2 should be:\n//\n//"),
      R"(1 > "/\\\n\\/"; 2 > "//\n//")");
}

TEST(TableLayouts, ReadsASequenceOfFractions) {
  EXPECT_EQ(only_table("The sequence begins:\n1/2, 1/3, 2/3, 1/4, 3/4, 1/5.").cases.size(), 6U);
}

}  // namespace
}  // namespace golfjudge::test::tables

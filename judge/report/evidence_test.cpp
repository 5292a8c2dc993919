// What a report shows of a failing case.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::evidence {

using ::testing::AllOf;
using ::testing::Not;

class Shown : public Cli {
 protected:
  Finished judged(const std::string& tests, const std::string& python,
                  const Words& options = {}) const {
    write("tests.txt", tests);
    write("entry.py", python);
    return golfjudge(joined({"judge", "tests.txt", "entry.py"}, options));
  }

  std::string duel(const std::string& right, const std::string& wrong) const {
    write("right.py", "input();print('" + right + "')");
    write("wrong.py", "input();print('" + wrong + "')");
    return golfjudge({"fuzz", "wrong.py", "--against", "right.py", "--input", "n: int(0..9)",
                      "--cases", "3", "--seed", "1", "--compare", "value"})
        .out;
  }
};

TEST_F(Shown, PrintedLinesAreLines) {
  EXPECT_THAT(duel("4\\n4", "4\\n3"),
              AllOf(HasSubstr("expected    2 │4\n    output    2 │3\n"), Not(HasSubstr("[4, 3]"))));
  EXPECT_THAT(duel("4\\n4", "4"), HasSubstr("the output ends before line 2"));
  EXPECT_THAT(duel("4 4", "4 3"), HasSubstr("expected '4 4', got '4 3'"));
}

TEST_F(Shown, TheMarkPassesOverAnotherSpellingOfARightNumber) {
  EXPECT_THAT(duel("1 2\\n3 4", "1.0 2\\n3.0 5"),
              HasSubstr("output    2 │3.0 5\n" + std::string(17 + 4, ' ') + "^\n"));
}

TEST_F(Shown, AnOutputThatIsComparedAsAListIsAlsoShownAsPrinted) {
  EXPECT_THAT(duel("1\\n2\\n3", "1 2 4"), AllOf(HasSubstr("│[1, 2, 4]\n"), Not(HasSubstr("2 │2")),
                                                HasSubstr("Output\n  1 2 4\n")));
}

TEST_F(Shown, AGridHasARowOnEachLine) {
  const std::string tests =
      "[[1,2],[2,1]] -> [[1,2],[2,1]]\n[[5,5],[5,5]] -> [[5,5],[5,5]]\n"
      "[[1,2],[3,4]] -> [[1,3],[2,4]]\n";
  const std::string out =
      judged(tests, "lambda g:[[g[0][0],g[1][0]],g[1]]", {"--html", "r.html"}).out;
  for (const std::string& form : {out, slurp(path("r.html"))})
    EXPECT_THAT(form, HasSubstr("1 │[1, 3]\n  expected    2 │[2, 4]\n    output    2 │[3, 4]\n"));
  EXPECT_THAT(out, HasSubstr("Drawn\n  [1, 2]\n  [3, 4]\n"));
}

TEST_F(Shown, TheMarkCountsColumnsAndNotCharacters) {
  EXPECT_THAT(judged("1 -> \"日本e\u0301a\"\n2 -> \"b\"\n", "lambda n:'日本e\u0301c'").out,
              HasSubstr("c\"\n" + std::string(17 + 1 + 4 + 1, ' ') + "^\n"));
}

TEST_F(Shown, ASanitizersReportStartsWithItsError) {
  const std::string code = R"(import sys
say = sys.stderr.write
say("debugging\n" * 50 + "==7==ERROR: AddressSanitizer: heap-buffer-overflow\n")
say("    #0 0x55 in descend(int) entry.cpp:3\n" * 900)
say("SUMMARY: AddressSanitizer\nShadow bytes around the buggy address:\n" + "  legend\n" * 30)
exit(1))";
  EXPECT_THAT(judged("1 -> 2\n3 -> 4\n", code).out,
              AllOf(HasSubstr("Stderr\n  ==7==ERROR: AddressSanitizer: heap-buffer-overflow\n"),
                    HasSubstr("SUMMARY"), Not(HasSubstr("  legend"))));
}

TEST_F(Shown, AListOfOneLineIsATextWhereOtherAnswersHaveSeveral) {
  const std::string lines = "1 -> \"ab\"\n2 -> \"ab\\nab\"\n";
  EXPECT_EQ(judged(lines, "lambda n:['ab']*n").code, 0);
  EXPECT_EQ(judged(lines, "lambda n:[['a','b']]*n").code, 0);
  EXPECT_EQ(judged("1 -> \"a\"\n2 -> \"a\\na\"\n", "lambda n:['a']*n").code, 0);
  EXPECT_EQ(judged(lines, "lambda n:[['ab']]*n", {"--compare", "value"}).code, 1);
  EXPECT_EQ(
      judged("1 -> \"ab\"\n2 -> \"abab\"\n", "lambda n:['ab'*n]", {"--compare", "value"}).code, 1);
}

TEST_F(Shown, SoItIsWhereAnotherEntryGivesTheAnswers) {
  write("text.py", "lambda n:'\\n'.join(['ab']*n)");
  write("list.py", "lambda n:['ab']*n");
  const Json result = report({"fuzz", "list.py", "--against", "text.py", "--input", "n: int(1..9)",
                              "--cases", "50", "--seed", "1"});
  EXPECT_EQ(result.at("verdict"), "accepted") << result;
}

TEST_F(Shown, AToleranceThatWouldPassZeroForAnyNumberIsRefused) {
  for (const std::string name : {"float:1e6", "float:1"}) {
    EXPECT_THAT(judged("1 -> 2.5\n3 -> 4.5\n", "lambda n:0", {"--compare", name}).err,
                HasSubstr("below 1, as in float:1e-6, not '" + name));
  }
}

}  // namespace golfjudge::test::evidence

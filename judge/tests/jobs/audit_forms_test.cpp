// What audit says and writes, where the tests have a form or a comparison of their own.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::audit_forms {

using ::testing::Not;

class AuditForms : public Cli {
 protected:
  Json audit(const Words& words) const {
    return report(joined(joined({"audit"}, words), {"--seed", "1"}));
  }
  std::string gaps_of(const Words& words) const {
    std::string sentences;
    const Json found = audit(words);
    for (const Json& gap : found.at("gaps")) sentences += gap["what"].get<std::string>() + "\n";
    return sentences;
  }
};

TEST_F(AuditForms, FilesAreReadByTheSpecAndSoAreNotMissed) {
  const std::string spec = "n: int(1..9); a: list(int(0..99), n)";
  write("max.py", "input()\nprint(max(map(int, input().split())))\n");
  write("p/problem.yaml", "name: Largest\nlimits:\n  time_limit: 2\n");
  for (const std::string folder : {"f", "p/data/sample"}) {
    write(folder + "/1.in", "1\n0\n");
    write(folder + "/1.ans", "0\n");
  }
  for (const char* challenge : {"f", "p"}) {
    const std::string gaps = gaps_of({challenge, "max.py", "--input", spec});
    EXPECT_THAT(gaps, HasSubstr("a number in a is at its greatest, 99")) << challenge;
    EXPECT_THAT(gaps, Not(HasSubstr("at its least"))) << challenge;
    EXPECT_THAT(gaps, Not(HasSubstr("line 2 "))) << challenge;
  }
}

TEST_F(AuditForms, ATableWithNoNamesTakesTheSpecs) {
  EXPECT_THAT(gaps_of({write("t.txt", "1 -> 2\n2 -> 4\n"), write("a.py", "lambda x:2*x"), "--input",
                       "width: int(1..9)"}),
              HasSubstr("width is at its greatest, 9"));
}

TEST_F(AuditForms, NoAnswerThatOverflowedIsWritten) {
  write("t.txt", "1 -> 1\n5 -> 120\n10 -> 3628800\n");
  const Json found =
      audit({"t.txt", write("f.c", "f(n){return n?n*f(n-1):1;}"), "--input", "n: int(0..30)"});
  ASSERT_FALSE(found.at("added").empty());
  for (const Json& added : found.at("added")) EXPECT_LE(added["input"][0], 12) << added;
  EXPECT_THAT(found.at("notes").dump(), HasSubstr("is undefined, as on '13'"));
}

TEST_F(AuditForms, NoAnswerThatADoubleRoundedIsWritten) {
  const Json found = audit({write("f.js", "n=>3**n"), "--input", "n: int(0..60)"});
  ASSERT_FALSE(found.at("added").empty());
  for (const Json& added : found.at("added")) EXPECT_LE(added["input"][0], 33) << added;
}

TEST_F(AuditForms, WhatAValidatorAllowsNeedsNoChecking) {
  const Json found = audit({write("t.txt", "3 -> 6\n1 -> 2\n"), write("d.py", "lambda n:2*n"),
                            "--validator", "lambda n:n%2==1 and n>0"});
  ASSERT_FALSE(found.at("added").empty());
  EXPECT_THAT(found.at("added").dump(), Not(HasSubstr("oddity")));
}

TEST_F(AuditForms, RecordsThatNeverTieInTheTestsGetNoTie) {
  write("t.txt",
        R"([["a",5],["b",3],["a",9],["b",1],["a",7]] -> "b"
[["b",2],["a",1],["b",8],["a",6],["b",4],["a",3]] -> "a"
[["a",4]] -> "a"
)");
  const Json found = audit({"t.txt", write("a.py", "lambda l:min(l,key=lambda p:p[1])[0]")});
  ASSERT_FALSE(found.at("added").empty());
  for (const Json& added : found.at("added")) {
    std::set<int> ages;
    for (const Json& person : added["input"][0])
      EXPECT_TRUE(ages.insert(person[1].get<int>()).second) << added;
  }
}

TEST_F(AuditForms, TruthIsSpelledAsInTheTests) {
  write("t.txt", "4 -> 1\n7 -> 0\n10 -> 1\n");
  EXPECT_THAT(gaps_of({"t.txt", write("a.py", "lambda n:n%2<1"), "--keep"}),
              Not(HasSubstr("true")));
  EXPECT_THAT(slurp(path("t.txt")), HasSubstr("\n0 -> 1\n"));
}

TEST_F(AuditForms, RowsOfBitsStayRowsOfBits) {
  const Json found = audit({write("t.txt", "0110 -> 1001\n1 -> 0\n001 -> 110\n"),
                            write("a.py", "print(input().translate({48: 49, 49: 48}))"), "--keep",
                            "--out", "all.jsonl"});
  ASSERT_FALSE(found["added"].empty());
  for (const Json& one : found["added"]) {
    if (!one.contains("oddity")) {
      EXPECT_THAT(one["input_text"].get<std::string>(), ::testing::MatchesRegex("[01]+\n"));
    }
  }
  for (const char* tests : {"t.txt", "all.jsonl"})
    EXPECT_EQ(outcome_of(report({"judge", tests, "a.py"})), "accepted") << tests;
}

TEST_F(AuditForms, APictureInDigitsKeepsItsShape) {
  write("a.py", "n=int(input())\nfor i in range(n):print(' '*(n-1-i)+'1'*(2*i+1))");
  audit({"a.py", "--input", "n: int(1..2)", "--out", "all.txt"});
  EXPECT_THAT(slurp(path("all.txt")), HasSubstr(R"(2 -> " 1\n111")"));
  EXPECT_EQ(outcome_of(report({"judge", "all.txt", "a.py"})), "accepted");
}

TEST_F(AuditForms, ATestOutsideTheSpecIsNamed) {
  const Words words{write("t.txt", "1 -> 2\n200 -> 400\n"), write("a.py", "lambda n:2*n"),
                    "--input"};
  EXPECT_THAT(audit(joined(words, {"n: int(1..99)"}))["notes"].dump(),
              HasSubstr("does not allow the input of line-2,"));
  EXPECT_EQ(audit(joined(words, {"n: int(1..200)"}))["notes"].size(), 0U);
}

TEST_F(AuditForms, AShortcutIsJudgedByTheComparison) {
  EXPECT_THAT(gaps_of({write("t.txt", "6 -> [1,2,3,6]\n7 -> [1,7]\n"),
                       write("a.py", "lambda n:[d for d in range(n,0,-1) if n%d<1]"), "--compare",
                       "any-order"}),
              Not(HasSubstr("sorts its answer")));
  EXPECT_THAT(gaps_of({write("t.txt", "3 -> true\n5 -> true\n4 -> false\n"),
                       write("a.py", "lambda n:all(n%d for d in range(2,n))")}),
              HasSubstr("answers with the remainder by 2"));
}

TEST_F(AuditForms, OutKeepsTheComparisonOrSaysThatItCannot) {
  const Words words{write("t.txt", "6 -> [6,3,2,1]\n7 -> [1,7]\n"),
                    write("a.py", "lambda n:[d for d in range(1,n+1) if n%d<1]"), "--compare",
                    "any-order", "--out"};
  EXPECT_THAT(audit(joined(words, {"all.json"}))["saved"].dump(), Not(HasSubstr("--compare")));
  EXPECT_EQ(outcome_of(report({"judge", "all.json", "a.py"})), "accepted");
  EXPECT_THAT(audit(joined(words, {"all.jsonl"}))["saved"].dump(),
              HasSubstr("needs --compare any-order"));
}

TEST_F(AuditForms, ABlockMadeWithACheckerRejectsNoOtherRightAnswer) {
  const std::string block =
      golfjudge({"audit", write("a.py", "lambda n:[0,n]"), "--input", "n: int(1..9)", "--checker",
                 "lambda n,r:sum(r)==n", "--markdown", "--seed", "1"})
          .out;
  EXPECT_THAT(block, ::testing::EndsWith("\nThere may be other correct answers.\n```\n"));
  write("b.py", "lambda n:[n,0]");
  for (const std::string& post : {block, "Split n in two.\n\n" + block}) {
    write("post.md", post);
    EXPECT_EQ(report({"judge", "post.md", "a.py"})["verdict"], "accepted");
    EXPECT_EQ(report({"judge", "post.md", "b.py"})["verdict"], "undecided");
  }
}

TEST_F(AuditForms, OutReplacesNoInputAndHtmlNoOut) {
  const Words words{"audit", write("t.txt", "1 -> 2\n2 -> 4\n"), write("a.py", "lambda n:2*n")};
  write("wrong/w.py", "lambda n:2**n");
  EXPECT_THAT(golfjudge(joined(words, {"--wrong", "wrong", "--out", "wrong/w.py"})).err,
              HasSubstr("one of this command's inputs"));
  EXPECT_EQ(slurp(path("wrong/w.py")), "lambda n:2**n");
  EXPECT_EQ(golfjudge(joined(words, {"--out", "all.txt", "--html", "./all.txt"})).code, 2);
  const std::string definition = write("h/challenge.toml", "tests = 't.txt'\n");
  write("h/t.txt", "1 -> 2\n2 -> 4\n");
  EXPECT_EQ(golfjudge({"audit", definition, "a.py", "--out", definition}).code, 2);
  EXPECT_EQ(slurp(definition), "tests = 't.txt'\n");
}

TEST_F(AuditForms, KeepSaysAtOnceThatItCannotAddToUtf16) {
  std::string wide = "\xff\xfe";
  for (const char letter : std::string("1 -> 2\n2 -> 4\n")) wide += {letter, '\0'};
  EXPECT_THAT(
      golfjudge({"audit", write("t.txt", wide), write("a.py", "lambda n:2*n"), "--keep"}).err,
      HasSubstr("save it as UTF-8"));
  EXPECT_EQ(slurp(path("t.txt")), wide);
}

TEST_F(AuditForms, HelpPromisesNoMoreOfASeedThanHolds) {
  EXPECT_THAT(golfjudge({"audit", "--help"}).out, HasSubstr("Repeats an audit, unless"));
}

}  // namespace golfjudge::test::audit_forms

// --checker and --validator, and the keys of those names where they are functions.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test {
namespace {

using ::testing::HasSubstr;

// The task is to give any divisor of n above 1.
class GivenChecks : public Cli {
 protected:
  GivenChecks() {
    write("tests.txt", "6 -> 2\n15 -> 3\n7 -> 7\n20 -> 2\n35 -> 5\n");
    write("least.py", "lambda n:next(d for d in range(2,n+1)if n%d<1)");
    write("itself.py", "print(input())");
    write("hasty.py", "lambda n:next((d for d in(2,3,5,7)if n%d<1),1)");
  }

  Json fuzzed(const Words& words) const {
    return report(joined({"fuzz", "--seed", "1", "--cases", "150"}, words));
  }

  // Its stderr, from a run that must blame no entry.
  std::string complaint(const Words& words) const {
    const Finished run = golfjudge(words);
    EXPECT_THAT(run.code, ::testing::AnyOf(2, 3)) << run.out;
    return run.out + run.err;
  }

  const std::string divides = "lambda n, d: d > 1 and n % d == 0";
  const Words numbers{"--input", "n: int(2..999)"};
};

TEST_F(GivenChecks, AFunctionInAnyLanguageJudgesOtherRightAnswers) {
  EXPECT_EQ(outcome_of(report({"judge", "tests.txt", "itself.py"})), "wrong_answer");
  write("one.py", "print(1)");
  for (const std::string& checker :
       {divides, write("c.js", "(n,d)=>d>1&&n%d==0"),
        write("c.py", "def check(n, d):\n assert d > 1\n assert n % d == 0\n"),
        write("c.c", "int check(int n,int d){return d>1&&n%d==0;}")}) {
    const auto verdict_on = [&](const std::string& entry) {
      return outcome_of(report({"judge", "tests.txt", entry, "--checker", checker}));
    };
    EXPECT_EQ(verdict_on("itself.py"), "accepted") << checker;
    EXPECT_EQ(verdict_on("one.py"), "wrong_answer") << checker;
  }
}

TEST_F(GivenChecks, ACheckerIsEnoughToFuzz) {
  const Words checked = joined(numbers, {"--checker", divides});
  EXPECT_EQ(outcome_of(fuzzed(joined({"itself.py"}, checked))), "accepted");
  const Json found = fuzzed(joined({"hasty.py"}, checked));
  EXPECT_EQ(outcome_of(found), "wrong_answer");
  EXPECT_EQ(found["counterexample"]["input"], "11\n");
  EXPECT_THAT(found["replay"].get<std::string>(), HasSubstr("--checker"));
  EXPECT_EQ(outcome_of(fuzzed({"tests.txt", "hasty.py", "--checker", divides})), "differs: input");
}

TEST_F(GivenChecks, TheExpectedAnswerGoesToAParameterForIt) {
  const Words checked =
      joined(numbers, {"--checker", "lambda n, d, least: n % d == 0 and d >= least"});
  EXPECT_EQ(outcome_of(fuzzed(joined({"itself.py", "--against", "least.py"}, checked))),
            "accepted");
  EXPECT_EQ(outcome_of(fuzzed(joined({"least.py", "--against", "itself.py"}, checked))),
            "wrong_answer");
  EXPECT_THAT(complaint(joined({"fuzz", "itself.py"}, checked)), HasSubstr("--against"));
}

TEST_F(GivenChecks, APrintedAnswerArrivesAsAValue) {
  const Words checked{"--input", "n: int(0..4); a: list(int(0..9), n)", "--checker",
                      "lambda a, out: out == sorted(a)"};
  write("sort.py", "print(*sorted(open(0).read().split()[1:]))");
  write("uniq.py", "print(*sorted({*open(0).read().split()[1:]}))");
  EXPECT_EQ(outcome_of(fuzzed(joined({"sort.py"}, checked))), "accepted");
  EXPECT_EQ(outcome_of(fuzzed(joined({"uniq.py"}, checked))), "wrong_answer");
  EXPECT_EQ(outcome_of(fuzzed(joined({"itself.py", "--checker", "lambda n, m: m != n"}, numbers))),
            "wrong_answer");
}

TEST_F(GivenChecks, AProgramSpeaksItsProtocol) {
  write("divides.pl", "open I,$ARGV[0];open O,$ARGV[1];$d=<O>;exit!($d>1&&<I>%$d==0)");
  write("same.pl", "open O,$ARGV[1];open A,$ARGV[2];exit(<O>!=<A>)");
  const Words alone = joined({"fuzz", "--cases", "30", "itself.py"}, numbers);
  EXPECT_EQ(golfjudge(joined(alone, {"--checker", "divides.pl", "--protocol", "oj"})).code, 0);
  EXPECT_THAT(complaint(joined(alone, {"--checker", "divides.pl"})), HasSubstr("--protocol"));
  EXPECT_THAT(complaint(joined(alone, {"--checker", "same.pl", "--protocol", "oj"})),
              HasSubstr("reads the expected answer"));
}

TEST_F(GivenChecks, ABrokenCheckerBlamesNoEntry) {
  for (const auto& [checker, cause] : std::map<std::string, std::string>{
           {"lambda n, d: d / 0", "ZeroDivisionError"},
           {"lambda n, d: d > n", "rejects the reference's own answer"},
           {"lambda n, d: d >", "SyntaxError"},
           {"lambda d: d", "takes (d)"},
           {"absent.py", "no file"}}) {
    EXPECT_THAT(complaint({"judge", "tests.txt", "itself.py", "--checker", checker}),
                HasSubstr(cause));
  }
  EXPECT_THAT(complaint({"judge", "tests.txt", write("e.py", "print(35)"), "--checker",
                         "lambda n, d: [n][d // 8]"}),
              HasSubstr("IndexError"));
}

TEST_F(GivenChecks, ALooseCheckerLetsNoOtherShapeOfInputPassUnseen) {
  EXPECT_EQ(
      outcome_of(report({"judge", "tests.txt", "itself.py", "--checker", "lambda n, d: d < 8"})),
      "undecided: calling");
}

TEST_F(GivenChecks, AMalformedAnswerOrACrashIsStillTheEntrys) {
  const auto verdict_on = [&](const std::string& code) {
    return outcome_of(report({"judge", "tests.txt", write("e.py", code), "--checker", divides}));
  };
  EXPECT_EQ(verdict_on("n=int(input());print(n if n<30 else'big')"), "wrong_answer");
  EXPECT_EQ(verdict_on("n=int(input());print(n//(n<30))"), "runtime_error");
}

TEST_F(GivenChecks, AFailureOnALegalInputIsTheEntrysFault) {
  const Words duel{"tests.txt", "hasty.py", "--against", "least.py", "--checker", divides};
  for (const std::string& validator :
       {std::string("lambda n: n > 1 and n != 11"), write("v.js", "n=>n>1&&n!=11"),
        write("v.py", "def valid(n):\n assert n > 1 and n != 11\n"),
        write("program.py", "def ok(n):\n return n>1 and n!=11\nexit(43-ok(int(input())))")}) {
    const Json found = fuzzed(joined(duel, {"--validator", validator}));
    EXPECT_EQ(outcome_of(found), "wrong_answer") << validator;
    EXPECT_GE(std::stoi(found["counterexample"].value("input", "0")), 13) << validator;
  }
}

TEST_F(GivenChecks, ABrokenValidatorBlamesNoEntry) {
  const Words duel{"fuzz", "hasty.py", "--against", "least.py", "--validator"};
  EXPECT_THAT(complaint({"gen", "tests.txt", "--validator", "lambda n: n < 30"}),
              HasSubstr("refuses the tests' own input '35'"));
  EXPECT_THAT(complaint(joined(joined(duel, {"lambda n: n[0]"}), numbers)), HasSubstr("TypeError"));
  EXPECT_THAT(complaint(joined(joined(duel, {"lambda n: False"}), numbers)),
              HasSubstr("refuses all the inputs"));
}

TEST_F(GivenChecks, GenDrawsOnlyLegalInputsAndNamesPickTheFields) {
  const Finished run = golfjudge({"gen", "--input", "low: int(1..9); high: int(1..9)",
                                  "--validator", "lambda high, low: high == low + 8"});
  EXPECT_THAT(split_words(run.out), ::testing::ElementsAre("1", "9")) << run.err;
}

TEST_F(GivenChecks, ChecktestdataBothValidatesAndGenerates) {
  write("own/n.ctd", "INT(100, 200) NEWLINE EOF");
  write("own/least.py", slurp(path("least.py")));
  write("own/challenge.toml", "reference = 'least.py'\nvalidator = 'n.ctd'");
  write("table.txt", "100 -> 2\n105 -> 3\n");
  for (const Words& words : std::vector<Words>{
           {"own", "hasty.py"},
           {"hasty.py", "--checker", divides, "--validator", "own/n.ctd"},
           {"table.txt", "hasty.py", "--against", "least.py", "--validator", "own/n.ctd"}}) {
    const Json found = fuzzed(words);
    ASSERT_EQ(outcome_of(found), "wrong_answer") << words[0];
    EXPECT_GT(std::stoi(found["counterexample"].value("input", "0")), 100);
  }
  EXPECT_THAT(complaint({"gen", "--validator", write("bad.ctd", "INT(1, 2)\nSPASE")}),
              HasSubstr("line 2"));
}

TEST_F(GivenChecks, RankNeedsNoMajorityWithAChecker) {
  write("all/itself.py", slurp(path("itself.py")));
  write("all/hasty.py", slurp(path("hasty.py")));
  const Json board = report({"rank", "tests.txt", "all", "--seed", "1", "--checker", divides,
                             "--validator", "lambda n: n > 1"});
  EXPECT_EQ(outcome_of(board["entries"][0]), "accepted");
  EXPECT_EQ(outcome_of(board["entries"][1]), "wrong_answer");
}

TEST_F(GivenChecks, ShardsWithOtherChecksDoNotMerge) {
  for (const std::string part : {"1", "2"}) {
    write(part + ".json", fuzzed(joined({"itself.py", "--shard", part + "/2", "--checker",
                                         "lambda n, d: d >= " + part},
                                        numbers))
                              .dump());
  }
  EXPECT_EQ(golfjudge({"merge", "1.json", "2.json"}).code, 2);
}

TEST_F(GivenChecks, AHostsOwnMayBeFunctions) {
  write("own/least.py", slurp(path("least.py")));
  write("own/valid.js", "n=>n!=11");
  write("own/challenge.toml", "reference = 'least.py'\ninput = 'n: int(2..99)'\nchecker = '" +
                                  divides + "'\nvalidator = 'valid.js'");
  EXPECT_EQ(outcome_of(fuzzed({"own", "itself.py"})), "accepted");
  const Json found = fuzzed({"own", "hasty.py"});
  EXPECT_EQ(outcome_of(found), "wrong_answer");
  EXPECT_NE(found["counterexample"].value("input", ""), "11\n");
}

}  // namespace
}  // namespace golfjudge::test

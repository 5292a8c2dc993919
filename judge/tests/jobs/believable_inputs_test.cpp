// How far a search goes where only tests or samples say what is legal.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::believable_inputs {

using ::testing::HasSubstr;
using ::testing::Not;

class BelievableInputs : public Cli {
 protected:
  BelievableInputs() {
    write("samples/1.in", "3\n1 2 3\n");
    write("samples/1.out", "6\n");
    write("sum.py", program("sum(a)"));
  }

  static std::string program(const std::string& answer) {
    return "n = int(input())\na = [*map(int, input().split())]\nprint(" + answer + ")\n";
  }

  Json fuzzed(const Words& words) const {
    return report(joined({"fuzz", "--seed", "1", "--cases", "600"}, words));
  }

  Json failure_of(const std::string& answer) const {
    const Json found = fuzzed({"samples", write("a.py", program(answer)), "--against", "sum.py"});
    EXPECT_EQ(outcome_of(found), "differs: input") << answer;
    return found.value("counterexample", Json::object());
  }
};

TEST_F(BelievableInputs, TheSearchGoesPastTheBoundsOfSamples) {
  const Json large = failure_of("sum(a) + (90 in a)");
  EXPECT_EQ(large["input"], "1\n90\n");
  EXPECT_EQ(large["unusual"], "it goes past the bounds that the samples suggest (a: 90)");
  EXPECT_THAT(failure_of("sum(a[:20])").value("unusual", ""), HasSubstr("(n: 21)"));
  EXPECT_EQ(failure_of("sum(map(abs, a))")["input"], "1\n-1\n");
}

TEST_F(BelievableInputs, AnOverflowIsMoreBelievableThanANegativeValue) {
  const std::string input = failure_of("sum(map(abs, a)) % 2**31").value("input", "-");
  EXPECT_THAT(input, Not(HasSubstr("-")));
  for (const std::string_view word : split_words(input)) EXPECT_LE(to_integer(word), 1'000'000'000);
}

TEST_F(BelievableInputs, AnAuditAddsNoCasePastTheBoundsOfSamples) {
  const Json added = report({"audit", "samples", "sum.py", "--seed", "1"})["added"];
  ASSERT_FALSE(added.empty());
  for (const Json& test : added)
    EXPECT_THAT(test["input_text"].get<std::string>(),
                ::testing::MatchesRegex("((10|[1-9])[ \n]?)+"));
}

TEST_F(BelievableInputs, ThePrintedSpecOfDatesAcceptsARightEntry) {
  write("dates.txt", "2020-01-15 -> 15\n1999-12-31 -> 31\n2004-02-29 -> 29\n2010-07-04 -> 4\n");
  write("real.py", "import datetime\nf=lambda s:datetime.date.fromisoformat(s).day");
  const Words duel{"dates.txt", "real.py", "--against", write("cut.py", "lambda s:int(s[-2:])")};
  const Json found = fuzzed(duel);
  EXPECT_EQ(outcome_of(found), "accepted");
  EXPECT_EQ(outcome_of(fuzzed(joined(duel, {"--input", found["input_spec"]}))), "accepted");
}

TEST_F(BelievableInputs, AnArgumentThatIsAlwaysInTheListStaysInIt) {
  write("index.py", "lambda a,x:a.index(x)");
  write("find.py", "lambda a,x:a.index(x)if x in a else-1");
  for (const std::string tests :
       {"[1,2,3], 2 -> 1\n[7], 7 -> 0\n[4,9], 9 -> 1\n[5,2,8], 5 -> 0\n",
        "'abc', 'b' -> 1\n'z', 'z' -> 0\n'hello', 'o' -> 4\n'golf', 'l' -> 2\n",
        "['a','bc'], 'bc' -> 1\n['xy'], 'xy' -> 0\n['p','q','rs'], 'p' -> 0\n['u','vw'], 'u' -> "
        "0"}) {
    const Json found = fuzzed({write("in.txt", tests), "index.py", "--against", "find.py"});
    EXPECT_EQ(outcome_of(found), "accepted") << tests;
    EXPECT_THAT(found.value("input_spec", ""), HasSubstr("count(a, b) > 0"));
  }
}

TEST_F(BelievableInputs, AValidatorThatThrowsOnAnInputRefusesIt) {
  write("max.txt", "[1,2,3] -> 3\n[5] -> 5\n[4,1] -> 4\n");
  write("max.py", "lambda a:max(a)");
  write("short.py", "lambda a:max(a[:5])");
  const Words checked{"--against", write("safe.py", "lambda a:max(a,default=0)"), "--validator"};
  for (const Words& inputs : {Words{"max.txt"}, Words{"--input", "a: list(int(0..20), 0..8)"}}) {
    const auto outcome = [&](const std::string& entry, const std::string& validator) {
      return outcome_of(fuzzed(joined(joined(inputs, {entry}), joined(checked, {validator}))));
    };
    EXPECT_EQ(outcome("max.py", "lambda l:max(l)<9"), "accepted");
    EXPECT_EQ(outcome("short.py", "lambda l:max(l)<9"), "wrong_answer");
  }
  const Finished misspelt = golfjudge(
      joined(joined({"fuzz", "max.txt", "max.py"}, checked), {"lambda l:len(l)<4 or mx(l)<9"}));
  EXPECT_THAT(misspelt.out + misspelt.err, HasSubstr("NameError"));
}

TEST_F(BelievableInputs, ACheckerProgramsCrashNamesTheInput) {
  const Finished run = golfjudge(
      {"judge", "samples", "sum.py", "--checker", write("check.py", "1/0"), "--protocol", "icpc"});
  EXPECT_EQ(run.code, 3);
  EXPECT_THAT(run.out + run.err, HasSubstr("1 2 3' and the answer '6'"));
}

}  // namespace golfjudge::test::believable_inputs

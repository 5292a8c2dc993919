// Fuzzing from what a contestant or a setter has: samples, or a package.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::contest_fuzzing {

using ::testing::HasSubstr;

// The problem is to find the greatest of a list.
class ContestFuzzing : public Cli {
 protected:
  ContestFuzzing() {
    write("right.pl", solution(""));
    write("p/problem.yaml", "name: greatest\n");
    write("p/data/sample/1.in", "3\n4 9 2\n");
    write("p/data/sample/1.ans", "9\n");
    write("p/submissions/accepted/a.pl", solution(""));
  }

  static std::string solution(const std::string& twist) {
    return "$n = <STDIN>; @a = sort { $b <=> $a } split ' ', <STDIN>; " + twist +
           "; print qq($a[0]\\n)";
  }

  void add_validator() const {
    write("p/input_validators/v.pl", R"($n = <STDIN>; @a = split ' ', <STDIN>;
exit($n >= 1 && $n <= 40 && @a == $n && !grep({ abs > 5000 || $_ == 13 } @a) ? 42 : 43))");
  }

  Json fuzzed(const std::string& challenge, const std::string& twist,
              const Words& options = {}) const {
    return report(joined(
        {"fuzz", challenge, write("entry.pl", solution(twist)), "--seed", "1", "--cases", "150"},
        options));
  }
};

TEST_F(ContestFuzzing, SamplesGiveASpecThatCanBeGivenBack) {
  const Json found = fuzzed("p/data/sample", "$a[0] = 0 if $n == 1", {"--against", "right.pl"});
  EXPECT_EQ(outcome_of(found), "differs: input");
  EXPECT_EQ(found["counterexample"]["input"], "1\n1\n");
  EXPECT_EQ(found["input_spec"], "n: int(1..10); a: list(int(1..100), n)");
  const Words given{"--against", "right.pl", "--input", found["input_spec"]};
  EXPECT_EQ(fuzzed("p/data/sample", "$a[0] = 0 if $n == 1", given)["verdict"], "wrong_answer");
  EXPECT_EQ(fuzzed("p/data/sample", "", {"--against", "right.pl"})["verdict"], "accepted");
  EXPECT_THAT(golfjudge({"gen", "p/data/sample"}).err, HasSubstr("a: list(int(1..100), n)"));
}

TEST_F(ContestFuzzing, SamplesWithNoCommonFormatBlameNoEntry) {
  write("p/data/sample/2.in", "3\n4 9 2\nand so on\n7 7\n");
  write("p/data/sample/2.ans", "9\n");
  const Finished refusal =
      golfjudge({"fuzz", "p/data/sample", "right.pl", "--against", "right.pl"});
  EXPECT_EQ(refusal.code, 2);
  EXPECT_THAT(refusal.err, HasSubstr("2.in: line 3: it should have ended before this line"));
  EXPECT_THAT(refusal.err, HasSubstr("--input"));
}

TEST_F(ContestFuzzing, APackagesValidatorGivesTheBoundsAndTheBlame) {
  EXPECT_EQ(outcome_of(fuzzed("p", "$a[0] = 0 if $n == 1")), "differs: input");
  add_validator();
  const Json found = fuzzed("p", "$a[0] = 0 if $a[0] < 0");
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_EQ(found["counterexample"]["input"], "1\n-1\n");
  EXPECT_EQ(found["input_spec"], "n: int(1..40); a: list(int(-5000..5000), n)");
  EXPECT_EQ(fuzzed("p", "die if grep { $_ == 13 } @a")["verdict"], "accepted");
}

TEST_F(ContestFuzzing, TheSamplesComeFirst) {
  const Json found = fuzzed("p", "$a[0] = 0");
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_EQ(found["cases"][0]["name"], "sample/1");
}

TEST_F(ContestFuzzing, AFaultOfAnAcceptedSubmissionBlamesNoEntry) {
  add_validator();
  write("p/submissions/accepted/0.pl", "die");
  write("p/submissions/accepted/a.pl", solution("die if $n == 1"));
  EXPECT_EQ(fuzzed("p", "")["verdict"], "accepted");
  write("p/submissions/accepted/a.pl", solution("$a[0] = 0 if $n == 1"));
  write("p/submissions/accepted/b.pl", solution(""));
  const Json found = fuzzed("p", "");
  EXPECT_EQ(found["verdict"], "undecided");
  EXPECT_THAT(found["message"].get<std::string>(), HasSubstr("disagree"));
}

TEST_F(ContestFuzzing, AnotherEntryMayGiveAPackagesAnswers) {
  add_validator();
  write("p/submissions/accepted/a.pl", "die");
  EXPECT_EQ(fuzzed("p", "$a[0] = 0 if $n == 1", {"--against", "right.pl"})["verdict"],
            "wrong_answer");
}

TEST_F(ContestFuzzing, AnInputThatTheAcceptedSubmissionCannotSolveIsIllegal) {
  // Only the statement would say that the greatest is never 1.
  add_validator();
  write("p/problem.yaml", "name: greatest\nvalidation: custom\n");
  write("p/output_validators/v.pl", "exit(<STDIN> == 1 ? 43 : 42)");
  const Json found = report(
      {"fuzz", "p", write("a.pl", solution("die if $a[0] == 1")), "--seed", "1", "--cases", "200"});
  EXPECT_EQ(found["verdict"], "accepted");
  EXPECT_THAT(found["notes"].dump(), HasSubstr("own output does not pass"));
}

}  // namespace golfjudge::test::contest_fuzzing

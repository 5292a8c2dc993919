// When returning nothing is an empty answer.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::silent_calls {

class SilentCalls : public Cli {
 protected:
  SilentCalls() { write("even.txt", "[1,2,3] -> [2]\n[1] -> []\n[4,6] -> [4,6]\n[5,8] -> [8]\n"); }

  std::string outcome(const std::string& name, const std::string& code,
                      const std::string& tests = "even.txt") const {
    return outcome_of(report({"judge", tests, write(name, code)}));
  }

  const std::string returning = "lambda a:[x for x in a if x%2<1]";
  const std::string printing = "def f(a):\n for x in a:\n  if x%2<1:print(x)";
};

TEST_F(SilentCalls, NothingIsNoEmptyListInAFunctionThatReturnsItsAnswers) {
  EXPECT_EQ(outcome("a.py", returning), "accepted");
  EXPECT_EQ(outcome("a.py", returning + "or None"), "wrong_answer");
  EXPECT_EQ(outcome("a.js", "a=>(b=a.filter(x=>x%2<1))[0]&&b"), "wrong_answer");
}

TEST_F(SilentCalls, ItIsOneByAConventionOfTheLanguageOrOfTheEntry) {
  EXPECT_EQ(outcome("a.py", printing), "accepted");
  EXPECT_EQ(outcome("a.py", "def f(a):a[:]=[x for x in a if x%2<1]"), "accepted");
  EXPECT_EQ(outcome("a.pl", "sub{grep$_%2<1,@_}"), "accepted");
}

TEST_F(SilentCalls, ForAnEmptyTextItIsADoubt) {
  write("tail.txt", "\"abc\" -> \"bc\"\n\"a\" -> \"\"\n\"golf\" -> \"olf\"\n");
  EXPECT_EQ(outcome("a.py", "lambda s:s[1:]or None", "tail.txt"), "undecided: comparison");
}

TEST_F(SilentCalls, TheSameHoldsWhereNoTestIsEmpty) {
  write("some.txt", "[1,2,3] -> [2]\n[4,6] -> [4,6]\n[5,8] -> [8]\n");
  const auto fuzzed = [&](const std::string& code) {
    return outcome_of(report({"fuzz", "some.txt", write("a.py", code), "--against",
                              write("b.py", returning), "--seed", "1", "--cases", "150"}));
  };
  EXPECT_EQ(fuzzed(returning + "or None"), "differs: input");
  EXPECT_EQ(fuzzed(printing), "accepted");
}

}  // namespace golfjudge::test::silent_calls

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test {
namespace {

using ::testing::HasSubstr;

// The task is to repeat a number.
class Sanitize : public Cli {
 protected:
  Sanitize() { write("tests.txt", "1 -> 1\n2 -> 2\n9 -> 9\n"); }

  // Its second line is `fault`.
  std::string echo_with(const std::string& fault) const {
    return write(
        "e.c", "int a[9];main(n){scanf(\"%d\",&n);printf(\"%d\\n\",n);\n" + fault + "\nreturn 0;}");
  }

  Json judged(const std::string& entry) const {
    return report({"judge", "tests.txt", entry, "--sanitize"});
  }
};

TEST_F(Sanitize, AReportIsARuntimeErrorWithItsLine) {
  for (const auto& [fault, said] :
       std::map<std::string, std::string>{{"a[n]=1;", "index 9 out of bounds"},
                                          {"char*p=calloc(9,1);a[0]=p[n];", "heap-buffer-overflow"},
                                          {"a[0]=n*500000000;", "signed integer overflow"}}) {
    const Json found = judged(echo_with(fault));
    EXPECT_EQ(outcome_of(found), "runtime_error") << fault;
    EXPECT_THAT(found.value("message", ""), ::testing::AllOf(HasSubstr(said), HasSubstr("line 2")));
  }
  EXPECT_EQ(outcome_of(report({"judge", "tests.txt", "e.c"})), "accepted");
}

TEST_F(Sanitize, TheLibrarysAssertionsCountInAFunctionToo) {
  const Json found =
      judged(write("f.cpp",
                   "#include<vector>\nint f(int n){std::vector<int>v(9);v.reserve(99);\n"
                   "return v[n]=n;}"));
  EXPECT_EQ(outcome_of(found), "runtime_error");
  EXPECT_THAT(found.value("message", ""), HasSubstr("line 3"));
}

TEST_F(Sanitize, ItsOwnTroublesAreNotTheEntrys) {
  EXPECT_EQ(outcome_of(judged(echo_with("a[0]=1<<31;a[1]=!malloc(99);"))), "accepted");
  for (const std::string trouble : {"#error no", "abort();"}) {
    const Json found = judged(echo_with("#ifdef __SANITIZE_ADDRESS__\n" + trouble + "\n#endif"));
    EXPECT_EQ(outcome_of(found), "accepted");
    EXPECT_THAT(found["notes"].dump(), HasSubstr("the sanitizers checked nothing"));
  }
}

TEST_F(Sanitize, FuzzingUnderAContestsRulesHasItOnAndShrinksWithIt) {
  write("right.pl", "print<>");
  const Words fuzz{"fuzz",      echo_with("char*volatile p=calloc(9,1);p[n%16]=1;"),
                   "--input",   "n: int(0..999)",
                   "--rules",   "contest",
                   "--cases",   "50",
                   "--seed",    "1",
                   "--against", "right.pl"};
  const Json found = report(fuzz);
  EXPECT_EQ(outcome_of(found), "runtime_error");
  EXPECT_EQ(found["counterexample"]["input"], "9\n");
  EXPECT_EQ(outcome_of(report(joined(fuzz, {"--no-sanitize"}))), "accepted");
}

}  // namespace
}  // namespace golfjudge::test

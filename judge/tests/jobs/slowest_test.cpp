#include "judge/tests/fixtures.hpp"

namespace golfjudge::test {
namespace {

using ::testing::HasSubstr;

class Slowest : public Cli {
 protected:
  Json searched(const std::string& code, const std::string& spec) const {
    return report({"fuzz", write("e.py", code), "--slowest", "--input", spec, "--seed", "1",
                   "--cases", "30", "--time-limit", "1", "--save", "found"});
  }
};

TEST_F(Slowest, ATimeoutIsKeptAtItsWorst) {
  const Json found = searched("f=lambda n:n<2 or f(n-1)+f(n-2)", "n: int(1..90)");
  EXPECT_EQ(outcome_of(found), "time_limit");
  EXPECT_EQ(found["counterexample"]["shrink_steps"], 0);
  EXPECT_GT(std::stoi(slurp(path("found/counterexample.in"))), 40);
}

TEST_F(Slowest, TheNumbersInTheCodeAreTried) {
  const Json found = report({"fuzz", write("e.py", "lambda n:n==735119 and sum(range(n*n))"),
                             "--slowest", "--input", "n: int(1..10^7)", "--seed", "1", "--cases",
                             "600", "--time-limit", "1", "--save", "found"});
  EXPECT_EQ(outcome_of(found), "time_limit");
  EXPECT_EQ(slurp(path("found/counterexample.in")), "735119\n");
}

TEST_F(Slowest, AQuickEntryIsToldItsSlowestInput) {
  const Json found = searched("print(sum(range(int(input()))))", "n: int(1..999)");
  EXPECT_EQ(outcome_of(found), "accepted");
  EXPECT_EQ(found["cases"][0]["name"], "slowest");
  EXPECT_THAT(found["notes"].dump(), HasSubstr(std::string(trim(slurp(path("found/slowest.in"))))));
}

TEST_F(Slowest, ACrashOnALargeInputRejectsToo) {
  EXPECT_EQ(outcome_of(searched("f=lambda n:n and n+f(n-1)", "n: int(0..10^6)")), "runtime_error");
}

}  // namespace
}  // namespace golfjudge::test

#include "judge/execute/warm_then_cold.hpp"

#include "judge/execute/testing.hpp"
#include "reference/core/testing.hpp"

namespace golfjudge::test::executors {

class WarmOrCold : public ::testing::Test {
 protected:
  std::unique_ptr<Executor> running(const std::optional<Captured>& result, char letter) {
    return std::make_unique<FakeExecutor>(
        [this, &result, letter](const Invocation& /*invocation*/) {
          runs += letter;
          return result;
        });
  }

  // Which of the two ran, in order.
  std::string route(Purpose purpose, bool is_sample = false) {
    runs.clear();
    executor.run({.purpose = purpose, .is_sample = is_sample}, recorder);
    return runs;
  }

  std::optional<Captured> warm = Captured{{}, "1"};
  std::optional<Captured> cold = warm;
  bool is_fit = true;
  std::string runs;
  Recorder recorder;
  WarmThenCold executor{running(warm, 'w'), running(cold, 'c'), [this] { return is_fit; }};
};

TEST_F(WarmOrCold, ThePurposeChooses) {
  EXPECT_EQ(route(Purpose::verdict), "c");
  EXPECT_EQ(route(Purpose::probe), "w");
  EXPECT_EQ(route(Purpose::sweep), "w");
  EXPECT_EQ(route(Purpose::sweep, true), "wc");
  warm = cold = crash_with("oops");
  EXPECT_EQ(route(Purpose::probe), "w");
  EXPECT_EQ(route(Purpose::sweep), "wc");
  EXPECT_FALSE(executor.has_disagreed());
}

TEST_F(WarmOrCold, AfterADisagreementTheColdResultStandsAndAllRunsAreCold) {
  warm = crash_with("leaked state");
  EXPECT_EQ(route(Purpose::sweep), "wc");
  EXPECT_EQ(recorder.output, "1");
  EXPECT_TRUE(executor.has_disagreed());
  EXPECT_EQ(route(Purpose::probe), "c");
}

TEST_F(WarmOrCold, AServerThatGivesUpIsNotAskedAgain) {
  warm.reset();
  EXPECT_EQ(route(Purpose::probe), "wc");
  EXPECT_EQ(route(Purpose::probe), "c");
  EXPECT_FALSE(executor.has_disagreed());
}

TEST_F(WarmOrCold, ACaseThatWasTooSlowWarmIsLeftToItsColdRun) {
  warm = Captured{{Ending::time_limit}};
  for (const char* input : {"slow", "slow", "other"}) {
    executor.run({.invocation = {.input = input},
                  .limits = {60},
                  .purpose = Purpose::sweep,
                  .recall = Recall::any},
                 recorder);
  }
  EXPECT_EQ(runs, "wccwc");
}

TEST_F(WarmOrCold, AnUnfitInterpreterNeverRunsWarm) {
  is_fit = false;
  EXPECT_EQ(route(Purpose::sweep), "c");
}

}  // namespace golfjudge::test::executors

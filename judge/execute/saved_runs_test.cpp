#include "judge/calling/function_result.hpp"
#include "judge/execute/batching.hpp"
#include "judge/execute/recalling.hpp"
#include "judge/execute/testing.hpp"
#include "reference/core/testing.hpp"

namespace golfjudge::test::saved_runs {

std::string output_of(Executor& executor, const Job& job) {
  Recorder recorder;
  executor.run(job, recorder);
  return recorder.output;
}

TEST(Recall, OnlyAnEqualJobThatAllowsItAndWouldHaveEndedInTimeIsSpared) {
  int runs = 0;
  Recalling executor(std::make_unique<FakeExecutor>([&](const Invocation& /*invocation*/) {
    return Captured{{.usage = {.wall_ms = 1000}}, std::to_string(++runs)};
  }));
  const Job job{.invocation = {.input = "a"}, .recall = Recall::any};
  EXPECT_EQ(output_of(executor, job), "1");
  EXPECT_EQ(output_of(executor, job), "1");
  EXPECT_EQ(output_of(executor, {job.invocation}), "2");
  EXPECT_EQ(output_of(executor, {.invocation = {.arguments = {"a"}}, .recall = Recall::any}), "3");
  EXPECT_EQ(
      output_of(executor, {.invocation = job.invocation, .limits = {0.5}, .recall = Recall::any}),
      "4");
  const Job judged{.invocation = job.invocation, .recall = Recall::unjudged};
  EXPECT_EQ(output_of(executor, judged), "1");
  EXPECT_EQ(output_of(executor, judged), "5");
}

TEST(Recall, ARunThatWasTooSlowStandsOnlyForOneWithNoMoreTime) {
  int runs = 0;
  Recalling executor(std::make_unique<FakeExecutor>([&](const Invocation& /*invocation*/) {
    return Captured{{Ending::time_limit}, std::to_string(++runs)};
  }));
  EXPECT_EQ(output_of(executor, {.limits = {1}, .recall = Recall::any}), "1");
  EXPECT_EQ(output_of(executor, {.limits = {2}, .recall = Recall::any}), "2");
  EXPECT_EQ(output_of(executor, {.limits = {2}, .recall = Recall::unjudged}), "2");
}

TEST(Recall, TimeSpentWaitingForAProcessorDoesNotCount) {
  int runs = 0;
  Recalling executor(std::make_unique<FakeExecutor>([&](const Invocation& /*invocation*/) {
    return Captured{{.usage = {.wall_ms = 1000, .cpu_ms = 300, .queued_ms = 700}},
                    std::to_string(++runs)};
  }));
  EXPECT_EQ(output_of(executor, {.limits = {0.5}, .recall = Recall::any}), "1");
  EXPECT_EQ(output_of(executor, {.limits = {0.5}, .recall = Recall::any}), "1");
  EXPECT_EQ(output_of(executor, {.limits = {0.2}, .recall = Recall::any}), "2");
}

// What each of three expected calls gives, where their batch ends so.
Words after_batch(const Captured& batch) {
  Batching executor(std::make_unique<FakeExecutor>([&](const Invocation& invocation) {
    return invocation.packing != Invocation::Packing::none ? batch : Captured{{}, "alone"};
  }));
  const Words calls{"f(1)\n", "f(2)\n", "f(1)\n"};
  executor.expect({true, calls}, {});
  Words outputs;
  for (const std::string& call : calls) outputs.push_back(output_of(executor, {{true, call}}));
  return outputs;
}

TEST(Batches, OnlyCallsThatPlainlyEndedWellAreTakenAndEachOnce) {
  using ::testing::ElementsAre;
  const std::string one = "printed\n" + std::string(result_marker) + "1\n";
  const std::string two = std::string(result_marker) + "2\n";
  EXPECT_THAT(after_batch({{}, one + two + one}), ElementsAre(one, two, one));
  EXPECT_THAT(after_batch({{}, one + two}), ElementsAre(one, two, "alone"));
  EXPECT_THAT(after_batch({{}, one + two + "more"}), ElementsAre(one, "alone", "alone"));
  EXPECT_THAT(after_batch({{Ending::time_limit}, one + two}), ElementsAre(one, "alone", "alone"));
  EXPECT_THAT(after_batch({{}, one + two + one + two}), ElementsAre("alone", "alone", "alone"));
}

}  // namespace golfjudge::test::saved_runs

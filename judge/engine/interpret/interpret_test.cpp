// The search for a calling and all that follows it, with no process.

#include "judge/engine/interpret/settle_calling.hpp"

#include "judge/engine/jobs/judge.hpp"
#include "judge/execute/testing.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/testing.hpp"
#include "reference/core/value_testing.hpp"

namespace golfjudge::test::searching {

class Pair final : public Input {
 public:
  Pair(int one, int other) : p(one), q(other) {}
  std::string text() const override { return std::to_string(p) + " " + std::to_string(q) + "\n"; }
  Fields fields(const Styles& /*styles*/) const override {
    return {{"p", Value::of(p)}, {"q", Value::of(q)}};
  }

  int p;
  int q;
};

Captured returning(const std::string& json) {
  return {{}, std::string(result_marker) + json + "\n"};
}
Captured returning(int number) { return returning(std::to_string(number)); }

// The challenge is p - q, and the entry a function of two integers.
class Searching : public ::testing::Test {
 protected:
  using Function = std::function<Captured(int, int)>;

  static Captured run(const Function& function, const Invocation& invocation) {
    if (!invocation.calls_function) return {};
    if (invocation.input == describe_request)
      return returning(R"([{"name":"f","parameters":[["a","b"]],"required":2}])");
    Captured all;
    for (const std::string_view call : split_lines(invocation.input)) {
      const auto arguments = literal(call.substr(1)).items;
      const Captured one =
          function(std::stoi(arguments.at(0).text), std::stoi(arguments.at(1).text));
      all = {one.facts, all.output + one.output};
    }
    return all;
  }

  Report assessed(const Function& function, int jobs = 1) {
    const Rules rules{.oracle = [](const Input& input, Effort /*effort*/) {
      const auto& pair = dynamic_cast<const Pair&>(input);
      return Answer{std::to_string(pair.p - pair.q) + "\n"};
    }};
    const Session session{
        .challenge = {std::make_shared<Rules>(rules), generator, "no-such-folder"}, .jobs = jobs};
    JudgePlan plan;
    for (const auto& [p, q] : pairs)
      plan.cases.push_back({std::to_string(p), std::make_shared<Pair>(p, q)});
    Subject subject = unbuilt_subject(session, entry);
    subject.executor = std::make_shared<FakeExecutor>(
        [&](const Invocation& invocation) { return run(function, invocation); });
    settle_calling(subject, judging(plan).own_cases);
    return assess(subject, judging(plan));
  }

  std::vector<std::pair<int, int>> pairs{{5, 3}, {9, 1}, {4, 4}, {2, 7}};
  std::shared_ptr<Generator> generator = std::make_shared<Generator>(
      Generator{{}, [](const InputPtr& /*input*/) { return Candidates(); }});
  Language language{.function = FunctionSupport{.call_errors = "TypeError"}};
  Entry entry{.language = &language};
};

TEST_F(Searching, FindsTheCallThatPasses) {
  const Report report = assessed([](int a, int b) { return returning(b - a); });
  EXPECT_EQ(report.verdict(), Verdict::accepted);
  EXPECT_EQ(report.found_options, (Words{"--call", "f({q},{p})"}));
}

TEST_F(Searching, KeepsTheCallThatFitsMostWithItsRealFailureForAnyNumberOfJobs) {
  for (const int jobs : {1, 8}) {
    for (const auto& pair : pairs) {
      const Report report =
          assessed([&](int a, int b) { return returning(b == pair.first ? 99 : b - a); }, jobs);
      EXPECT_EQ(report.found_options, (Words{"--call", "f({q},{p})"}));
      EXPECT_EQ(report.deciding_case()->name, std::to_string(pair.first));
      EXPECT_EQ(report.deciding_case()->evidence.output, "99");
    }
  }
}

TEST_F(Searching, WhereNoCallRunsItCannotSay) {
  const Report report = assessed([](int /*a*/, int /*b*/) { return crash_with("TypeError: no"); });
  EXPECT_EQ(report.verdict(), Verdict::undecided);
  EXPECT_EQ(report.conclusion().doubts.at(0).cause, Cause::calling);
  EXPECT_THAT(report.conclusion().message,
              ::testing::AllOf(HasSubstr("f({p},{q})"), HasSubstr("TypeError: no")));
}

TEST_F(Searching, WhatIsTooSlowInEveryWayIsTooSlow) {
  EXPECT_EQ(assessed([](int /*a*/, int /*b*/) { return Captured{{Ending::time_limit}}; }).verdict(),
            Verdict::time_limit);
}

TEST_F(Searching, AWayThatOnlyMendsTheFewFailuresOfThePlainOneIsADoubt) {
  const Report report = assessed([](int a, int b) {
    const bool is_exchanged = (a < b) != (a + b == 9);
    return returning(a == 9 ? 99 : is_exchanged ? b - a : a - b);
  });
  EXPECT_EQ(report.verdict(), Verdict::undecided);
  EXPECT_EQ(report.found_options, (Words{"--call", "f({p},{q})"}));
  EXPECT_EQ(report.conclusion().doubts.at(0).settle_with,
            (Settlements{{"--call", "f({q},{p})"}, {"--call", "f({p},{q})"}}));
}

TEST_F(Searching, AnErrorThatNoCallExplainsIsTheEntrys) {
  EXPECT_EQ(assessed([](int /*a*/, int /*b*/) { return crash_with("NameError"); }).verdict(),
            Verdict::runtime_error);
  const Report report =
      assessed([](int a, int b) { return a == 9 ? crash_with("TypeError") : returning(a - b); });
  EXPECT_EQ(report.verdict(), Verdict::runtime_error);
  EXPECT_EQ(report.deciding_case()->name, "9");
}

TEST_F(Searching, ALaterCaseSettlesWhatTheExamplesLeaveOpen) {
  pairs.insert(pairs.begin(), 8, {1, 1});
  EXPECT_EQ(assessed([](int a, int b) { return returning(b - a); }).verdict(), Verdict::accepted);
}

TEST_F(Searching, AGivenCallIsAllThatIsTried) {
  entry.options.calling.call = "f({p},{q})";
  EXPECT_EQ(assessed([](int a, int b) { return returning(b - a); }).verdict(),
            Verdict::wrong_answer);
}

}  // namespace golfjudge::test::searching

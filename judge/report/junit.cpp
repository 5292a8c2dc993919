#include "judge/report/junit.hpp"

#include <fmt/format.h>

#include "judge/report/doubts.hpp"
#include "judge/report/markup.hpp"
#include "judge/report/terminal/terminal.hpp"

namespace golfjudge {
namespace {

struct JunitTest {
  std::string name;
  Verdict verdict = Verdict::accepted;
  std::string message;
  std::string details;
  double wall_ms = 0;
};

using JunitProperties = std::vector<std::pair<std::string, std::string>>;

std::string test_element(const JunitTest& test, const std::string& suite) {
  const std::string start =
      fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")", markup_text(suite),
                  markup_text(test.name), test.wall_ms / 1000);
  if (test.verdict == Verdict::accepted) return start + "/>\n";
  return fmt::format("{0}>\n      <{1} type=\"{2}\" message=\"{3}\">{4}</{1}>\n    </testcase>\n",
                     start, is_rejection(test.verdict) ? "failure" : "error",
                     verdict_name(test.verdict), markup_message(test.message),
                     markup_lines(test.details));
}

std::string suite_document(const std::string& suite, const JunitProperties& properties,
                           const std::vector<JunitTest>& tests) {
  std::string body = "    <properties>\n";
  for (const auto& [name, value] : properties) {
    if (value.empty()) continue;
    body += fmt::format("      <property name=\"{}\" value=\"{}\"/>\n", name, markup_text(value));
  }
  body += "    </properties>\n";
  int failures = 0;
  int errors = 0;
  double wall_ms = 0;
  for (const JunitTest& test : tests) {
    if (test.verdict != Verdict::accepted) ++(is_rejection(test.verdict) ? failures : errors);
    wall_ms += test.wall_ms;
    body += test_element(test, suite);
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}"
      "  </testsuite>\n</testsuites>\n",
      fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}" time="{:.3f}")",
                  markup_text(suite), tests.size(), failures, errors, wall_ms / 1000),
      body);
}

JunitTest whole_report_test(std::string name, const Report& report) {
  return {std::move(name), report.verdict(), message_of(report), terminal_report(report, {})};
}

}  // namespace

std::string junit_document(const Report& report) {
  std::vector<JunitTest> tests;
  const Verdict verdict = report.verdict();
  bool shows_verdict = false;
  for (const CaseResult& result : report.cases) {
    JunitTest& test = tests.emplace_back(JunitTest{
        result.name, result.verdict(), result.judgement.message, "", result.usage.wall_ms});
    // A failure that a doubt has taken back must not fail a build.
    if (is_rejection(test.verdict) && !is_rejection(verdict)) test.verdict = verdict;
    if (&result == report.deciding_case()) test.message = message_of(report);
    if (!result.evidence.input.empty())
      test.details = evidence_text(result.evidence, report.one_right_answer, {});
    shows_verdict = shows_verdict || test.verdict == verdict;
  }
  // A compile error or an interrupt belongs to no case.
  if (report.fuzzing || !shows_verdict)
    tests.push_back(whole_report_test(report.fuzzing ? "fuzz" : "entry", report));
  const auto [runs, passed_runs] = report.run_counts();
  return suite_document(report.challenge + "/" + report.entry,
                        {{"verdict", verdict_name(report.verdict())},
                         {"language", report.language},
                         {"bytes", report.bytes ? std::to_string(*report.bytes) : ""},
                         {"runs", runs > 0 ? std::to_string(runs) : ""},
                         {"passed_runs", runs > 0 ? std::to_string(passed_runs) : ""},
                         {"isolation", report.isolation},
                         {"seed", report.seed ? std::to_string(*report.seed) : ""}},
                        tests);
}

std::string junit_document(const Leaderboard& board) {
  std::vector<JunitTest> tests;
  for (const Report& entry : board.entries) {
    JunitTest& test = tests.emplace_back(whole_report_test(entry.entry, entry));
    for (const CaseResult& result : entry.cases) test.wall_ms += result.usage.wall_ms;
  }
  if (board.interrupted) {
    tests.push_back({"rank", Verdict::undecided, "interrupted, so entries are missing"});
  }
  return suite_document(board.challenge,
                        {{"isolation", board.isolation}, {"seed", std::to_string(board.seed)}},
                        tests);
}

}  // namespace golfjudge

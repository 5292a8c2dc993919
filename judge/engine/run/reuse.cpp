#include "judge/engine/run/reuse.hpp"

#include <fmt/format.h>

#include "judge/calling/own_forms.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {

std::optional<CaseResult> failure_on_reuse(const Runner& runner, const Calling& calling,
                                           const Cases& cases) {
  constexpr std::size_t most_cases = 3;
  // One that reads stdin has used it up.
  if (!calling.call || calling.stdin_layout || calling.answers_by_exit() || cases.empty())
    return std::nullopt;
  // Each case comes twice, since the first may happen to leave nothing behind.
  const std::size_t count = std::min(cases.size(), most_cases);
  const auto case_at = [&](std::size_t call) -> const Case& { return cases[call % count]; };
  Words lines;
  std::string all;
  for (std::size_t call = 0; call < 2 * count; ++call) {
    all += invocation_of(calling, *case_at(call).input, runner.entry().language).input;
    lines.push_back(all);
  }
  const auto [facts, output] = runner.ask_wrapper(all, {});
  auto results = read_call_results(output);
  // It may answer and then end the program, and together the calls may pass a limit.
  if (!results[0].returned || !kept_to_limits(facts)) return std::nullopt;
  if (results.back().returned && !facts.ended_well()) results.emplace_back();

  for (std::size_t call = 1; call < std::min(results.size(), lines.size()); ++call) {
    const Case& test = case_at(call);
    const CallResult& again = results[call];
    const Check check = again.judged_by(*runner.checker_for(test, calling), calling.answer);
    if (check.outcome != Outcome::wrong) continue;
    const Value* value = again.answer_value(calling.answer);
    const auto is_right = [&](const Value& other) {
      return runner.checker_for(test, calling)->judge_value(other).outcome == Outcome::right;
    };
    if (value != nullptr &&
        std::ranges::any_of(other_readings(*value, calling, *runner.entry().language), is_right))
      continue;
    if (runner.run(test, calling).verdict() != Verdict::accepted) return std::nullopt;
    const bool has_crashed = !again.returned && !facts.ended_well();
    CaseResult result{"reuse",
                      0,
                      {has_crashed ? Verdict::runtime_error : Verdict::wrong_answer,
                       fmt::format("the function is not reusable, as golf's rules want: it passes "
                                   "{} alone, but {} as call {} in one process",
                                   test.name, has_crashed ? "crashes on it" : "fails it", call + 1),
                       "reuse"},
                      facts.usage};
    runner.complete_evidence(result, *test.input, calling);
    result.evidence.output = value != nullptr ? plain_text(*value) : again.printed;
    result.evidence.given = lines[call];
    result.evidence.stderr_tail = facts.stderr_tail;
    return result;
  }
  return std::nullopt;
}

}  // namespace golfjudge

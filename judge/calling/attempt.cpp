#include "judge/calling/attempt.hpp"

#include "judge/base/pattern.hpp"
#include "judge/calling/shapes.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

namespace {

// A wrapper may give code points back as their text.
bool is_unchanged(const Value& before, const Value& after) {
  return same_value(before, after) || (after.is_string() && unshaped(before, "codes") == after);
}

}  // namespace

std::string error_line(const RunFacts& facts) {
  constexpr std::size_t longest = 200;
  const auto lines = split_lines(trim(facts.stderr_tail));
  // Runtimes name the error on their first line or their last, among indented ones that say where.
  auto named = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    return pattern_matches("^([^[:space:]].*)?(Error|error:|Exception|Assertion|panic|SUMMARY: )",
                           line);
  });
  // Before a signal, the last line is only what the entry happened to write.
  if (named == lines.rend() && facts.ending == Ending::exited) named = lines.rbegin();
  if (named == lines.rend()) return "";
  std::string line(trim(*named));
  if (line.ends_with(':') && named != lines.rbegin()) line += " " + std::string(trim(named[-1]));
  // C++ puts a whole signature before an assertion.
  const std::size_t assertion = line.find(": Assertion");
  if (line.size() > longest && assertion != std::string::npos) line.erase(0, assertion + 2);
  return std::string(start_of(line, longest));
}

bool may_be_misfit(const Language* language, const std::string& error) {
  if (language == nullptr || !language->function || language->function->call_errors.empty())
    return true;
  return pattern_matches(language->function->call_errors, error);
}

Attempt attempt_of(const Calling& calling, const Invocation& invocation, const CallResult& call,
                   const RunFacts& facts, bool is_right, const Language* language) {
  using enum Attempt::Result;
  constexpr std::size_t longest_answer = 4096;
  const Value* value = call.answer_value(calling.answer);
  const bool has_returned = call.returned && call.returned->kind != Value::Kind::nothing;
  Attempt attempt{is_right ? right : wrong};
  // A short warm run has no count of processor time, and a busy machine stretches the clock's.
  constexpr double uncounted_ms = 50;
  attempt.clock_seconds = facts.usage.wall_ms / 1000;
  attempt.seconds = std::min(facts.usage.wall_ms, facts.usage.cpu_ms + uncounted_ms) / 1000;
  attempt.is_echo =
      value != nullptr && invocation.watched && is_unchanged(*invocation.watched, *value);
  attempt.may_return_by_chance = calling.call && language->function->returns_leftovers;
  attempt.printed_and_returned = has_returned && !trim(call.printed).empty();
  if (value == nullptr) {
    attempt.answer = trim_end(call.printed).substr(0, longest_answer);
  } else if (has_returned && !attempt.is_echo) {
    attempt.answer = print_literal(*value).substr(0, longest_answer);
  }
  if (is_right) return attempt;

  attempt.error = facts.stderr_tail;
  attempt.filled_memory = facts.ending == Ending::memory_limit;
  if (!facts.ended_well()) attempt.complaint = error_line(facts);
  if (facts.ending == Ending::time_limit) {
    attempt.result = too_slow;
  } else if (value != nullptr && value->is_string() && value->text == function_as_result) {
    attempt.result = misfit;
    attempt.complaint = "it gave a function, and no answer";
  } else if (!facts.ended_well() && !(calling.answers_by_exit() && has_returned)) {
    attempt.result = calling.call && may_be_misfit(language, facts.stderr_tail) ? misfit : crashed;
  }
  return attempt;
}

}  // namespace golfjudge

#include "judge/challenge/borrowed/witness.hpp"

#include <utility>
#include "judge/process/ending.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Counted in inputs on which it ran out of time.
constexpr std::size_t timeouts_before_hurrying = 2;
constexpr std::size_t timeouts_before_skipping = 4;
constexpr std::size_t most_witness_timeouts = 24;
constexpr double hurried_seconds = 0.25;

// The kind of error, without what it says of one input.
std::string error_kind(const RunFacts& facts) {
  std::string said = last_words(facts.stderr_tail, "");
  said.erase(std::min(said.size(), said.find(':')));
  std::erase_if(said, is_digit);
  return facts.ending == Ending::exited ? said : "signal " + std::to_string(facts.code);
}

}  // namespace

std::string Reply::words(AnswerSource source) const {
  const Value* value = call.answer_value(source);
  if (value == nullptr) return std::string(trim(call.printed));
  return value->kind == Value::Kind::nothing ? "" : print_literal(*value);
}

Reply reply_of(HelperProgram& program, const Calling& calling, const Input& input,
               std::optional<double> seconds) {
  HelperCall request{.invocation = invocation_of(calling, input, program.entry().language),
                     .seconds = seconds};
  if (calling.answers_by_exit()) request.routine_codes = {0, 1};
  auto [facts, output] = program.try_run(request);
  if (const auto said = calling.answers_by_exit() ? calling.answer_in_exit(facts) : std::nullopt)
    return {{"", said}, {.usage = facts.usage}};
  return {calling.call ? read_call_results(output).front() : CallResult{std::move(output)}, facts};
}

void Witness::allow_ending_of(const Reply& right) {
  if (kept_to_limits(right.facts) && !right.facts.ended_well())
    usual_errors_.insert(error_kind(right.facts));
}

void Witness::allow_endings_on(const Input& solved) {
  allow_ending_of(reply_of(*program_, calling_, solved, hurried_seconds));
}

bool Witness::is_hopelessly_slow_on(std::size_t length) const {
  const auto no_longer = static_cast<std::size_t>(
      std::distance(slow_lengths_.begin(), slow_lengths_.upper_bound(length)));
  return no_longer >=
         (length > longest_answered_ ? timeouts_before_skipping : most_witness_timeouts);
}

void Witness::expect(const std::vector<InputPtr>& inputs) {
  if (const std::lock_guard lock(timing_); !slow_lengths_.empty()) return;
  program_->expect(batch_of(calling_, inputs, entry().language));
}

CallResult Witness::ask(const Input& input) {
  const std::string text = input.text();
  const auto no_answer = [&](const std::string& why) {
    return NoAnswer("on the input " + quote(trim_end(text)) + ", " + program_->title() + " " + why);
  };
  Limits limits = program_->limits();
  std::unique_lock lock(timing_);
  if (is_hopelessly_slow_on(text.size()))
    throw no_answer("was not run, as it is too slow on such inputs");
  if (slow_lengths_.size() >= timeouts_before_hurrying && !entry().options.time_limit)
    limits.seconds = std::min(limits.seconds, hurried_seconds);
  lock.unlock();
  Reply reply = reply_of(*program_, calling_, input, limits.seconds);
  lock.lock();
  if (reply.facts.ending == Ending::time_limit) slow_lengths_.insert(text.size());
  const bool ends_as_usual = kept_to_limits(reply.facts) && !reply.words(calling_.answer).empty() &&
                             usual_errors_.contains(error_kind(reply.facts));
  if (!reply.facts.ended_well() && !ends_as_usual) {
    const std::string said = last_words(reply.facts.stderr_tail, "");
    throw no_answer(describe_ending(reply.facts, limits) + (said.empty() ? "" : ": " + said));
  }
  if (reply.call.returned == Value::of(std::string(function_as_result)))
    throw no_answer("gave a function");
  longest_answered_ = std::max(longest_answered_, text.size());
  return std::move(reply.call);
}

}  // namespace golfjudge

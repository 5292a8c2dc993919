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

bool ran_out_of_room(const RunFacts& facts, const Language* language) {
  const auto is_said = [&](const std::string& words) {
    return facts.stderr_tail.find(words) != std::string::npos;
  };
  return !kept_to_limits(facts) ||
         (language != nullptr && (std::ranges::any_of(language->out_of_stack, is_said) ||
                                  std::ranges::any_of(language->out_of_memory, is_said)));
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
                     .seconds = seconds,
                     .may_fail = true};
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
  if (no_longer > 0 && length > full_size_bytes) return true;
  return no_longer >=
         (length > longest_answered_ ? timeouts_before_skipping : most_witness_timeouts);
}

void Witness::expect(const std::vector<InputPtr>& inputs) {
  if (const std::lock_guard lock(timing_); slow_lengths_.size() >= timeouts_before_skipping) return;
  program_->expect(batch_of(calling_, inputs, entry().language));
}

Limits Witness::present_limits() const {
  Limits limits = program_->limits();
  if (entry().options.time_limit ||
      (slow_lengths_.size() < timeouts_before_hurrying && !is_hurried_))
    return limits;
  const Language* language = entry().language;
  const double needed =
      (language != nullptr ? language->start_allowance() : 0) +
      (slow_lengths_.size() < timeouts_before_hurrying ? 4 * slowest_answer_seconds_ : 0);
  limits.seconds = std::min(limits.seconds, hurried_seconds + needed);
  return limits;
}

CallResult Witness::ask(const Input& input) {
  const std::string text = input.text();
  const auto no_answer = [&](std::string_view kind, const std::string& why) {
    return Unanswered(
        kind, "on the input " + quote(trim_end(text)) + ", " + program_->title() + " " + why);
  };
  std::unique_lock lock(timing_);
  const std::string_view when_slow = text.size() > shortest_answered_ ? outgrown : unanswered;
  if (is_hopelessly_slow_on(text.size()))
    throw no_answer(when_slow, "was not run, as it is too slow on such inputs");
  const Limits limits = present_limits();
  lock.unlock();

  Reply reply = reply_of(*program_, calling_, input, limits.seconds);
  const RunFacts& facts = reply.facts;
  lock.lock();
  // Of one at full size, half is still too much.
  if (facts.ending == Ending::time_limit)
    slow_lengths_.insert(std::max(std::min(text.size(), full_size_bytes), text.size() / 2));
  const bool ends_as_usual = kept_to_limits(facts) && !reply.words(calling_.answer).empty() &&
                             usual_errors_.contains(error_kind(facts));
  if (!facts.ended_well() && !ends_as_usual) {
    const std::string said = last_words(facts.stderr_tail, "");
    throw no_answer(failed_an_assertion(facts)                 ? refused
                    : ran_out_of_room(facts, entry().language) ? when_slow
                                                               : unanswered,
                    describe_ending(facts, limits) + (said.empty() ? "" : ": " + said));
  }
  if (reply.call.returned == Value::of(std::string(function_as_result)))
    throw no_answer(unanswered, "gave a function");
  longest_answered_ = std::max(longest_answered_, text.size());
  shortest_answered_ = std::min(shortest_answered_, text.size());
  slowest_answer_seconds_ = std::max(slowest_answer_seconds_, facts.usage.cpu_ms / 1000);
  return std::move(reply.call);
}

}  // namespace golfjudge

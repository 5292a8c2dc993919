#include "judge/challenge/helpers/hosts_validator.hpp"

#include "judge/process/ending.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

HostsValidator::HostsValidator(HostsCode code) : title_(code.title()), code_(std::move(code)) {
  if (is_checktestdata(code_.entry.file)) format_.emplace(code_.entry.code, code_.entry.name);
}

// A program may define functions too. But a file of functions alone, when it is run, accepts junk.
bool HostsValidator::acts_as_a_program() const {
  if (code_.must_be_a_function()) return false;
  if (!code_.may_be_a_function()) return true;
  return !code_.entry.language->builds_functions() &&
         !code_.program()->try_run({{.input = "~ -0x \x01\n\n~"}}).facts.ended_well();
}

void HostsValidator::settle(const std::vector<Question>& samples, bool are_legal) {
  std::string trouble;
  const auto calls =
      acts_as_a_program() ? std::vector<HostsCall>() : calls_of(code_, samples, trouble);
  if (calls.empty()) {
    if (code_.must_be_a_function()) throw UserError(title_ + " can't be called: " + trouble);
    program_ = code_.program();
    is_settled_ = true;
    return;
  }
  const HostsCall* best = best_call(calls, [&](const HostsCall& call) {
    for (const Question& sample : samples) {
      const Opinion::Kind said = call.ask(sample).kind;
      if (said == Opinion::Kind::crash || (said == Opinion::Kind::no && are_legal)) return said;
    }
    return Opinion::Kind::yes;
  });
  call_ = best != nullptr ? *best : calls[0];
  is_settled_ = best != nullptr || are_legal;
}

void HostsValidator::learn_from(const std::vector<InputPtr>& legal) {
  std::vector<Question> samples;
  samples.reserve(legal.size());
  for (const InputPtr& input : legal) samples.push_back({input.get()});
  const std::lock_guard lock(settling_);
  if (!samples.empty() && !format_) settle(samples, true);
}

// ICPC's validators accept with 42 and refuse with 43, and testlib's refuse with 3.
Opinion HostsValidator::ask_program(const std::string& text, std::optional<double> seconds) const {
  const auto [facts, printed] = program_->try_run(
      {.invocation = {.input = text}, .routine_codes = {0, 1, 2, 3, 42, 43}, .seconds = seconds});
  const std::string ending = describe_ending(facts, program_->limits());
  if (!kept_to_limits(facts))
    program_->blame(ending + " on the input " + quote(trim_end(text)), facts);
  if (facts.ending != Ending::exited && !failed_an_assertion(facts))
    return {.kind = Opinion::Kind::crash, .words = ending, .has_thrown = true};
  if (facts.ending == Ending::exited && (facts.code == 0 || facts.code == 42)) return {};
  return {Opinion::Kind::no, last_words(printed + facts.stderr_tail, "it " + ending)};
}

Opinion HostsValidator::opinion_of(const Input& input, std::optional<double> seconds) {
  std::unique_lock lock(settling_);
  if (!is_settled_) settle({{&input}}, false);
  const std::optional<HostsCall> call = call_;
  lock.unlock();
  return call ? call->ask({&input}) : ask_program(input.text(), seconds);
}

// Nobody guards max(a) against an empty list that is illegal anyway. But one that throws on
// every input is broken.
bool HostsValidator::is_a_refusal(const Opinion& crash) {
  constexpr int most_throws_at_first = 20;
  return crash.has_thrown && (has_answered_ || ++throws_ < most_throws_at_first);
}

std::optional<std::string> HostsValidator::objection_to(const Input& input,
                                                        std::optional<double> seconds) {
  const std::string text = input.text();
  if (format_) return format_->objection_to(text);
  auto known = recent_.find(text);
  if (!known) {
    const Opinion opinion = opinion_of(input, seconds);
    const bool has_crashed = opinion.kind == Opinion::Kind::crash;
    if (!has_crashed) has_answered_ = true;
    if (has_crashed && !is_a_refusal(opinion))
      throw JudgeError("on the input " + quote(trim_end(text)) + ", " + title_ + " " +
                       opinion.words);
    known.emplace();
    if (opinion.kind == Opinion::Kind::no)
      known->doubt = opinion.words.empty() ? "it returns false" : opinion.words;
    if (has_crashed) known->doubt = "it " + opinion.words;
    recent_.add(text, *known);
  }
  return known->doubt.empty() ? std::nullopt : std::optional(known->doubt);
}

std::function<std::optional<std::string>(const Input&)> objections_of(
    std::shared_ptr<HostsValidator> validator) {
  return [validator = std::move(validator)](const Input& input) {
    auto objection = validator->objection_to(input);
    if (objection) objection = validator->title() + " refuses it: " + *objection;
    return objection;
  };
}

}  // namespace golfjudge

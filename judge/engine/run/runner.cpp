#include "judge/engine/run/runner.hpp"

#include "judge/calling/own_forms.hpp"
#include "judge/challenge/borrowed/expected_answers.hpp"
#include "judge/challenge/contest/outside_checker.hpp"
#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/challenge/kinds/output_start.hpp"
#include "judge/engine/run/case_doubts.hpp"
#include "judge/engine/run/misread_answers.hpp"
#include "judge/engine/run/repeating.hpp"
#include "judge/engine/run/silent_call.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t longest_evidence = Evidence::longest_text;
// A function's result is held whole before it is checked.
constexpr std::int64_t longest_function_output = 256 * mebibyte;

std::string as_evidence(std::string_view text) {
  return std::string(start_of(text, longest_evidence));
}

JudgingRules judging_rules(const Challenge& challenge, const Entry& entry) {
  constexpr double idle_seconds_in_a_contest = 1;
  const DefaultLimits& usual = challenge.rules->info.limits;
  const Policy& policy = *challenge.policy;
  const EntryOptions& options = entry.options;
  const double start =
      entry.language != nullptr && !policy.is_timed ? entry.language->start_allowance() : 0;
  JudgingRules rules{{options.time_limit.value_or(usual.seconds + start),
                      options.memory_limit_mib.value_or(usual.memory_mib) * mebibyte, unlimited},
                     options.strict_exit,
                     entry.language,
                     options.excuses,
                     policy};
  if (policy.is_timed) rules.limits.idle_seconds = idle_seconds_in_a_contest;
  if (usual.output_mib) rules.limits.output_bytes = *usual.output_mib * mebibyte;
  if (options.output_limit_mib) rules.limits.output_bytes = *options.output_limit_mib * mebibyte;
  return rules;
}

bool knows_only_the_start(const Challenge& challenge) {
  return challenge.terms.endless ||
         (challenge.tests && challenge.tests->shown == Table::Shown::start);
}

}  // namespace

// Checks a program's output as it arrives, and a function's once it is whole.
class Runner::CaseListener final : public Listener {
 public:
  CaseListener(const Runner& runner, const Case& test, const Calling& calling, const Job& job)
      : runner_(runner),
        rules_(*runner.session_.challenge.rules),
        test_(test),
        calling_(calling),
        job_(job) {}

  void reset() override {
    call = {};
    checker_.reset();
    endless_print_.reset();
    ruling_.reset();
    wrapper_output_.clear();
    printed_bytes_ = 0;
  }

  // The reference works while the entry does.
  void started() override {
    checker_ = runner_.checker_for(test_, calling_);
    if (calling_.call && runner_.session_.challenge.terms.endless)
      endless_print_ = runner_.checker_for(test_, calling_);
  }

  void hear(std::string_view chunk) override {
    if (calling_.call) {
      wrapper_output_ += chunk;
      if (endless_print_) endless_print_->feed(chunk.substr(0, chunk.find(result_marker[0])));
      return;
    }
    if (!calling_.answers_by_exit()) checker_->feed(chunk);
    printed_bytes_ += std::ssize(chunk);
    call.printed += chunk.substr(0, longest_evidence + most_trailing_bytes - call.printed.size());
  }

  // With no output limit, an entry that is already wrong need not go on until its time is up.
  bool has_heard_enough() const override {
    if (checker_ && checker_->is_satisfied()) return true;
    if (endless_print_ && endless_print_->is_satisfied()) return true;
    if (checker_ && is_guess && rules_.info.takes_any_format && checker_->is_hopeless())
      return true;
    return job_.limits.output_bytes == unlimited && printed_bytes_ > Limits().output_bytes / 4 &&
           checker_->is_hopeless();
  }

  void accept_ruling(const Check& ruling) override { ruling_ = ruling; }

  Finding end(const RunFacts& ended) override {
    facts = ended;
    if (calling_.call) call = std::move(read_call_results(wrapper_output_).front());
    const bool was_cut_off = endless_print_ && endless_print_->is_satisfied() && !call.returned;
    if (was_cut_off) checker_ = std::move(endless_print_);
    if (checker_->is_satisfied()) facts = {.usage = facts.usage};
    is_wordless = trim(answer_text()).empty();
    const Challenge& challenge = runner_.session_.challenge;
    const bool has_failed = !challenge.policy->forgives_exits && !facts.ended_well();
    Check check = ruling_                  ? *ruling_
                  : !kept_to_limits(facts) ? Check()
                  : has_failed             ? Check{Outcome::wrong}
                  : was_cut_off            ? checker_->finish()
                                           : checked_answer();
    if (!challenge.is_from_a_contest())
      check = weigh_stored_answer(check, rules_, test_, test_.stored_answer ? answer_text() : "");
    JudgingRules rules = runner_.rules_;
    // Running out of a shortened time is nothing to excuse.
    const bool is_shortened = job_.limits.seconds < rules.limits.seconds;
    if (is_shortened) std::erase(rules.excuses, "time");
    rules.limits = job_.limits;
    result = {.name = test_.name, .judgement = decide(facts, check, rules), .usage = facts.usage};
    // Given room without end, it might have gone on.
    if (result.judgement.is_excused && check.kind == stops_later) result.judgement = {};
    if (const auto doubt = doubt_of_case()) result.judgement = *doubt;
    if (result.verdict() == Verdict::accepted) return {};
    result.evidence = {.output = as_evidence(answer_text()),
                       .stderr_tail = facts.stderr_tail,
                       .difference = check.difference};
    const bool is_routine = result.judgement.cause == Cause::rules;
    if (is_shortened && facts.ending == Ending::time_limit) return {Finding::Repeat::never};
    if (!is_guess) {
      return {is_routine ? Finding::Repeat::if_sampled : Finding::Repeat::always,
              verdict_name(result.verdict())};
    }
    // The search learns from how a guess fails, so that must agree too, where it can.
    const bool shows_output = facts.ended_well() && !runner_.draws_on_luck_;
    return {facts.ending == Ending::time_limit ? Finding::Repeat::never : Finding::Repeat::always,
            verdict_name(result.verdict()) + (shows_output ? result.evidence.output : "")};
  }

  // Only once the run is over, as it may need the lane for another.
  void weigh_silence(const Turn& turn) {
    const Language* language = runner_.entry_.language;
    if (result.verdict() != Verdict::accepted || !is_silent(call, calling_, language)) return;
    const auto call_on = [&](const Input& other) {
      Recorder recorder;
      runner_.executor_.run(
          runner_.job_for(invocation_of(calling_, other, language), {Purpose::probe}, turn),
          recorder);
      return read_call_results(recorder.output).front();
    };
    const auto objection = objection_to_silence(runner_.session_.challenge, *test_.input, call_on);
    // A mere doubt says nothing against a way of calling.
    if (objection && (!is_guess || is_rejection(objection->verdict))) result.judgement = *objection;
  }

  bool is_guess = false;
  bool is_wordless = false;
  CallResult call;  // for a program, the start of what it printed
  RunFacts facts;
  CaseResult result;

 private:
  std::optional<Judgement> doubt_of_case() const {
    const Challenge& challenge = runner_.session_.challenge;
    if (test_.row != nullptr)
      return doubt_of_row(challenge, test_, result.judgement, answer_text());
    if (!challenge.under_contest || is_guess || calling_.call || calling_.answers_by_exit() ||
        !kept_to_limits(facts) || printed_bytes_ > std::ssize(call.printed))
      return std::nullopt;
    return doubt_between_rules(challenge, test_, result.judgement, facts, call.printed);
  }

  Check checked_exit() {
    const auto said = calling_.answer_in_exit(facts);
    if (!said) return {Outcome::wrong, "it gave no exit code as its answer"};
    if (calling_.answer != AnswerSource::crash) {
      if (is_guess && !is_wordless) return {Outcome::wrong, "it printed something besides"};
    } else if (said->is_true() ? !is_true_in_print() : !is_wordless) {
      return {Outcome::wrong, "it says false by a silent crash, so it must not say it so too"};
    }
    call = {"", said};
    facts = {.usage = facts.usage, .stderr_tail = facts.stderr_tail};
    return checked_value();
  }

  bool is_true_in_print() const {
    const Language* language = runner_.entry_.language;
    const auto own = language != nullptr ? printed_truth(call.printed, *language) : std::nullopt;
    return own.value_or(is_truthy(Value::of(call.printed), true, {}));
  }

  Check checked_answer() {
    if (calling_.answers_by_exit()) return checked_exit();
    // A crash is not the value that no output would be. A program's text may still be empty.
    const bool needs_a_value = calling_.call || rules_.info.comparison == "truthy";
    if (needs_a_value && !call.returned && is_wordless && !facts.ended_well())
      return {Outcome::wrong, "no output", "different"};
    try {
      return calling_.call ? checked_value() : checked_output();
    } catch (const CheckerFault&) {
      // What a crash leaves behind is nothing that a checker must be able to read.
      if (facts.ended_well() || !is_wordless) throw;
      return {Outcome::wrong, "no output", "different"};
    }
  }

  Check checked_value() {
    const Value* value = call.answer_value(calling_.answer);
    if (value == nullptr) {
      checker_->feed(call.printed);
      return checked_output();
    }
    Check check = checker_->judge_value(*value);
    if (check.outcome != Outcome::wrong || !calling_.call || !rules_.info.takes_any_format ||
        rules_.info.comparison == "truthy")
      return check;
    const Challenge& challenge = runner_.session_.challenge;
    if (challenge.tests && !challenge.borrowing && runner_.entry_.language->builds_functions() &&
        is_wrapped_round(value_of(rules_.solve(*test_.input)), *value)) {
      return {Outcome::undecided,
              "the answer is too large for its type, which the question may or may not allow",
              "range"};
    }
    for (const Value& other : other_readings(*value, calling_, *runner_.entry_.language)) {
      if (runner_.checker_for(test_, calling_)->judge_value(other).outcome == Outcome::right)
        return {};
    }
    return check;
  }

  // A language may print truth and lists in ways of its own.
  Check checked_output() {
    const Language* language = runner_.entry_.language;
    if (language == nullptr || !rules_.info.takes_any_format ||
        printed_bytes_ > std::ssize(call.printed))
      return checker_->finish();
    const auto truth = printed_truth(call.printed, *language);
    if (truth && rules_.info.comparison == "truthy")
      return runner_.checker_for(test_, calling_)->judge_value(Value::boolean(*truth));
    Check check = checker_->finish();
    const std::string usual = in_usual_spelling(call.printed, *language);
    if (check.outcome != Outcome::wrong || usual == call.printed) return check;
    const auto other = runner_.checker_for(test_, calling_);
    other->feed(usual);
    return other->finish().outcome == Outcome::right ? Check() : check;
  }

  std::string answer_text() const {
    const Value* value = call.answer_value(calling_.answer);
    if (value == nullptr) return call.printed;
    const bool is_literal =
        rules_.info.takes_any_format && !value->is_string() && value->kind != Value::Kind::nothing;
    return is_literal ? print_literal(*value) : plain_text(*value);
  }

  const Runner& runner_;
  const Rules& rules_;
  const Case& test_;
  const Calling& calling_;
  const Job& job_;
  std::unique_ptr<Checker> checker_;
  std::unique_ptr<Checker> endless_print_;  // follows a function that need never return
  std::optional<Check> ruling_;
  std::string wrapper_output_;
  std::int64_t printed_bytes_ = 0;
};

Runner::Runner(const Session& session, const Entry& entry, Executor& executor, Sanitizer* sanitizer,
               const Program* program)
    : session_(session),
      entry_(entry),
      executor_(executor),
      sanitizer_(sanitizer),
      program_(program),
      rules_(judging_rules(session.challenge, entry)),
      draws_on_luck_(luck_in(entry).is_drawn_on()) {}

std::unique_ptr<Executor> Runner::new_executor() const {
  return program_ != nullptr ? executor_for(session_.challenge, *program_, session_.allows_warm)
                             : nullptr;
}

std::unique_ptr<Executor> Runner::new_order_watcher() const {
  const bool can_watch =
      program_ != nullptr && entry_.language != nullptr && !entry_.language->order_watch.empty();
  return can_watch ? make_order_watcher(*program_) : nullptr;
}

std::unique_ptr<Checker> Runner::checker_for(const Case& test, const Calling& calling) const {
  CheckOptions options{calling.styles, session_.effort, test.stored_answer};
  const Rules& rules = *session_.challenge.rules;
  if (rules.info.comparison == "truthy") options.falsy = calling.falsy_values(entry_.language);
  auto checker = rules.checker(*test.input, options);
  if (!knows_only_the_start(session_.challenge)) return checker;
  return make_start_checker({rules.solve(*test.input, session_.effort).text, rules.info.comparison,
                             session_.challenge.terms.endless},
                            std::move(checker));
}

Job Runner::job_for(Invocation invocation, RunMode mode, const Turn& turn) const {
  Job job{
      std::move(invocation), rules_.limits, mode.purpose,
      mode.is_sample,        turn.lane,     mode.is_winding_up ? std::stop_token() : session_.stop,
      turn.is_unwanted,      mode.recall};
  job.invocation.is_endless |= session_.challenge.terms.endless;
  job.may_run_beside = session_.jobs > 1 && job.purpose != Purpose::probe;
  job.limits.seconds = std::min(job.limits.seconds, mode.seconds.value_or(longest_time_limit));
  if (job.invocation.calls_function && job.limits.output_bytes == unlimited)
    job.limits.output_bytes = longest_function_output;
  return job;
}

CaseResult Runner::run(const Case& test, const Calling& calling, RunMode mode,
                       const Turn& turn) const try {
  // Each of these steps is long for a large input, and the other entry's runs heed no earlier stop.
  if (!mode.is_winding_up) throw_if_stopped(session_.stop);
  if (session_.challenge.borrowing) session_.challenge.rules->solve(*test.input);
  if (!mode.is_winding_up) throw_if_stopped(session_.stop);
  Job job = job_for(invocation_of(calling, *test.input, entry_.language), mode, turn);
  if (session_.challenge.referee) job.briefing = briefing_for(session_.challenge, test);
  CaseListener listener(*this, test, calling, job);
  executor_.run(job, listener);
  listener.weigh_silence(turn);
  sanitize(job, listener.facts, mode, listener.result);
  return std::move(listener.result);
} catch (const NoAnswer& none) {
  return run_unanswered(test, calling, mode, turn, none);
}

std::jthread Runner::warm_up(bool as_function) const {
  if (session_.jobs < 2) return {};
  return std::jthread([this, as_function](const std::stop_token& given_up) {
    try {
      executor_.warm_up(
          job_for({as_function}, {}, {.is_unwanted = [&] { return given_up.stop_requested(); }}));
    } catch (const std::exception&) {
      // The run that needs the server meets the same trouble, and reports it.
    }
  });
}

std::vector<InputPtr> Runner::expect(std::vector<InputPtr> inputs, const Calling& calling,
                                     const Turn& turn, Recall recall) const {
  inputs = expect_answers(session_.challenge, std::move(inputs));
  if (session_.challenge.terms.endless) return inputs;
  executor_.expect(
      batch_of(calling, inputs, entry_.language),
      job_for(outline_of(calling), {.purpose = Purpose::sweep, .recall = recall}, turn));
  return inputs;
}

Attempt Runner::attempt(const Case& test, const Calling& calling, RunMode mode,
                        const Turn& turn) const {
  const Job job = job_for(invocation_of(calling, *test.input, entry_.language), mode, turn);
  CaseListener listener(*this, test, calling, job);
  listener.is_guess = true;
  executor_.run(job, listener);
  listener.weigh_silence(turn);
  const Judgement& judgement = listener.result.judgement;
  const bool is_right = judgement.verdict == Verdict::accepted ||
                        fits_a_misreading(test, listener.result.evidence.output);
  Attempt attempt =
      attempt_of(calling, job.invocation, listener.call, listener.facts, is_right, entry_.language);
  if (session_.challenge.rules->info.takes_any_format) {
    attempt.may_answer_by_exit = listener.is_wordless && listener.facts.ending == Ending::exited &&
                                 attempt.result != Attempt::Result::misfit;
    attempt.prints_on =
        !calling.call && !attempt.answer.empty() &&
        (listener.has_heard_enough() || listener.facts.ending == Ending::time_limit);
    const bool has_crashed = attempt.result == Attempt::Result::crashed && listener.is_wordless;
    attempt.may_crash_for_false = has_crashed && !calling.call && !entry_.options.strict_exit &&
                                  session_.challenge.rules->info.comparison == "truthy";
    // Silence may be an empty answer, but a crash is no sign that the input was understood.
    attempt.is_echo |= attempt.result == Attempt::Result::right && listener.is_wordless &&
                       !listener.facts.ended_well();
    if (has_crashed && may_be_misfit(entry_.language, attempt.error))
      attempt.result = Attempt::Result::misfit;
  }
  if (judgement.is_excused || (judgement.cause == Cause::reading && !is_right))
    attempt.result = Attempt::Result::excused;
  return attempt;
}

void Runner::complete_evidence(CaseResult& result, const Input& input,
                               const Calling& calling) const {
  Evidence& evidence = result.evidence;
  evidence.input = input.text();
  evidence.drawing = as_evidence(input.draw());
  if (lacks_answer(result.judgement)) return;
  evidence.expected =
      as_evidence(answer_if_any(*session_.challenge.rules, input, session_.effort).text);
  const Invocation given = invocation_of(calling, input, entry_.language);
  evidence.given.clear();
  evidence.is_dialogue = session_.challenge.referee != nullptr;
  if (!given.arguments.empty())
    evidence.given = (calling.call ? given.arguments[0] : shell_join(given.arguments)) + "\n";
  if (given.input != evidence.input) evidence.given += as_evidence(given.input);
}

Captured Runner::capture(Invocation invocation, RunMode mode) const {
  Recorder recorder;
  executor_.run(job_for(std::move(invocation), mode, {}), recorder);
  return {std::move(recorder.facts), std::move(recorder.output)};
}

Captured Runner::ask_wrapper(std::string lines, RunMode mode) const {
  return capture({true, std::move(lines)}, mode);
}

}  // namespace golfjudge

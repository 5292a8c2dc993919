#include "judge/engine/interpret/entry_trier.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ranges>

#include "judge/base/pattern.hpp"
#include "judge/calling/guesses.hpp"
#include "judge/calling/narrowing.hpp"
#include "judge/challenge/contest/outside_checker.hpp"
#include "judge/engine/run/sweeping.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// A guess that runs out of this is tried again with the whole limit, if nothing else fits.
constexpr double hurried_call_seconds = 0.5;
constexpr double hurried_program_seconds = 2;
constexpr double brief_program_seconds = 1;
constexpr double least_glance_seconds = 0.04;
constexpr double glance_in_slowest_runs = 3;
constexpr double usual_cold_start_seconds = 0.05;
constexpr std::size_t likely_calls = 100;

}  // namespace

std::optional<std::vector<Signature>> describe_functions(const Runner& runner,
                                                         std::optional<double> seconds) {
  if (!runner.takes_functions()) return std::nullopt;
  return read_signatures(
      runner
          .ask_wrapper(std::string(describe_request),
                       {.purpose = Purpose::sweep, .seconds = seconds, .recall = Recall::any})
          .output);
}

EntryTrier::EntryTrier(const Runner& runner, Cases examples)
    : runner_(runner), examples_(std::move(examples)) {
  // The reference alone decides here: a faulty answer file must not hide the right calling.
  for (Case& example : examples_) example.stored_answer.reset();
  // If no failure counted, every guess would be tried on every example.
  const auto is_doubted = [](const Case& one) { return one.row != nullptr && one.row->is_doubted; };
  if (!std::ranges::all_of(examples_, is_doubted)) return;
  for (Case& example : examples_) example.row = nullptr;
}

double EntryTrier::seconds_for(const Calling& calling, Care care) const {
  const double limit = runner_.limits().seconds;
  const double hurried =
      (calling.call ? hurried_call_seconds : hurried_program_seconds) + runner_.start_allowance();
  if (care >= Care::hurried) return care == Care::hurried ? hurried : limit;
  const bool is_warm = runner_.runs_warm(calling);
  const double start = is_warm ? 0 : runner_.start_seconds() + usual_cold_start_seconds;
  const std::lock_guard lock(guard_);
  const double slowest = slowest_seconds_[is_warm].value_or(start + runner_.start_seconds() / 4);
  const double glance = std::min(hurried, least_glance_seconds + glance_in_slowest_runs * slowest);
  const double brief =
      (calling.call ? hurried_call_seconds : brief_program_seconds) + 2 * runner_.start_seconds();
  return care == Care::glancing ? glance : std::max(glance, brief);
}

RunMode EntryTrier::mode_for(const Calling& calling, Care care) const {
  return {.purpose = care == Care::fresh       ? Purpose::verdict
                     : care == Care::confirmed ? Purpose::sweep
                                               : Purpose::probe,
          .seconds = seconds_for(calling, care),
          .recall = Recall::any};
}

// A host's checker may fall over the junk that a wrong guess produces.
Attempt EntryTrier::try_case(const Case& test, const Calling& calling, RunMode mode,
                             const Turn& turn) const {
  try {
    return runner_.attempt(test, calling, mode, turn);
  } catch (const CheckerFault& fault) {
    return {.result = Attempt::Result::wrong, .error = fault.what()};
  }
}

Attempt EntryTrier::attempt(const Calling& calling, std::size_t example, Care care,
                            const Turn& turn) {
  const auto began = std::chrono::steady_clock::now();
  Attempt attempt = try_case(examples_[example], calling, mode_for(calling, care), turn);
  // A run that was cut off has no time of its own.
  if (attempt.prints_on) {
    attempt.clock_seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  }
  // All truthy values are one answer, while one endless output holds many.
  const Rules& rules = *runner_.session().challenge.rules;
  if (rules.info.takes_any_format && !attempt.answer.empty()) {
    const Answer expected = rules.solve(*examples_[example].input);
    const bool is_right = attempt.result == Attempt::Result::right;
    if (rules.info.comparison == "truthy") {
      attempt.answer = truth_of_answer(value_of(expected)) == is_right ? "true" : "false";
    } else if (is_right && !calling.call && rules.info.comparison == "sequence") {
      attempt.answer = expected.text;
    }
  }
  const bool is_warm = care != Care::fresh && runner_.runs_warm(calling);
  if (!is_warm) attempt.clock_seconds -= runner_.start_seconds() + usual_cold_start_seconds;
  const std::lock_guard lock(guard_);
  if (attempt.result == Attempt::Result::too_slow) {
    has_overrun_ |= care > Care::hurried;
  } else {
    slowest_seconds_[is_warm] = std::max(slowest_seconds_[is_warm].value_or(0), attempt.seconds);
  }
  runner_.session().show_progress({"working out how it takes input", ++attempts_});
  return attempt;
}

Calling EntryTrier::completed(const Calling& calling, Care care, const Turn& turn) {
  Calling learnt = calling;
  for (const auto& [name, input] : runner_.session().challenge.rules->styles_to_learn) {
    if (calling.styles.value(name)) continue;
    learnt.styles.names.push_back(
        name + "=" + try_case({name, input}, calling, mode_for(calling, care), turn).answer);
  }
  return learnt;
}

bool EntryTrier::is_right_on(std::span<const Case> cases, const Calling& calling, Care care,
                             const Turn& within) const {
  const RunMode mode = mode_for(calling, care);
  return sweep_while(runner_, calling, cases, mode.recall, [&](const Case& test, const Turn& turn) {
    const auto is_unwanted = [&] {
      return turn.is_unwanted() || (within.is_unwanted && within.is_unwanted());
    };
    return !is_unwanted() &&
           try_case(test, calling, mode, {turn.lane, turn.index, is_unwanted}).result ==
               Attempt::Result::right;
  });
}

// These runs are not lost, since judging recalls them. So they get the limit that it would give.
bool EntryTrier::passes_every_case(const Calling& calling) {
  const Challenge& challenge = runner_.session().challenge;
  if (!challenge.tests || challenge.has_generator()) return false;
  return challenge.cases.size() == examples_.size() ||
         is_right_on(challenge.cases, calling, Care::confirmed, {});
}

void EntryTrier::run_ahead(const Calling& calling, std::size_t first, Care care, const Turn& turn) {
  const Session& session = runner_.session();
  const std::span<const Case> rest = std::span(examples_).subspan(first);
  // Such runs are not recalled.
  if (session.jobs < 2 || session.challenge.referee || session.challenge.terms.endless ||
      calling.styles.has("endless") || !std::ranges::all_of(rest, is_small))
    return;
  // Other guesses may be using lanes too, so only one at a time gets more.
  if (const std::unique_lock lock(running_ahead_, std::try_to_lock); lock)
    is_right_on(rest, calling, care, turn);
}

// A task such as "list a number's digits" or "swap these" must not be done by the way we hand them
// over.
bool EntryTrier::gives_the_answer_away(const Calling& calling) const {
  const Rules& rules = *runner_.session().challenge.rules;
  // Without fields, reading the text as a value is the plain way.
  if (rules.info.comparison == "truthy" || examples_[0].input->fields({}).empty()) return false;
  const auto are_the_answer = [&](const std::vector<Place>& places) {
    return std::ranges::all_of(examples_, [&](const Case& test) {
      const Fields fields = template_fields(*test.input, calling.styles);
      Value given = Value::list({});
      for (const Place& place : places) given.items.push_back(value_at(place, fields));
      const auto checker = rules.checker(*test.input, {calling.styles});
      return checker->judge_value(places.size() == 1 ? given.items[0] : given).outcome ==
             Outcome::right;
    });
  };
  const std::vector<Place> places = calling.places();
  for (const Place& place : places) {
    if (place.is_reshaped() && are_the_answer({place})) return true;
  }
  const auto is_answer_as_text = [&](const Calling& way) {
    return std::ranges::all_of(examples_, [&](const Case& test) {
      const Invocation one = invocation_of(way, *test.input, runner_.entry().language);
      return rules.check(*test.input, one.input + join(one.arguments, " ")).outcome !=
             Outcome::wrong;
    });
  };
  if (!calling.call && !places.empty() && is_answer_as_text(calling) && !is_answer_as_text({}))
    return true;
  return calling.changes_the_order_of(examples_[0].input->fields({})) && are_the_answer(places);
}

// Less those that give the answer away, and those that differ from an earlier one only in writing.
Callings EntryTrier::fair_guesses(Callings guesses) const {
  const Rules& rules = *runner_.session().challenge.rules;
  if (!rules.info.takes_any_format || !rules.info.one_right_answer) return guesses;
  std::set<std::size_t> seen;
  const auto is_new = [&](const Calling& calling) {
    std::string all = shell_join(calling.styles.names);
    for (const Case& test : examples_) {
      const Invocation one = invocation_of(calling, *test.input, runner_.entry().language);
      all += one.input + '\0' + shell_join(one.arguments) + '\0';
    }
    return seen.insert(std::hash<std::string>()(all)).second;
  };
  if (!guesses.empty() && !guesses[0].call) is_new({});
  Callings fair;
  for (Calling& guess : guesses) {
    if (!gives_the_answer_away(guess) && (guess.call || is_new(guess)))
      fair.push_back(std::move(guess));
  }
  return fair;
}

// With no question behind it, the user's spec is the only word on what the input is.
bool EntryTrier::has_declared_input() const {
  const Challenge& challenge = runner_.session().challenge;
  return challenge.borrowing && !challenge.tests && challenge.rules->info.takes_any_format;
}

void EntryTrier::narrow(Callings& guesses, const Calling& plain, bool keeps_order) {
  if (keeps_order) drop_exchanges(guesses, plain, fullest_input(examples_).fields({}));
  const Fit fit = Search(*this, 1).count(plain, Care::hurried);
  // A checker may be content with what an entry makes of quite another input.
  const bool runs_to_a_checker =
      runner_.session().challenge.checker && fit.answers > 0 && fit.crashes == 0;
  if (runs_to_a_checker && !plain.has_idle_argument())
    std::erase_if(guesses, std::mem_fn(&Calling::has_idle_argument));
  if (runs_to_a_checker || (fit.right_answers.size() > 1 && 3 * fit.passes >= examples_.size()))
    drop_other_shapes(guesses, plain);
  if (fit.passes == 0) return;
  std::erase_if(guesses,
                [fields = fullest_input(examples_).fields({}), &plain](const Calling& guess) {
                  return makes_text_of_numbers(guess, plain, fields);
                });
}

const std::map<std::string, std::size_t>& EntryTrier::answer_counts() const {
  std::call_once(answers_counted_, [&] {
    const Rules& rules = *runner_.session().challenge.rules;
    for (const Case& test : examples_)
      ++answer_counts_[rules.info.one_right_answer ? rules.solve(*test.input).text : test.name];
  });
  return answer_counts_;
}

std::size_t EntryTrier::shortest_example() const {
  const auto length = [](const Case& one) { return one.input->text().size(); };
  return static_cast<std::size_t>(std::ranges::min_element(examples_, {}, length) -
                                  examples_.begin());
}

std::size_t EntryTrier::commonest_answer_count() const {
  return std::ranges::max(answer_counts() | std::views::values);
}

bool EntryTrier::asks_yes_or_no() const {
  const std::string& comparison = runner_.session().challenge.rules->info.comparison;
  return comparison == "truthy" || comparison.starts_with("consistent");
}

double EntryTrier::chance_of_luck() const {
  constexpr double chance_of_a_rare_answer = 0.1;
  double chance = 1;
  for (const auto& [answer, count] : answer_counts()) {
    const double share = static_cast<double>(count) / static_cast<double>(examples_.size());
    chance *= std::pow(count > 1 || asks_yes_or_no() ? share : chance_of_a_rare_answer, count);
  }
  return chance;
}

Choice EntryTrier::choose(const Calling& given, bool may_guess,
                          const std::function<bool()>& is_valid_program) {
  const Rules& rules = *runner_.session().challenge.rules;
  const Input& fullest = fullest_input(examples_);
  const Entry& entry = runner_.entry();
  const bool has_sign = entry.language != nullptr && !entry.language->function_sign.empty();
  const bool shows_function = has_sign && pattern_matches(entry.language->function_sign,
                                                          entry.header + entry.code + entry.footer);
  const std::jthread warming =
      runner_.warm_up(given.call || (shows_function && given.as_options().empty()));
  const auto calls = [&]() -> std::optional<Callings> {
    // Loading an endless program runs it.
    const auto functions = describe_functions(
        runner_, seconds_for(given, has_overrun_ ? Care::brief : Care::unhurried));
    if (!functions || functions->empty()) return std::nullopt;
    Callings guesses = call_guesses(rules, fullest, *entry.language->function, *functions);
    if (const auto& tests = runner_.session().challenge.tests; tests && tests->has_fixed_shapes) {
      drop_all_shapes(guesses);
      // A function in C has no way to return a grid.
      if (given.answer == AnswerSource::usual && !entry.language->builds_functions())
        take_only_what_is_returned(guesses);
    }
    if (runner_.session().tries_only_likely_calls && guesses.size() > likely_calls)
      guesses.resize(likely_calls);
    guesses = fair_guesses(std::move(guesses));
    // Only answers that vary could show that such a call reads its input.
    if (examples_.size() > 1 && answer_counts().size() == 1)
      std::erase_if(guesses, std::mem_fn(&Calling::has_idle_argument));
    if (!has_declared_input() || guesses.empty()) return guesses;
    if (!fullest.fields({}).empty()) {
      std::erase_if(guesses, [](const Calling& guess) {
        return std::ranges::count(guess.call->places(), "input", &Place::field) > 0;
      });
      if (guesses.empty()) return guesses;
    }
    // Its parameters' names say which is which, if they are the spec's or the other entry's.
    const Words parameters = functions->front().all_parameters();
    const Words fields = names_of(fullest.fields({}), &Field::name);
    const auto names_a_field = [&](const std::string& name) {
      return contains(fields, lowercase(name));
    };
    narrow(
        guesses, Calling(guesses[0]),
        parameters.size() > 1 && (parameters == runner_.session().challenge.borrowing->parameters ||
                                  std::ranges::all_of(parameters, names_a_field)));
    return guesses;
  };
  Possibilities possible{given,
                         may_guess,
                         calls,
                         {},
                         is_valid_program,
                         rules.info.takes_any_format,
                         !has_sign || shows_function};
  const Fields inputs = fullest.fields({});
  possible.may_print = pattern_matches("print|put|say|log|write|echo|\\<p\\>", entry.code);
  possible.parses_first =
      entry.language != nullptr && entry.language->parses_first && entry.flags.empty();
  possible.takes_one_number = inputs.size() == 1 && inputs[0].value.is_number();
  const Callings layouts = may_guess ? layout_guesses(rules, fullest, entry.language) : Callings();
  possible.may_be_endless =
      std::ranges::any_of(layouts, [](const Calling& one) { return one.styles.has("endless"); });
  std::optional<Callings> fair;
  possible.layouts = [&] { return fair ? *fair : fair.emplace(fair_guesses(layouts)); };
  if (may_guess && has_declared_input()) narrow(fair.emplace(fair_guesses(layouts)), given, true);
  return runner_.distrusting_warm_runs([&] {
    Choice choice = choose_calling(*this, possible, runner_.session().jobs);
    // The choice rests on this failure, and the job would repeat it cold in any case.
    if (const Fit& fit = choice.fit; fit.failures > 0 && fit.timeouts == 0)
      attempt(fit.calling, fit.failed_example, Care::confirmed, {});
    return choice;
  });
}

}  // namespace golfjudge

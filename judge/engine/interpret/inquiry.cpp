#include "judge/engine/interpret/inquiry.hpp"

#include "judge/base/pattern.hpp"
#include "judge/challenge/compare/comparing.hpp"
#include "judge/challenge/compare/liberties.hpp"
#include "judge/engine/interpret/entry_trier.hpp"
#include "judge/engine/interpret/lost_readings.hpp"
#include "judge/engine/interpret/misreading_doubts.hpp"
#include "judge/engine/interpret/problem_doubts.hpp"
#include "judge/engine/interpret/question_doubts.hpp"
#include "judge/engine/run/repeating.hpp"
#include "judge/execute/self_test_run.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool shows_sign(const Entry& entry, std::string Language::*sign) {
  return entry.language != nullptr && !(entry.language->*sign).empty() &&
         pattern_matches(entry.language->*sign, entry.code);
}

bool may_need_another_version(const Entry& entry, const Report& report) {
  const CaseResult* failure = report.failure();
  if (failure != nullptr && failure->verdict() != Verdict::runtime_error) return false;
  return entry.is_for_older_version ||
         (entry.is_posted && !entry.language->version_errors.empty() &&
          pattern_matches(entry.language->version_errors, failure != nullptr
                                                              ? failure->evidence.stderr_tail
                                                              : report.obstacle->compiler_output));
}

bool has_broken_interpreter(const Subject& subject) {
  const Entry& entry = subject.entry;
  return entry.language != nullptr && !entry.options.interpreter &&
         !entry.language->self_test.code.empty() &&
         !run_self_test(*entry.language, std::nullopt, subject.session.isolation, Start::cold)
              .passed();
}

std::optional<Obstacle> obstacle_behind(const Subject& subject, const Report& report) {
  const Entry& entry = subject.entry;
  const CaseResult* failure = report.failure();
  const bool has_crashed = failure == nullptr || failure->verdict() == Verdict::runtime_error;
  // Its link may hold an interpreter of that language, written in one of ours.
  if (has_crashed && !entry.unknown_language.empty() && entry.unknown_language != entry.site_id) {
    return Obstacle{false, "its language, " + entry.unknown_language +
                               ", is not known here, and it is not the " + report.language_name +
                               " of its link"};
  }
  if (subject.choice.fit.passes > 0 ||
      (failure != nullptr && failure->index > 0 &&
       std::ranges::count(report.cases, Verdict::accepted, &CaseResult::verdict) > 0))
    return std::nullopt;
  // An interpreter that has found the entry's functions works.
  if (subject.choice.likeliest_calls.empty() && has_broken_interpreter(subject)) {
    return Obstacle{false, "this " + entry.language->name +
                               " fails its own self-test; 'golfjudge doctor " + entry.language->id +
                               "' says how"};
  }
  if (failure == nullptr || !has_crashed || !trim(failure->evidence.output).empty() ||
      subject.compiles())
    return std::nullopt;
  return Obstacle{true, "it does not compile", failure->evidence.stderr_tail};
}

// Only an endless sequence can explain an entry that `ran_on` past a limit.
bool passes_under(const Subject& subject, Challenge challenge, bool ran_on) {
  Session session = subject.session;
  session.challenge = std::move(challenge);
  const auto& rules = session.challenge.rules;
  const Runner lenient(session, subject.entry, *subject.executor);
  EntryTrier trier(lenient, session.challenge.cases);
  std::vector<Styles> styles{{}};
  std::ranges::copy(rules->style_guesses, std::back_inserter(styles));
  if (ran_on) std::erase_if(styles, [](const Styles& one) { return !one.has("endless"); });
  // The right call of an entry that swaps true and false, or answers in another form, passes
  // nothing, so it need not be the nearest.
  const Callings& likeliest = subject.choice.likeliest_calls;
  const bool passes_nothing =
      rules->info.comparison == "consistent" ||
      (rules->info.comparison == "any-form" && subject.choice.fit.convincing_passes() == 0);
  const std::size_t others = ran_on ? 0 : passes_nothing ? likeliest.size() : 1;
  Callings callings{subject.calling()};
  std::copy_n(likeliest.begin(), std::min(others, likeliest.size()), std::back_inserter(callings));
  Callings styled;
  for (Calling& calling : callings) {
    for (const Styles& one : styles) {
      calling.styles = one;
      styled.push_back(calling);
    }
  }
  return !Search(trier, session.jobs).sift(styled).fitting.empty();
}

// A warm server may have drawn the one order of a set that passes, whatever the comparison.
bool passes_by_luck(const Subject& subject) {
  return luck_in(subject.entry).order && passes_under(subject, subject.session.challenge, false);
}

// A contest's statement gives a tolerance for such answers, and its samples don't. In golf, the
// answers to inputs that are rounded can't be exact.
bool shows_rounded_answers(const Challenge& challenge) {
  return std::ranges::any_of(challenge.tests->cases, [&](const TableCase& test) {
    return challenge.policy->is_timed ? pattern_matches("[0-9][.][0-9]{4}", test.output_text)
                                      : has_rounded_input(test);
  });
}

// Lists in braces may stand for sets, as may lists of tuples, or those that are always sorted,
// though nothing asks for an order.
bool shows_sets(const Tests& tests) {
  const auto is_sorted_by = [&](auto order) {
    return std::ranges::all_of(tests.cases, [&](const TableCase& test) {
      const auto& items = test.output.items;
      return std::ranges::all_of(items, &Value::is_number) &&
             std::ranges::is_sorted(items, order, [](const Value& item) {
               return std::strtod(item.text.c_str(), nullptr);
             });
    });
  };
  const auto has_braces = [](const TableCase& test) { return test.output_text.starts_with('{'); };
  const bool are_sets_of_texts = std::ranges::all_of(tests.cases, has_braces) &&
                                 tests.cases.back().output.holds(&Value::is_string);
  const bool are_tuples = tests.cases.back().output_text.starts_with("[(");
  return tests.leaves_forms_open() &&
         (are_sets_of_texts ||
          (!tests.freedoms.names_an_order &&
           (are_tuples || is_sorted_by(std::less()) || is_sorted_by(std::greater()))));
}

// As `True` does from `yes`, or the last digits of two doubles that were worked out in other ways.
bool differs_only_in_form(const std::string& lenient, const std::string& usual) {
  return lenient == "truthy" || (lenient == "float:1e-06" && usual == "float");
}

void try_other_comparisons(const Subject& subject, const InputPtr& failed, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  const CaseResult& result = *report.failure();
  const Verdict failure = result.verdict();
  const bool ran_on = is_limit(failure);
  if (ran_on && subject.calling().call) return;
  const auto other = std::ranges::find_if(challenge.alternatives, [&](const auto& rules) {
    // With values of its own no call passes, so the one that crashed was chosen blindly.
    if (!ran_on && failure != Verdict::wrong_answer && rules->info.comparison != "consistent")
      return false;
    // Its other runs may pass by luck, so it is this output that must.
    if (result.passed_runs > 0 &&
        rules->check(*failed, result.evidence.output).outcome != Outcome::right)
      return false;
    Challenge lenient = challenge;
    lenient.rules = rules;
    return passes_under(subject, std::move(lenient), ran_on);
  });
  if (other == challenge.alternatives.end() || (!ran_on && passes_by_luck(subject))) return;
  const std::string& name = (*other)->info.comparison;
  report.interpretation->comparison.runners_up.push_back({name, "passes every case"});
  // A post was written to its question's rules, of which the tests show only a part.
  const bool may_be_allowed =
      subject.entry.is_posted || name == "any-form" ||
      (challenge.tests->leaves_forms_open() && differs_only_in_form(name, report.compare)) ||
      (name == "any-order" && shows_sets(*challenge.tests)) ||
      (name.starts_with("float") && shows_rounded_answers(challenge)) ||
      contains(challenge.tests->freedoms.comparisons, name.substr(0, name.find(':')));
  if (!may_be_allowed || challenge.is_comparison_named) {
    report.notes.push_back("it passes every case with --compare " + name +
                           ", if the question allows that");
    return;
  }
  report.doubts.push_back(
      {Cause::comparison,
       Scope::failure,
       "the comparison is a guess, and it passes every case under '" + name + "'",
       {{"--compare", name}, {"--compare", report.compare}}});
}

void try_liberties(const Subject& subject, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  if (challenge.is_comparison_named || challenge.checker || challenge.terms.quine ||
      challenge.terms.endless || is_limit(report.failure()->verdict()) ||
      report.failure()->passed_runs > 0 ||
      std::ranges::count(report.doubts, Cause::comparison, &Doubt::cause) > 0)
    return;
  for (const Liberty& liberty : challenge.tests->freedoms.liberties) {
    for (Challenge& restated : restated_by(liberty.kind, challenge)) {
      if (!passes_under(subject, std::move(restated), false)) continue;
      if (!passes_by_luck(subject))
        report.doubts.push_back(doubt_of_liberty(liberty, report.compare));
      return;
    }
  }
}

void doubt_table(const Subject& subject, const InputPtr& failed, Report& report) {
  const Tests& tests = *subject.session.challenge.tests;
  try_other_comparisons(subject, failed, report);
  try_liberties(subject, report);
  if (report.failure()->verdict() == Verdict::wrong_answer)
    doubt_wrong_answer(subject, failed, report);
  if (report.failure()->verdict() == Verdict::time_limit) doubt_slowness(subject, failed, report);
  const bool may_want_input =
      trim(report.failure()->evidence.output).empty() ||
      (subject.calling().call && !subject.calling().call->written().ends_with("()"));
  if (tests.may_have_input && may_want_input) {
    report.doubts.push_back({Cause::reading,
                             Scope::failure,
                             "it may want an input, and the question seemed to have none",
                             {{"--output", "FILE"}}});
  }
  doubt_misreading(subject, failed, report);
}

void doubt_silence(const Subject& subject, const CaseResult& failure, Report& report) {
  const Entry& entry = subject.entry;
  if (subject.session.challenge.policy->guesses && subject.choice.was_silent &&
      !subject.choice.fit.fits_most && entry.footer.empty() &&
      !subject.runner().takes_functions() && shows_sign(entry, &Language::function_sign)) {
    report.doubts.push_back(
        {Cause::calling,
         Scope::failure,
         "it seems to be a function, which can't be called here in " + entry.language->name,
         {{"--footer", "FILE"}}});
  }
  if (!is_limit(failure.verdict()) || subject.choice.fit.passes > 0) return;
  const bool is_endless = subject.session.challenge.terms.endless;
  const bool may_yield_for_ever =
      subject.session.challenge.checker && shows_sign(entry, &Language::generator_sign);
  if ((is_endless || may_yield_for_ever) && subject.calling().call) {
    report.doubts.push_back({Cause::calling,
                             Scope::failure,
                             "it may return a list without end, which only more code can print",
                             {{"--footer", "FILE"}}});
  } else if (failure.verdict() == Verdict::time_limit && !subject.calling().call &&
             (is_endless || report.compare == "sequence") &&
             (entry.language == nullptr || entry.language->unbuffered.empty())) {
    report.doubts.push_back({Cause::calling, Scope::failure,
                             "it may print the sequence without end, and only needs to flush it"});
  }
}

void add_advice(const Subject& subject, const CaseResult& failure, Report& report) {
  if (failure.verdict() == Verdict::wrong_answer &&
      shows_sign(subject.entry, &Language::abrupt_exit))
    report.notes.emplace_back(
        "it can exit without flushing its output. What is still buffered then is lost on a pipe, "
        "as here and on TIO, though a terminal would have shown it");
  if (subject.session.challenge.has_no_input()) return;
  if (const Fit& fit = subject.choice.fit; !subject.choice.runners_up.empty() && !fit.fits_most &&
                                           fit.convincing_passes() == 0 && report.doubts.empty())
    report.notes.emplace_back(
        "if it takes its input another way, say how with --call, --stdin, --argv or --style");
}

}  // namespace

void inquire_into_failure(const Subject& subject, const InputPtr& failed, Report& report) {
  if (const auto obstacle = obstacle_behind(subject, report))
    static_cast<Trials&>(report) = {obstacle};
  const CaseResult* failure = report.failure();
  if (may_need_another_version(subject.entry, report)) {
    report.doubts.push_back({Cause::language,
                             Scope::failure,
                             "it may be for another version of " + report.language_name,
                             {{"--interpreter", "COMMAND"}}});
  }
  if (failure == nullptr) return;
  if (trim(failure->evidence.output).empty()) doubt_silence(subject, *failure, report);
  if (subject.session.challenge.tests && !report.counterexample)
    doubt_table(subject, failed, report);
  doubt_samples(subject, failure, report);
  add_advice(subject, *failure, report);
  // It passes and fails when run in one way, so any other way that passed did so by luck.
  if (failure->passed_runs > 0) {
    std::erase_if(report.doubts, [](const Doubt& doubt) {
      return doubt.scope == Scope::failure &&
             (doubt.cause == Cause::calling || doubt.cause == Cause::language);
    });
  }
}

// Each case is cut off at its own term, so none shows whether more would have come.
void inquire_into_pass(const Subject& subject, Report& report) {
  constexpr double seconds = 0.3;
  doubt_samples(subject, nullptr, report);
  doubt_by_other_table(subject, report);
  if (!subject.calling().styles.has("endless")) return;
  const Cases& terms = subject.session.challenge.cases;
  const auto [facts, output] = subject.runner().capture(
      invocation_of(subject.calling(), *terms.at(0).input, subject.entry.language),
      {.seconds = seconds});
  const std::size_t printed = split_words(replace_all(output, ",", " ")).size();
  const auto& tests = subject.session.challenge.tests;
  const bool is_finite = tests && tests->has_all_its_terms;
  if (is_finite ? printed > terms.size() : facts.ended_well() && printed < 2 * terms.size()) {
    report.doubts.push_back({Cause::comparison, Scope::pass,
                             is_finite ? "it prints more after the terms, which seem to be all"
                                       : "it prints the terms that are known, but then stops; only "
                                         "the question can say whether that is enough"});
  }
}

}  // namespace golfjudge

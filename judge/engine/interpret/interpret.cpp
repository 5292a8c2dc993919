#include "judge/engine/interpret/interpret.hpp"

#include "judge/challenge/kinds/no_input.hpp"
#include "judge/challenge/tests/case_types.hpp"
#include "judge/challenge/tests/table_source.hpp"
#include "judge/engine/interpret/lost_readings.hpp"
#include "judge/engine/interpret/question_doubts.hpp"
#include "judge/engine/interpret/settle_calling.hpp"
#include "judge/engine/interpret/variants.hpp"
#include "judge/engine/run/case_doubts.hpp"
#include "judge/entry/naming.hpp"
#include "judge/package/programs.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Subject candidate(const Session& session, const Entry& entry, const KnownCases& known,
                  bool is_guess = false) {
  Subject subject = built_subject(session, entry);
  subject.is_guess = is_guess;
  if (is_guess) subject.report.interpretation->variant = {entry.notes.back(), By::guess};
  if (subject.executor) settle_calling(subject, known);
  return subject;
}

bool is_whole(const Subject& subject) { return subject.choice.fit.is_whole(); }

// Passes that are more than silence or luck.
std::size_t earned_by(const Subject& subject) {
  const Fit& fit = subject.choice.fit;
  return fit.right_answers == std::set<std::string>{""} ? 0 : fit.earned_passes();
}

// The rule for readings and variants, as for callings: a later one replaces the one held only if
// that does not fit most examples. One that merely mends it is a doubt. True if that ends the
// search.
bool offer(Subject& held, Subject rival, Chosen Interpretation::*kind, const Doubt& if_it_mends) {
  const auto merit = [&](const Subject& one) {
    // An entry may be callable under only one reading, while a variant runs anything.
    const bool is_callable = kind == &Interpretation::reading && !one.choice.doubt;
    return std::tuple(is_whole(one), earned_by(one), is_callable);
  };
  const auto chosen_in = [&](Subject& one) -> Chosen& { return *one.report.interpretation.*kind; };
  if (!held.choice.fit.fits_most && merit(rival) > merit(held)) {
    std::swap(held, rival);
    chosen_in(held).runners_up = chosen_in(rival).runners_up;
    chosen_in(held).surprise = static_cast<int>(chosen_in(held).runners_up.size()) + 1;
  } else if (is_whole(rival)) {
    held.report.doubts.push_back(if_it_mends);
  }
  chosen_in(held).runners_up.push_back(
      {chosen_in(rival).value,
       rival.report.obstacle ? rival.report.obstacle->message : result_of_fit(rival.choice.fit)});
  return is_whole(held) || is_whole(rival);
}

// A language's id, with a '?' after it if the sign is a weak one. Empty if there is no sign.
std::string language_that_errors_suggest(const Entry& entry, const std::string& errors) {
  if (!entry.language_is_guessed || entry.options.interpreter || entry.language == nullptr)
    return "";
  std::string suggested;
  for (const auto& [complaint, id] : entry.language->other_language_errors) {
    if (errors.find(complaint) != std::string::npos && (suggested.empty() || !id.ends_with('?')))
      suggested = id;
  }
  return suggested;
}

Subject in_other_language(Subject plain, const std::string& id, const KnownCases& known) {
  const bool is_weak = id.ends_with('?');
  // A weak sign may come from a guess of ours, and one that passes examples is in its language.
  if (id.empty() || (is_weak && earned_by(plain) > 0)) return plain;
  const Language& language = language_by_id(id.substr(0, id.find('?')));
  const std::string denial = "it is not " + plain.entry.language->name;
  Entry entry = plain.entry;
  entry.language = &language;
  entry.language_is_guessed = false;
  entry.notes.push_back(denial + ", so it was run with --lang " + language.id);
  Subject other = candidate(plain.session, entry, known, true);
  const bool is_missing = other.report.obstacle && !other.report.obstacle->is_entrys_fault;
  if (is_weak && !is_whole(other)) {
    if (is_missing)
      plain.report.notes.push_back("if it is " + language.name + ", that is not installed");
    return plain;
  }
  if (is_missing) {
    std::ranges::replace(other.report.notes, entry.notes.back(),
                         denial + ", and looks like " + language.name);
  }
  return other;
}

Doubt doubt_by_variant(const Entry& plain, const Entry& variant) {
  Settlements settlements{{"--no-guess"}};
  if (variant.flags != plain.flags)
    settlements.insert(settlements.begin(), {"--flags=" + shell_join(variant.flags)});
  return {Cause::language, Scope::failure,
          "it passes most cases as it is, and all with other flags, or other code around it",
          settlements};
}

void try_variants(Subject& held, const KnownCases& known) {
  const Entry plain = held.entry;
  const Session session = held.session;
  // A function that was built and passes some examples has been understood.
  if (earned_by(held) > 0 && held.calling().call && plain.language->builds_functions() &&
      !plain.flags_are_from_prose)
    return;
  for (Entry& variant : variants_of(plain)) {
    // Flags that read the input read it in the challenge's own format, where there is one.
    variant.options.no_guess = variant.flags != plain.flags && !variant.flags.empty() &&
                               !session.challenge.rules->info.takes_any_format;
    Subject rival = candidate(session, variant, known, true);
    if (variant.footer != plain.footer && !held.compiles() && rival.compiles()) {
      held.report.doubts.push_back(
          {Cause::calling,
           Scope::failure,
           "it compiles with its link's footer, which does not read these inputs",
           {{"--footer", "FILE"}}});
    }
    if (offer(held, std::move(rival), &Interpretation::variant, doubt_by_variant(plain, variant)))
      return;
  }
}

std::string types_for(const Challenge& challenge, const KnownCases& known) {
  constexpr std::int64_t sampled = 40;
  Cases cases = challenge.tests ? challenge.cases : read_examples(challenge);
  if (challenge.has_generator() && (challenge.borrowing || cases.empty())) {
    for (Case& one : known(sampled)) cases.push_back(std::move(one));
  }
  return types_of(cases, challenge.rules.get());
}

Subject under_reading(const Session& session, Entry entry, const KnownCases& known) {
  const Challenge& challenge = session.challenge;
  validate_styles(challenge, entry.options.calling.styles);
  if (challenge.package && challenge.policy->is_timed)
    entry = as_submission(*challenge.package, entry);
  entry.is_for_contest |= challenge.policy->is_timed;
  if (entry.language != nullptr && entry.language->builds_functions() &&
      (challenge.policy->guesses || entry.options.calling.call))
    entry.types = types_for(challenge, known);
  Subject held = candidate(session, entry, known);
  const auto& obstacle = held.report.obstacle;
  if (is_whole(held) || !held.choice.rivals.empty() || (obstacle && !obstacle->is_entrys_fault) ||
      entry.options.no_guess || !challenge.policy->guesses)
    return held;
  if (obstacle && challenge.under_contest) {
    entry.is_for_contest = true;
    entry.notes.emplace_back("it was built as for a contest");
    if (Subject built = candidate(session, entry, known, true); built.executor) return built;
  }
  const std::string language = language_that_errors_suggest(held.entry, held.choice.errors);
  try_variants(held, known);
  if (is_whole(held)) return held;
  return in_other_language(std::move(held), language, known);
}

Doubt doubt_by_reading(const Tests& held, const Tests& other) {
  return {Cause::reading,
          Scope::failure,
          "it passes every case if the tests are read " +
              (other.about == held.about ? "with other columns" : "as " + other.about),
          {shell_split(other.settled_by), shell_split(held.settled_by)}};
}

// An entry that gets next to nothing right may be right on a reading that lost. It must pass all of
// that, with more than one answer, so a wrong entry gains nothing.
void try_lost_readings(Subject& held, const Entry& entry, const KnownCases& known) {
  const Challenge& challenge = held.session.challenge;
  const Fit& fit = held.choice.fit;
  if (!challenge.tests || challenge.tests->is_confirmed || challenge.has_no_input() ||
      challenge.checker || entry.options.no_guess || held.report.obstacle || is_whole(held) ||
      fit.timeouts > 0 || (fit.first_failure.prints_on && fit.lost_seconds > 0))
    return;
  if ((fit.fits_most || fit.convincing_passes() * 2 > fit.tried) &&
      !challenge.tests->may_repeat_its_cases())
    return;
  for (Tests& tests : other_readings(*challenge.tests)) {
    try {
      const Subject rival =
          under_reading(session_for_lost_reading(held, std::move(tests)), entry, known);
      if (!is_whole(rival) || rival.choice.fit.convincing_passes() == 0) continue;
      held.report.doubts.insert(held.report.doubts.begin(),
                                doubt_by_reading(*challenge.tests, *rival.session.challenge.tests));
      return;
    } catch (const UserError&) {
      // The entry's own options don't suit that reading.
    }
  }
}

Subject under_best_reading(std::span<const Session> readings, const Entry& entry,
                           const KnownCases& known) {
  Subject held = under_reading(readings[0], entry, known);
  for (const Session& other : readings.subspan(1)) {
    if (is_whole(held) || held.report.obstacle) break;
    const Doubt doubt = doubt_by_reading(*held.session.challenge.tests, *other.challenge.tests);
    if (offer(held, under_reading(other, entry, known), &Interpretation::reading, doubt)) break;
  }
  try_lost_readings(held, entry, known);
  if (readings.size() > 1 && !held.report.obstacle) {
    held.report.notes.push_back(
        "the tests can be read in " + std::to_string(readings.size()) +
        " ways, and it fits this one best: " + held.session.challenge.tests->settled_by);
  }
  return held;
}

// What was left out may be just what the entry needs.
void doubt_ignored_keys(const Words& keys, Report& report) {
  if (keys.empty() || keys == Words{"excuse"}) return;
  const std::string ignored =
      "its options file's " + join(keys, ", ") + (keys.size() == 1 ? " was" : " were") + " ignored";
  report.doubts.push_back({Cause::options, Scope::failure, ignored, {{"--trust-options"}}});
}

// Its outputs and exits are weighed case by case.
void doubt_open_rules(Subject& subject) {
  const Report& report = subject.report;
  const Challenge& challenge = subject.session.challenge;
  if (!challenge.under_contest || subject.calling().call) return;
  const bool reads_plainly =
      report.found_options.empty() || report.found_options == challenge.borrowing->layout;
  if (reads_plainly && !subject.is_guess) return;
  subject.report.doubts.push_back(doubt_of_rules(
      subject.entry.is_for_contest ? "it compiles only under a contest's rules"
      : subject.is_guess           ? "it passes only with the flags or the language that we guessed"
                                   : "it passes only if its input or its answer has another form"));
}

}  // namespace

Subject interpret(std::span<const Session> readings, const Entry& given, const KnownCases& known) {
  Entry entry = given;
  for (const std::string& fault : entry.options.excuses) {
    if (!contains(excusable_faults, fault)) throw unknown_name("excuse", fault, excusable_faults);
  }
  charge_for_name(entry, [&] { return readings[0].isolation; });
  Session likeliest = readings[0];
  const Terms& terms = readings[0].challenge.terms;
  if (terms.quine) likeliest.challenge = asking_for_code(likeliest.challenge, entry.code);
  Subject subject = unbuilt_subject(likeliest, entry);
  recording_trouble(subject.report, [&] {
    subject.report.obstacle = breach_by(terms, entry);
    if (subject.report.obstacle) return;
    subject = terms.quine ? under_reading(likeliest, entry, known)
                          : under_best_reading(readings, entry, known);
  });
  doubt_ignored_keys(entry.options.ignored_keys, subject.report);
  doubt_open_rules(subject);
  if (const auto& tests = subject.session.challenge.tests)
    append(subject.report.notes, tests->warnings);
  if (const Challenge& read = likeliest.challenge; read.has_no_input() && !read.tests->is_confirmed)
    subject.report.notes.push_back("the question was read as: " + read.tests->about);
  return subject;
}

}  // namespace golfjudge

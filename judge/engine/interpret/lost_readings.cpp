#include "judge/engine/interpret/lost_readings.hpp"

#include "judge/challenge/tests/table_challenge.hpp"
#include "judge/challenge/tests/table_source.hpp"
#include "judge/engine/interpret/entry_trier.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

Session session_for_lost_reading(const Subject& held, Tests tests) {
  // Most such readings are nonsense, on which any entry may be slow.
  constexpr double seconds = 0.5;
  Session session = held.session;
  session.tries_only_likely_calls = true;
  Challenge& other = session.challenge;
  RulesInfo info = other.rules->info;
  info.limits.seconds = std::min(info.limits.seconds, seconds + held.runner().start_allowance());
  const Challenge made = table_challenge(std::move(tests), info, {});
  std::tie(other.rules, other.cases, other.tests) = std::tie(made.rules, made.cases, made.tests);
  return session;
}

void doubt_by_other_table(const Subject& subject, Report& report) {
  const Challenge& challenge = subject.session.challenge;
  const auto& held = challenge.tests;
  if (!held || held->is_confirmed || !held->is_in_a_question || challenge.has_no_input() ||
      challenge.checker || challenge.is_comparison_named || challenge.has_generator() ||
      subject.entry.options.no_guess || !subject.calling().styles.names.empty())
    return;
  auto tests = reading_of_the_rest(*held);
  // A bare sequence has no inputs of its own, and may be counted from another number.
  if (!tests || tests->is_sequence || tests->cases[0].input.size() != held->cases[0].input.size())
    return;
  // A table of texts is more often one that the task looks things up in.
  if (std::ranges::any_of(tests->cases.back().input, &Value::is_string)) return;
  tests->field_names = held->field_names;
  const Words its_lines{"--skip-lines", lines_of_cases(*tests)};
  const Words in_their_place = shell_split(tests->settled_by);
  try {
    const Session session = session_for_lost_reading(subject, std::move(*tests));
    const Runner runner(session, subject.entry, *subject.executor);
    EntryTrier trier(runner, session.challenge.cases);
    const Fit fit = Search(trier, 1).count(subject.calling(), Care::hurried);
    if (fit.failures == 0 || fit.timeouts > 0 || fit.convincing_passes() < 3 * fit.failures) return;
    report.doubts.push_back({Cause::reading,
                             Scope::pass,
                             "it passes, but fails " + fit.failed_name +
                                 " in another table of the question, most of which it passes",
                             {in_their_place, its_lines}});
  } catch (const UserError&) {
    // Its way of calling does not suit that table.
  }
}

}  // namespace golfjudge

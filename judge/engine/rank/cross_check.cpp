#include "judge/engine/rank/cross_check.hpp"

#include <fmt/format.h>

#include "judge/challenge/borrowed/borrowed_answers.hpp"
#include "judge/challenge/helpers/hosts_checker.hpp"
#include "judge/engine/jobs/alone.hpp"
#include "judge/engine/jobs/duel.hpp"
#include "judge/engine/jobs/vouching.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t fewest_voices = 3;
constexpr std::size_t most_voices = 9;
constexpr std::int64_t usual_cross_cases = 200;

double seconds_on_table(const Report& report) {
  double milliseconds = 0;
  for (const CaseResult& result : report.cases)
    milliseconds = std::max(milliseconds, result.usage.cpu_ms);
  return milliseconds / 1000;
}

// Ports of one answer share its bugs, so languages take turns. Slow ones come last.
Witnesses panel_of(const Session& session, const std::vector<Report*>& passers,
                   const AnswerForm& form) {
  constexpr double slow_seconds = 0.5;
  std::map<std::string, int> in_language;
  std::multimap<std::pair<bool, int>, const Entry*> in_turn;
  for (const Report* report : passers) {
    in_turn.emplace(
        std::pair(seconds_on_table(*report) > slow_seconds, in_language[report->language]++),
        report->as_run.get());
  }
  Witnesses panel;
  for (const auto& [turn, as_run] : in_turn) {
    if (panel.size() == most_voices) break;
    auto witness = witness_of(session, *as_run, session.challenge.cases);
    if (witness && !first_lost_in_respelling(*witness, form, session.challenge))
      panel.push_back(std::move(witness));
  }
  return panel;
}

// Golfed code may be slow or deep past the table's sizes, and that is no disagreement.
Entry for_comparing(const Report& report) {
  Entry entry = *report.as_run;
  entry.options.no_guess = true;
  entry.options.excuses = excusable_faults;
  entry.options.time_limit = std::max(1.0, 4 * seconds_on_table(report));
  return entry;
}

void compare_with_majority(const Session& session, const FuzzPlan& plan, Report& report) {
  Assessment assessment = fuzzing_past_table(session.challenge, plan);
  assessment.reuse_index.reset();
  const Report compared = assess(session, for_comparing(report), assessment);
  report.interrupted = compared.interrupted;
  if (const Conclusion found = compared.conclusion();
      !compared.counterexample && found.verdict != Verdict::accepted && !compared.interrupted) {
    report.notes.push_back("it was not compared with the others: " + found.message);
    return;
  }
  report.fuzzing = compared.fuzzing;
  report.seed = compared.seed;
  report.counterexample = compared.counterexample;
  // Whatever else was in doubt, it has passed the table.
  report.doubts = {{Cause::majority, Scope::counterexample, session.challenge.borrowing->doubt}};
}

// A checker that needs no right answer needs no majority either.
void fuzz_each_alone(const Session& session, const FuzzPlan& plan,
                     const std::vector<Report*>& passers, Leaderboard& board) {
  board.fuzz_cases = *plan.cases;
  if (session.challenge.is_modelled)
    board.modelled_spec = session.challenge.input_spec.value_or("");
  for (Report* report : passers) {
    const Report fuzzed = fuzz_alone(session, for_comparing(*report), plan);
    report->fuzzing = fuzzed.fuzzing;
    report->seed = fuzzed.seed;
    report->counterexample = fuzzed.counterexample;
    report->doubts = fuzzed.doubts;
    board.interrupted = report->interrupted = fuzzed.interrupted;
    if (board.interrupted) return;
  }
}

}  // namespace

void cross_check(Session session, const RankPlan& plan, Leaderboard& board) {
  constexpr int most_excused = 3;
  const auto skip = [&](const std::string& why) {
    board.notes.push_back("the entries were not run against each other: " + why);
  };
  std::vector<Report*> passers;
  for (Report& report : board.entries) {
    if (report.verdict() == Verdict::accepted) passers.push_back(&report);
  }
  const auto& checker = session.challenge.checker;
  const bool are_alone = checker && !passers.empty() && checker->does_without_answers();
  if (!are_alone && plan.shard.count > 1) return skip("a shard has only some of them");
  if (!are_alone && passers.size() < fewest_voices) return skip("a majority needs three that pass");
  try {
    if (!session.challenge.has_generator())
      session.challenge = with_inputs(session.challenge, {}, {});
  } catch (const UserError& error) {
    return skip(error.what());
  }
  const FuzzPlan generated{.seed = plan.seed,
                           .cases = plan.fuzz_cases.value_or(usual_cross_cases),
                           .most_excused = most_excused,
                           .is_guided = false};
  if (are_alone) return fuzz_each_alone(session, generated, passers, board);
  try {
    const AnswerForm form(session.challenge, true);
    const Witnesses panel = panel_of(session, passers, form);
    if (panel.size() < fewest_voices)
      return skip("fewer than three can be asked about other inputs");
    if (session.challenge.is_modelled)
      board.modelled_spec = session.challenge.input_spec.value_or("");
    std::mutex guard;
    std::set<std::pair<std::size_t, std::string>> splits;  // the shortest input first
    const auto on_split = [&](const Input& input, const std::string& sides) {
      const std::string text = input.text();
      const std::lock_guard lock(guard);
      splits.emplace(text.size(), quote(trim_end(text)) + ": " + sides);
    };
    session.challenge = answered_by(
        session.challenge, panel, form,
        {fmt::format("that is only what most of {} answers give, and a majority can be wrong{}",
                     panel.size(),
                     !doubt_of_inputs(session.challenge).empty()
                         ? ", and the input may be outside the question's rules"
                         : ""),
         {},
         {},
         on_split});
    board.fuzz_cases = *generated.cases;
    const auto show_progress = session.show_progress;
    for (std::size_t done = 0; done < passers.size() && !board.interrupted; ++done) {
      Report& report = *passers[done];
      session.show_progress = [&](const ProgressStep& step) {
        show_progress({report.entry + ", " + step.phase, step.done,
                       static_cast<double>(done) / passers.size()});
      };
      compare_with_majority(session, generated, report);
      board.interrupted = report.interrupted;
    }
    if (!board.interrupted && std::ranges::none_of(passers, [](const Report* passer) {
          return passer->fuzzing.has_value();
        })) {
      board.fuzz_cases = 0;
      skip("no generated input had an answer that most of them give, so nothing was compared");
    }
    if (!splits.empty())
      board.notes.push_back("the answers split, with no majority, on " + splits.begin()->second);
  } catch (const Stopped&) {
    board.interrupted = true;
  }
}

}  // namespace golfjudge

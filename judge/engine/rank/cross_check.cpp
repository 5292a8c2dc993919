#include "judge/engine/rank/cross_check.hpp"

#include <fmt/format.h>

#include "judge/challenge/borrowed/borrowed_answers.hpp"
#include "judge/challenge/helpers/hosts_checker.hpp"
#include "judge/engine/interpret/interpret.hpp"
#include "judge/engine/jobs/alone.hpp"
#include "judge/engine/jobs/duel.hpp"
#include "judge/engine/jobs/side_by_side.hpp"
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
Witnesses panel_of(const Session& session, const std::vector<Contender*>& passers,
                   const AnswerForm& form) {
  constexpr double slow_seconds = 0.5;
  std::map<std::string, int> in_language;
  std::multimap<std::tuple<bool, int, double>, const Entry*> in_turn;
  for (const Contender* passer : passers) {
    const Report& report = passer->report;
    const Language* language = report.as_run->language;
    in_turn.emplace(
        std::tuple(seconds_on_table(report) > slow_seconds, in_language[report.language]++,
                   language != nullptr ? language->start_seconds : 0),
        report.as_run.get());
  }
  Witnesses panel;
  for (auto next = in_turn.begin(); next != in_turn.end() && panel.size() < most_voices;) {
    std::vector<const Entry*> asked;
    for (; next != in_turn.end() && panel.size() + asked.size() < most_voices; ++next)
      asked.push_back(next->second);
    Witnesses willing(asked.size());
    side_by_side(session, "voters started", asked.size(), [&](std::size_t at, const Session& own) {
      auto witness = witness_of(own, *asked[at], own.challenge.cases);
      if (witness && !first_lost_in_respelling(*witness, form, own.challenge))
        willing[at] = std::move(witness);
    });
    std::erase(willing, nullptr);
    panel.insert(panel.end(), willing.begin(), willing.end());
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

Subject subject_for_comparing(const Session& session, Contender& passer) {
  std::optional<Subject> kept = std::exchange(passer.subject, std::nullopt);
  if (!kept) {
    return interpret({&session, 1}, for_comparing(passer.report),
                     [](std::int64_t /*count*/) { return Cases(); });
  }
  kept->session = session;
  kept->entry = for_comparing(passer.report);
  kept->report = unbuilt_subject(session, kept->entry).report;
  kept->choice = {kept->choice.fit};
  return std::move(*kept);
}

void compare_with_majority(const Session& session, const FuzzPlan& plan, Contender& passer) {
  Assessment assessment = fuzzing_as_respelled(session.challenge, plan);
  assessment.reuse_index.reset();
  const Report compared = assess(subject_for_comparing(session, passer), assessment);
  Report& report = passer.report;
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
void fuzz_by_checker(const Session& session, const FuzzPlan& plan, Contender& passer) {
  passer.subject.reset();
  Report& report = passer.report;
  const Report fuzzed = fuzz_alone(session, for_comparing(report), plan);
  report.fuzzing = fuzzed.fuzzing;
  report.seed = fuzzed.seed;
  report.counterexample = fuzzed.counterexample;
  report.doubts = fuzzed.doubts;
  report.interrupted = fuzzed.interrupted;
}

void fuzz_each(const Session& session, const FuzzPlan& plan, const std::vector<Contender*>& passers,
               void (*fuzz_one)(const Session&, const FuzzPlan&, Contender&), Leaderboard& board) {
  board.fuzz_cases = *plan.cases;
  if (session.challenge.is_modelled)
    board.modelled_spec = session.challenge.input_spec.value_or("");
  side_by_side(session, "entries fuzzed", passers.size(), [&](std::size_t at, const Session& own) {
    if (!session.stop.stop_requested()) fuzz_one(own, plan, *passers[at]);
  });
  board.interrupted = session.stop.stop_requested();
}

}  // namespace

void cross_check(Session session, const RankPlan& plan, std::vector<Contender>& contenders,
                 Leaderboard& board) {
  constexpr int most_excused = 3;
  const auto skip = [&](const std::string& why) {
    board.notes.push_back("the entries were not run against each other: " + why);
  };
  std::vector<Contender*> passers;
  for (Contender& one : contenders) {
    if (one.report.verdict() == Verdict::accepted) passers.push_back(&one);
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
  if (are_alone) return fuzz_each(session, generated, passers, fuzz_by_checker, board);
  try {
    const AnswerForm form(session.challenge, true);
    const Witnesses panel = panel_of(session, passers, form);
    if (panel.size() < fewest_voices)
      return skip("fewer than three can be asked about other inputs");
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
    fuzz_each(session, generated, passers, compare_with_majority, board);
    if (!board.interrupted && std::ranges::none_of(passers, [](const Contender* passer) {
          return passer->report.fuzzing.has_value();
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

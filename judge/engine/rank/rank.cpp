#include "judge/engine/rank/rank.hpp"

#include "judge/engine/jobs/assess.hpp"
#include "judge/engine/jobs/fuzz.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/rank/cross_check.hpp"
#include "judge/process/isolation.hpp"

namespace golfjudge {
namespace {

// A majority can be wrong, so leaving it costs no place.
bool is_ranked(const Report& entry) {
  const Verdict verdict = entry.verdict();
  return (verdict == Verdict::accepted || verdict == Verdict::differs) && entry.bytes;
}

Report assess_contestant(const Session& session, const Contestant& contestant, const RankPlan& plan,
                         const Assessment& assessment) {
  Report report;
  report.challenge = session.challenge.id();
  report.isolation = isolation_name(session.isolation);
  try {
    const Entry entry = contestant.load(plan.options);
    const Report described = describe_entry(entry);
    report.bytes = described.bytes;
    report.chars = described.chars;
    return assess(session, entry, assessment);
  } catch (const std::runtime_error& error) {
    report.obstacle = {false, error.what()};
  }
  return report;
}

}  // namespace

void Leaderboard::sort() {
  std::ranges::sort(entries, {}, [](const Report& entry) {
    return std::tuple(!is_ranked(entry), !is_rejection(entry.verdict()), entry.score(),
                      entry.entry);
  });
}

std::optional<int> Leaderboard::place_of(const Report& entry, bool within_language) const {
  if (!is_ranked(entry)) return std::nullopt;
  return 1 + std::ranges::count_if(entries, [&](const Report& other) {
           return other.score() < entry.score() &&
                  (!within_language || other.language == entry.language) && is_ranked(other);
         });
}

Leaderboard rank(Session session, const Contestants& contestants, const RankPlan& plan) {
  constexpr std::int64_t usual_cases = 1000;
  const std::int64_t fuzz_cases = plan.fuzz_cases.value_or(usual_cases);
  const bool has_reference = session.challenge.has_generator() && !session.challenge.tests;
  Leaderboard board{session.challenge.id(),
                    isolation_name(session.isolation),
                    plan.seed,
                    has_reference ? fuzz_cases : 0,
                    {},
                    contestants.ignored};
  const JudgePlan stored{.cases = read_test_set(session.challenge, session.tiers),
                         .shrink = !session.challenge.tests};
  const FuzzPlan generated{plan.seed, fuzz_cases};
  Assessment assessment = judging(stored);
  assessment.run = [&](const Runner& runner, const Calling& calling, Report& report) {
    auto failure = judging(stored).run(runner, calling, report);
    if (!has_reference || !report.is_open()) return failure;
    return fuzzing(session.challenge, generated).run(runner, calling, report);
  };
  const auto show_progress = session.show_progress;
  for (std::int64_t own = 0; !board.interrupted; ++own) {
    const std::int64_t index = plan.shard.index_of(own);
    if (index >= std::ssize(contestants.entries)) break;
    const std::string name = contestants.entries[index].name;
    session.show_progress = [&](const ProgressStep& progress) {
      show_progress({name + ", " + progress.phase, progress.done,
                     static_cast<double>(index) / contestants.entries.size()});
    };
    Report& report = board.entries.emplace_back(
        assess_contestant(session, contestants.entries[index], plan, assessment));
    report.entry = name;
    report.answer_id = contestants.entries[index].answer_id;
    board.interrupted = report.interrupted;
  }
  session.show_progress = show_progress;
  if (session.challenge.tests && !board.interrupted && fuzz_cases > 0)
    cross_check(session, plan, board);
  board.sort();
  return board;
}

}  // namespace golfjudge

#include "judge/engine/rank/rank.hpp"

#include "judge/engine/interpret/interpret.hpp"
#include "judge/engine/jobs/assess.hpp"
#include "judge/engine/jobs/fuzz.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/jobs/side_by_side.hpp"
#include "judge/engine/rank/cross_check.hpp"
#include "judge/process/isolation.hpp"

namespace golfjudge {
namespace {

// A majority can be wrong, so leaving it costs no place.
bool is_ranked(const Report& entry) {
  const Verdict verdict = entry.verdict();
  return (verdict == Verdict::accepted || verdict == Verdict::differs) && entry.bytes;
}

// The subject is absent unless the entry was accepted.
Contender assess_contestant(const Session& session, const Contestant& contestant,
                            const RankPlan& plan, const Assessment& assessment) {
  Contender contender;
  Report& report = contender.report;
  report.challenge = session.challenge.id();
  report.isolation = isolation_name(session.isolation);
  try {
    const Entry entry = contestant.load(plan.options);
    const Report described = describe_entry(entry);
    report.bytes = described.bytes;
    report.chars = described.chars;
    Subject subject = interpret({&session, 1}, entry, assessment.own_cases);
    report = assess(subject, assessment);
    if (report.verdict() == Verdict::accepted) contender.subject = std::move(subject);
  } catch (const std::runtime_error& error) {
    report.obstacle = {false, error.what()};
  }
  report.entry = contestant.name;
  report.answer_id = contestant.answer_id;
  return contender;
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
  std::vector<const Contestant*> own;
  for (std::int64_t at = 0; plan.shard.index_of(at) < std::ssize(contestants.entries); ++at)
    own.push_back(&contestants.entries[plan.shard.index_of(at)]);
  const bool compares = session.challenge.tests && fuzz_cases > 0 &&
                        !session.challenge.has_no_input() && !session.challenge.terms.endless;
  std::vector<std::optional<Contender>> judged(own.size());
  std::atomic<int> kept = 0;
  side_by_side(session, "entries judged", own.size(), [&](std::size_t at, const Session& its_own) {
    // Each holds processes and descriptors. The rest are started again.
    constexpr int most_kept_running = 24;
    if (session.stop.stop_requested()) return;
    judged[at] = assess_contestant(its_own, *own[at], plan, assessment);
    if (judged[at]->subject && (!compares || ++kept > most_kept_running))
      judged[at]->subject.reset();
  });
  std::vector<Contender> contenders;
  for (auto& one : judged) {
    board.interrupted |= !one || one->report.interrupted;
    if (one) contenders.push_back(std::move(*one));
  }
  if (compares && !board.interrupted) cross_check(session, plan, contenders, board);
  for (Contender& one : contenders) board.entries.push_back(std::move(one.report));
  board.sort();
  return board;
}

}  // namespace golfjudge

#include "judge/engine/run/repeating.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "judge/base/pattern.hpp"
#include "judge/engine/run/sweeping.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

class Repeater {
 public:
  Repeater(const Runner& runner, const Calling& calling, const Repeats& repeats, const Cases& cases)
      : runner_(runner),
        calling_(calling),
        repeats_(repeats),
        cases_(cases),
        is_warm_(gains_by_a_server()) {}

  // One case's further runs.
  struct Count {
    std::int64_t runs = 0;
    std::int64_t passes = 0;
    std::optional<CaseResult> failure;  // the first
  };
  using Counts = std::vector<Count>;

  // Whether the cases that there is time for pass once more, with no order that could vary.
  bool has_one_order() const {
    const auto watcher = is_warm_ ? runner_.new_order_watcher() : nullptr;
    if (!watcher) return false;
    const Runner own(runner_.session(), runner_.entry(), *watcher);
    std::atomic<bool> is_unsure = false;
    sweep_while(own, calling_, cases_, Recall::never, [&](const Case& test, const Turn& turn) {
      if (own.run(test, calling_, {Purpose::probe}, turn).verdict() != Verdict::accepted ||
          !own.runs_warm(calling_))
        is_unsure = true;
      return !is_unsure && !is_over();
    });
    return !is_unsure;
  }

  Counts run() {
    began_ = Clock::now();
    Counts all(cases_.size());
    InOrder<Counts>{.work = [&](const Turn& turn) { return run_round(turn); },
                    .take =
                        [&](Counts&& round) {
                          add_round(all, std::move(round));
                          return true;
                        }}
        .run(runner_.session().jobs);
    return all;
  }

  // Only a cold failure counts. Absent if none came.
  std::optional<CaseResult> confirmed(const Case& test, const CaseResult& failure) const {
    constexpr std::int64_t fewest_tries = 300;
    constexpr double most_seconds = 5;
    if (!is_warm_) return failure;
    const auto began = Clock::now();
    std::optional<CaseResult> found;
    InOrder<CaseResult>{.work = [&](const Turn& turn) -> std::optional<CaseResult> {
                          if (turn.index >= std::max(fewest_tries, 3 * repeats_.runs) ||
                              (repeats_.seconds && seconds_since(began) > most_seconds))
                            return std::nullopt;
                          return runner_.run(test, calling_, {}, turn);
                        },
                        .take =
                            [&](CaseResult&& result) {
                              if (is_rejection(result.verdict())) found = std::move(result);
                              return !found;
                            }}
        .run(runner_.session().jobs);
    return found;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
  }

  bool gains_by_a_server() const {
    constexpr std::int64_t runs_for_a_server = 3;
    return std::ssize(cases_) * repeats_.runs >= runs_for_a_server * repeats_.rounds &&
           !runner_.session().challenge.policy->is_timed && !runner_.entry().options.strict_exit &&
           runner_.runs_warm(calling_);
  }

  bool is_over() const {
    return has_met_limit_ || (repeats_.seconds && seconds_since(began_) > *repeats_.seconds);
  }

  void wait_for_round(std::int64_t round) const {
    constexpr double span_seconds = 3;
    const double due =
        span_seconds * static_cast<double>(round + 1) / static_cast<double>(repeats_.rounds);
    while (repeats_.spans_seconds && !has_failed_ && seconds_since(began_) < due) {
      throw_if_stopped(runner_.session().stop);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  std::optional<Counts> run_round(const Turn& turn) {
    if (turn.index >= repeats_.rounds || is_over()) return std::nullopt;
    wait_for_round(turn.index);
    const auto executor = is_warm_ ? runner_.new_executor() : nullptr;
    const Runner own(runner_.session(), runner_.entry(), executor ? *executor : runner_.executor());
    std::vector<InputPtr> small;
    for (const Case& test : cases_) {
      if (is_warm_ && is_small(test)) small.push_back(test.input);
    }
    Counts counts(cases_.size());
    for (std::int64_t run = turn.index; run < repeats_.runs; run += repeats_.rounds) {
      if (!small.empty() && !is_over()) own.expect(small, calling_, turn);
      for (std::size_t at = 0; at < cases_.size() && !is_over(); ++at) {
        add_run(counts[at], own.run(cases_[at], calling_,
                                    {is_warm_ ? Purpose::probe : Purpose::verdict}, turn));
      }
    }
    return counts;
  }

  void add_run(Count& count, CaseResult result) {
    const bool is_failure = is_rejection(result.verdict());
    count.passes += result.verdict() == Verdict::accepted ? 1 : 0;
    count.runs += is_failure || result.verdict() == Verdict::accepted ? 1 : 0;
    if (!is_failure) return;
    has_failed_ = true;
    if (is_limit(result.verdict())) has_met_limit_ = true;
    if (!count.failure) count.failure = std::move(result);
  }

  void add_round(Counts& all, Counts round) {
    for (std::size_t at = 0; at < all.size(); ++at) {
      all[at].runs += round[at].runs;
      all[at].passes += round[at].passes;
      if (!all[at].failure) all[at].failure = std::move(round[at].failure);
    }
    ++rounds_done_;
    runner_.session().show_progress(
        {"running again", rounds_done_,
         static_cast<double>(rounds_done_) / static_cast<double>(repeats_.rounds)});
  }

  const Runner& runner_;
  const Calling& calling_;
  const Repeats& repeats_;
  const Cases& cases_;
  const bool is_warm_;
  Clock::time_point began_ = Clock::now();
  std::atomic<bool> has_failed_ = false;
  std::atomic<bool> has_met_limit_ = false;  // each further one would take as long
  std::int64_t rounds_done_ = 0;
};

void count_runs_into(CaseResult& result, const Repeater::Count& count, bool had_passed) {
  result.runs = 1 + count.runs;
  result.passed_runs = count.passes + (had_passed ? 1 : 0);
  if (!is_rejection(result.verdict()) || result.passed_runs == 0) return;
  result.judgement.message +=
      fmt::format("; it passed {} of {} of this case", with_commas(result.passed_runs),
                  count_of(result.runs, "run"));
}

}  // namespace

Luck luck_in(const Entry& entry) {
  if (entry.language == nullptr) return {};
  const std::string code =
      join({entry.header, entry.code, entry.footer, join(entry.flags, " ")}, "\n");
  const auto shows = [&](const std::string& sign) {
    return !sign.empty() && pattern_matches(sign, code);
  };
  return {shows(entry.language->chance_sign), shows(entry.language->clock_sign),
          shows(entry.language->order_sign)};
}

Repeats repeats_for(const Runner& runner, std::optional<std::int64_t> asked) {
  constexpr std::int64_t usual_rounds = 9;
  constexpr std::int64_t runs_by_chance = 99;
  const Luck luck = luck_in(runner.entry());
  // Under a contest's rules every case has had a start of its own.
  const bool varies_by_start = (luck.order && !runner.session().challenge.policy->is_timed) ||
                               runner.executor().has_disagreed();
  if (asked) {
    const std::int64_t runs = *asked - 1;
    const bool needs_starts = varies_by_start || luck.clock || !luck.chance;
    return {runs, needs_starts ? runs : std::min(runs, usual_rounds), {}, luck.clock, true};
  }
  if (luck.is_drawn_on())
    return {luck.chance ? runs_by_chance : usual_rounds, usual_rounds, luck.clock ? 4 : 2,
            luck.clock, true};
  if (!varies_by_start) return {};
  return {usual_rounds, usual_rounds, 1, false, false, !runner.executor().has_disagreed()};
}

void run_again(const Runner& runner, const Calling& calling, const Repeats& repeats,
               const Cases& cases, const std::vector<CaseResult*>& results, bool finds_all,
               Report& report) {
  if (repeats.runs == 0 || cases.empty()) return;
  Repeater repeater(runner, calling, repeats, cases);
  if (repeats.are_for_order && repeater.has_one_order()) return;
  const Repeater::Counts counts = repeater.run();
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const Repeater::Count& count = counts[at];
    CaseResult& result = *results[at];
    const bool had_passed = result.verdict() == Verdict::accepted;
    if (!count.failure && !repeats.are_reported) continue;
    if (had_passed && count.failure) {
      if (auto failure = repeater.confirmed(cases[at], *count.failure)) {
        failure->index = result.index;
        runner.complete_evidence(result = std::move(*failure), *cases[at].input, calling);
      } else if (std::ranges::count(report.doubts, Cause::chance, &Doubt::cause) == 0) {
        report.doubts.push_back({Cause::chance,
                                 Scope::pass,
                                 fmt::format("it failed a warm run of {} ({}), but no cold one",
                                             result.name, count.failure->judgement.message),
                                 {{"--cold", "--runs", "1000"}}});
      }
    }
    count_runs_into(result, count, had_passed);
    if (!finds_all && is_rejection(result.verdict())) return;
  }
}

}  // namespace golfjudge

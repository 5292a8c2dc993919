#include "judge/audit/trying.hpp"

#include <chrono>
#include <numeric>

#include "judge/base/in_order.hpp"
#include "judge/challenge/helpers/unanswered.hpp"

namespace golfjudge {
namespace {

// Moves that many out of `left`, evenly spread.
Places take_spread(Places& left, std::size_t count) {
  Places taken;
  Places kept;
  for (std::size_t at = 0; at < left.size(); ++at) {
    const bool is_due = (at + 1) * count / left.size() > at * count / left.size();
    (is_due ? taken : kept).push_back(left[at]);
  }
  left = std::move(kept);
  return taken;
}

// Works on `wave`, and then on as much of `left` as fits the time. False if `work` wants no more.
bool widen(Places wave, Places left, double seconds,
           const std::function<bool(const Places&)>& work) {
  using Clock = std::chrono::steady_clock;
  constexpr double least_growth = 0.5;
  constexpr double most_growth = 5;
  while (!wave.empty()) {
    const auto started = Clock::now();
    if (!work(wave)) return false;
    const double taken = std::chrono::duration<double>(Clock::now() - started).count();
    seconds -= taken;
    const double growth = std::min(seconds / taken, most_growth);
    if (growth < least_growth) break;
    wave = take_spread(left, static_cast<std::size_t>(static_cast<double>(wave.size()) * growth));
  }
  return true;
}

std::map<std::size_t, CaseResult> sweep_for_failures(const Runner& runner, const Calling& calling,
                                                     const Specimens& specimens,
                                                     const Places& places, std::size_t most) {
  std::map<std::size_t, CaseResult> failures;
  const auto work = [&](const Turn& turn) -> std::optional<CaseResult> {
    if (turn.index >= std::ssize(places)) return std::nullopt;
    const std::size_t place = places[turn.index];
    CaseResult result = runner.run(
        specimens[place].test, calling,
        {.purpose = Purpose::sweep, .is_sample = is_sampled(turn.index), .is_sanitized = true},
        turn);
    result.index = static_cast<std::int64_t>(place);
    return result;
  };
  const auto take = [&](CaseResult&& result) {
    const Verdict verdict = result.verdict();
    if (!is_rejection(verdict)) return verdict != Verdict::unavailable;
    failures.emplace(result.index, std::move(result));
    return failures.size() < most && !is_limit(verdict);
  };
  const auto foresee = [&](const Turn& first, std::int64_t count) {
    std::vector<InputPtr> inputs;
    for (auto at = first.index; at < std::min(first.index + count, std::ssize(places)); ++at) {
      const Specimen& one = specimens[places[at]];
      if (one.bytes < full_size_bytes) inputs.push_back(one.input);
    }
    runner.expect(std::move(inputs), calling, first);
  };
  InOrder<CaseResult>{.work = work, .take = take, .foresee = foresee}.run(runner.session().jobs);
  return failures;
}

}  // namespace

Places places_below(std::size_t count) {
  Places places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

Cases cases_at(const Specimens& specimens, const Places& places) {
  Cases cases;
  for (const std::size_t at : places) cases.push_back(specimens[at].test);
  return cases;
}

void in_waves(const Specimens& specimens, double seconds,
              const std::function<bool(const Places&)>& work) {
  constexpr std::size_t simplest = 50;
  constexpr std::size_t first_spread = 50;
  constexpr std::size_t first_at_full_size = 2;
  Places first;
  Places rest;
  Places at_full_size;
  for (std::size_t at = 0; at < specimens.size(); ++at)
    (specimens[at].origin ? at_full_size : at < simplest ? first : rest).push_back(at);
  std::ranges::copy(take_spread(rest, first_spread), std::back_inserter(first));
  const Places first_large = take_spread(at_full_size, first_at_full_size);
  if (widen(first, rest, seconds, work)) widen(first_large, at_full_size, seconds, work);
}

std::map<std::size_t, CaseResult> failures_of(const Subject& subject, const Specimens& specimens,
                                              const Places& places, std::size_t most) {
  const Runner runner = subject.runner();
  return runner.distrusting_warm_runs(
      [&] { return sweep_for_failures(runner, subject.calling(), specimens, places, most); });
}

}  // namespace golfjudge

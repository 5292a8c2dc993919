#include "judge/calling/search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace golfjudge {
namespace {

// Budgets and prices are in calls of a warm interpreter.
constexpr std::int64_t first_pass_budget = 8000;
constexpr std::int64_t budget_once_understood = 1000;
constexpr std::int64_t second_pass_budget = 3000;
constexpr std::int64_t plainer_fit_budget = 600;
constexpr std::int64_t price_of_a_start = 12;
constexpr double price_of_a_second = 400;
constexpr std::int64_t price_of_a_timeout = 500;
constexpr double price_of_a_lost_second = 1000;
constexpr double seconds_of_a_dear_failure = 0.1;

constexpr std::size_t guesses_in_a_batch = 64;
constexpr std::size_t guesses_after_a_fit = 48;
constexpr std::size_t guesses_confirmed = 2;
constexpr std::size_t plain_guesses = 3;
constexpr std::size_t likeliest_counted = 24;
constexpr std::size_t guesses_counted = 72;
constexpr std::size_t timeouts_tolerated = 2;
constexpr std::size_t looping_calls_retried = 5;
constexpr std::size_t looping_layouts_retried = 2;
constexpr std::size_t most_failures_without_a_pass = 6;
constexpr double seconds_before_running_ahead = 0.03;

void add_attempt(Fit& fit, Attempt attempt, std::size_t example) {
  using enum Attempt::Result;
  ++fit.calls;
  ++fit.tried;
  fit.answers += !attempt.answer.empty() && attempt.result != misfit;
  if (!fit.varies() && attempt.result != misfit) fit.all_answers.insert(attempt.answer);
  // An argument that stays as it was shows only that the answer is elsewhere.
  fit.ran |= attempt.result != misfit && attempt.result != too_slow && !attempt.is_echo;
  fit.timeouts += attempt.result == too_slow;
  fit.memory_overruns += attempt.filled_memory;
  if (attempt.result != right && attempt.result != too_slow && !attempt.filled_memory &&
      attempt.clock_seconds > seconds_of_a_dear_failure) {
    fit.lost_seconds += attempt.clock_seconds;
    fit.slow_runs += attempt.result == wrong && attempt.clock_seconds > 1;
  }
  fit.misfits += attempt.result == misfit;
  fit.crashes += attempt.result == crashed || attempt.result == misfit;
  if (attempt.result == right && !attempt.is_echo) {
    ++fit.passes;
    if (fit.right_answers.size() < 2) fit.right_answers.insert(attempt.answer);
  } else if (attempt.result != right && attempt.result != excused && ++fit.failures == 1) {
    fit.failed_example = example;
    fit.first_failure = std::move(attempt);
  }
}

// A guess that has shown something must not lose an example for want of a moment.
Care care_for_counting(const Fit& first) {
  return first.passes == 0 && first.timeouts > 0 ? Care::glancing : Care::hurried;
}

bool passes_values_as_they_are(const Calling& calling) {
  return calling.call && std::ranges::none_of(calling.places(), &Place::is_reshaped);
}

bool differ_only_in_order(const Calling& one, const Calling& other) {
  if (!passes_values_as_they_are(one) || !passes_values_as_they_are(other)) return false;
  const auto places = one.places();
  const auto others = other.places();
  return std::ranges::is_permutation(places, others, {}, &Place::field, &Place::field) &&
         !std::ranges::equal(places, others, {}, &Place::field, &Place::field);
}

// How many of the slow guesses, as they then stand, get the whole limit without earning it. One
// that passes nothing may loop only because its arguments are swapped.
std::size_t put_entitled_first(std::vector<Fit*>& slow) {
  const auto rival = std::ranges::find_if(
      slow, [&](const Fit* fit) { return differ_only_in_order(slow[0]->calling, fit->calling); });
  if (slow[0]->passes > 0 || rival == slow.end()) return 1;
  std::rotate(slow.begin() + 1, rival, rival + 1);
  return 2;
}

}  // namespace

bool Fit::is_better_than(const Fit& other) const {
  const auto merit = [](const Fit& fit) {
    return std::tuple(fit.right_answers.size() > 1, fit.earned_passes(), fit.answers > 0, fit.ran);
  };
  return merit(*this) > merit(other);
}

std::size_t Search::failures_of_a_bug() const {
  const std::size_t count = trier_.example_count();
  return std::max(count / (trier_.asks_yes_or_no() ? 4 : 3),
                  (count - trier_.commonest_answer_count()) / 2);
}

bool Search::fits_most(const Fit& fit) const {
  const std::size_t count = trier_.example_count();
  if (fit.tried < count || fit.passes == 0) return false;
  if (fit.failures == 0) return true;
  // Where one answer is common, giving only that one passes most too.
  const bool is_earned = fit.right_answers.size() > 1 || trier_.commonest_answer_count() == count ||
                         fit.passes > trier_.commonest_answer_count();
  return is_earned && !fit.is_silent() && fit.failures <= failures_of_a_bug();
}

Fit Search::try_examples(const Calling& calling, Care care, std::optional<std::size_t> to_beat,
                         const Turn& turn) const {
  const bool goes_on = to_beat.has_value();
  Fit fit{trier_.completed(calling, care, turn), care};
  const std::size_t count = trier_.example_count();
  bool may_print = false;
  bool may_exit = true;
  bool may_crash = false;
  double seconds = 0;
  bool has_run_ahead = false;
  // With the whole limit they are in the cases' order, so the judge can recall the last run.
  const std::size_t first = goes_on || care == Care::confirmed ? 0 : first_example_;
  for (std::size_t done = 0; done < count; ++done) {
    const std::size_t example = (first + done) % count;
    // Most callings fail at once, and then a warm interpreter would have been started for nothing.
    const bool is_first = done == 0 && care == Care::confirmed;
    const bool may_be_endless = fit.timeouts > 0 && fit.passes == 0 && care <= Care::hurried;
    if (fit.failures == 0 && fit.right_answers.size() > 1 &&
        seconds > seconds_before_running_ahead && !std::exchange(has_run_ahead, true))
      trier_.run_ahead(fit.calling, example, care, turn);
    Attempt attempt = trier_.attempt(fit.calling, example,
                                     is_first         ? Care::fresh
                                     : may_be_endless ? Care::glancing
                                                      : care,
                                     turn);
    may_print |= attempt.printed_and_returned && attempt.result == Attempt::Result::wrong;
    seconds += attempt.seconds;
    may_exit &= attempt.may_answer_by_exit;
    may_crash |= attempt.may_crash_for_false;
    add_attempt(fit, std::move(attempt), example);
    const bool is_hopeless =
        fit.timeouts == timeouts_tolerated ||
        (fit.passes == 0 && fit.memory_overruns + fit.slow_runs == timeouts_tolerated) ||
        (fit.passes == 0 && fit.failures == most_failures_without_a_pass);
    if (goes_on ? is_hopeless || fit.failures + *to_beat >= count : fit.failures > 0) break;
  }
  if (fit.failures > 0) fit.failed_name = trier_.example_name(fit.failed_example);
  fit.fits_most = fits_most(fit);
  if (fit.is_whole() || calling.answer != AnswerSource::usual) return fit;
  std::size_t calls = fit.calls;
  for (const auto& [source, is_possible] : {std::pair(AnswerSource::printed, may_print),
                                            {AnswerSource::exit_code, may_exit},
                                            {AnswerSource::success, may_exit},
                                            {AnswerSource::crash, may_crash}}) {
    if (fit.is_whole() || fit.fits_most || !is_possible) continue;
    Calling variant = calling;
    variant.answer = source;
    Fit other = try_examples(variant, care, to_beat, turn);
    calls += other.calls;
    // Every program has an exit code, so one is an answer only if it follows the input.
    if (variant.answers_by_exit() && other.right_answers.size() < 2) continue;
    // A program that can't read its input crashes too.
    if (source == AnswerSource::crash && !other.fits_most) continue;
    const bool wins_ties =
        source == AnswerSource::printed && fit.first_failure.may_return_by_chance;
    if (other.is_whole() || other.is_better_than(fit) || (wins_ties && !fit.is_better_than(other)))
      fit = std::move(other);
  }
  fit.calls = calls;
  return fit;
}

Fit Search::probe(const Calling& calling, Care care, const Turn& turn) const {
  return try_examples(calling, care, std::nullopt, turn);
}

Fit Search::count(const Calling& calling, Care care, const Turn& turn) const {
  return try_examples(calling, care, 0, turn);
}

Fit Search::weigh(const Calling& calling, Care care, const Turn& turn) const {
  return try_examples(calling, care, trier_.example_count() - failures_of_a_bug() - 1, turn);
}

std::optional<Fit> Search::plainer_fit(const Findings& findings) const {
  std::int64_t spent = 0;
  for (std::size_t at = 0; at < findings.tried_before_a_fit && failures_of_a_bug() > 0; ++at) {
    // The first example may be the very one that its bug is about.
    const Fit& first = tried_[at];
    const bool shows_promise = first.passes > 0 || (first.timeouts == 0 && first.answers > 0) ||
                               (at < plain_guesses && !first.is_silent());
    if (!shows_promise) continue;
    Fit fit = weigh(first.calling, care_for_counting(first));
    if (fit.fits_most) return fit;
    spent += price_of(fit);
    if (spent > plainer_fit_budget) break;
  }
  return std::nullopt;
}

std::int64_t Search::price_of(const Fit& fit) const {
  const auto start =
      price_of_a_start + static_cast<std::int64_t>(trier_.start_seconds() * price_of_a_second);
  return static_cast<std::int64_t>(fit.calls * (trier_.is_dear(fit.calling) ? start : 1) +
                                   (fit.timeouts + fit.memory_overruns) * price_of_a_timeout) +
         static_cast<std::int64_t>(fit.lost_seconds * price_of_a_lost_second);
}

void Search::for_each(std::size_t from, std::size_t to,
                      const std::function<Fit(std::size_t, const Turn&)>& work,
                      const std::function<bool(Fit&&)>& take) const {
  if (from >= to) return;
  InOrder<Fit>{.work = [&](const Turn& turn) -> std::optional<Fit> {
                 if (from + turn.index >= to) return std::nullopt;
                 return work(from + turn.index, turn);
               },
               .take = take}
      .run(static_cast<int>(std::min<std::size_t>(jobs_, to - from)));
}

Findings Search::sift(Callings guesses) {
  Findings findings;
  tried_.clear();
  std::int64_t spent = 0;
  std::size_t enough = guesses.size();
  if (overrun_ && !guesses.empty()) overrun_ = tried_from_shortest(*overrun_);
  Care care = overrun_ ? Care::glancing : Care::brief;
  std::int64_t budget = first_pass_budget;
  const auto goes_on = [&] { return tried_.size() < enough && spent < budget; };
  // It ends a batch, as the guesses that other lanes have begun are to get only a glance too.
  const auto is_first_timeout = [&] { return care == Care::brief && tried_.back().has_overrun(); };
  const auto is_first_fit = [&] {
    return findings.fitting.size() == 1 && tried_.back().is_whole();
  };
  const auto take = [&](Fit&& fit) {
    spent += price_of(fit);
    // A far less likely way will hardly do better than one that gets several answers right.
    if (fit.convincing_passes() > 2) budget = std::min(budget, spent + budget_once_understood);
    if (tried_.size() < guesses_after_a_fit) findings.errors += fit.first_failure.error;
    if (fit.is_whole()) {
      if (findings.fitting.empty()) findings.tried_before_a_fit = tried_.size();
      findings.fitting.push_back(fit);
      // Vague examples keep the search going.
      enough = std::min(guesses.size(), tried_.size() + 1 + guesses_after_a_fit);
    }
    tried_.push_back(std::move(fit));
    return goes_on() && !is_first_timeout() && !is_first_fit();
  };
  while (goes_on()) {
    const auto work = [&, care](std::size_t at, const Turn& turn) {
      return probe(guesses[at], care, turn);
    };
    for_each(tried_.size(), std::min(guesses.size(), tried_.size() + guesses_in_a_batch), work,
             take);
    if (is_first_fit() && trier_.passes_every_case(tried_.back().calling)) break;
    if (is_first_timeout()) {
      care = Care::glancing;
      tried_.back() = tried_from_shortest(tried_.back());
      // Few more can be afforded, and a wrong order is the usual cause of a loop.
      std::stable_partition(guesses.begin() + std::ssize(tried_), guesses.end(),
                            passes_values_as_they_are);
    }
    // Most guesses are wrong, and the example that stopped the last one will likely stop the next.
    // But slow ones are compared by how far they get from the same start.
    if (tried_.back().failures > 0 && care == Care::brief)
      first_example_ = tried_.back().failed_example;
  }
  findings.some_were_untried = tried_.size() < guesses.size() && budget == first_pass_budget;
  double lost_seconds = 0;
  for (const Fit& fit : tried_) lost_seconds += fit.lost_seconds;
  findings.ran_out_of_time = findings.some_were_untried && lost_seconds > 1;
  if (findings.fitting.empty()) {
    findings.tried_before_a_fit = tried_.size();
    retry_slow_guesses(findings);
  }
  return findings;
}

// Where the first example is too much, the shortest tells best which guesses end at all.
Fit Search::tried_from_shortest(const Fit& slow) {
  if (slow.passes > 0) return slow;
  first_example_ = trier_.shortest_example();
  Fit again = probe(slow.calling, Care::glancing);
  return again.passes > 0 && again.timeouts > 0 ? again : slow;
}

// Absent if it is still slow, and gets no further than a way that has had the whole limit.
std::optional<Fit> Search::followed_up(Fit again, const Fit& first) {
  const std::size_t passes = std::max(again.passes, first.passes);
  if (again.timeouts > 0 && again.care == Care::brief) {
    if (overrun_ && passes <= overrun_->passes) return std::nullopt;
    again = probe(again.calling, Care::confirmed);
  }
  if (again.timeouts > 0) overrun_.emplace(again).passes = std::max(again.passes, passes);
  return again;
}

void Search::retry_slow_guesses(Findings& findings) {
  std::vector<Fit*> slow;
  bool is_understood = false;
  for (Fit& fit : tried_) {
    // Once a likelier way has right answers, a reshaped input is slow only for being wrong.
    const bool is_idle = is_understood && fit.passes == 0 && fit.calling.call &&
                         !passes_values_as_they_are(fit.calling);
    if (fit.timeouts > 0 && !is_idle) slow.push_back(&fit);
    is_understood |= fit.convincing_passes() > 0;
  }
  if (slow.empty()) return;
  std::ranges::stable_partition(slow, [](const Fit* fit) { return fit->passes > 0; });
  const std::size_t entitled = overrun_ ? 0 : put_entitled_first(slow);
  const std::size_t most_looping =
      slow[0]->calling.call ? looping_calls_retried : looping_layouts_retried;
  const auto retry = [&](std::size_t at, const Turn& turn) {
    return probe(slow[at]->calling, at < entitled ? Care::confirmed : Care::brief, turn);
  };
  // The brief tries go on while the entitled ones use up the whole limit.
  std::vector<Fit> retried;
  for_each(0, std::min(slow.size(), entitled + most_looping), retry,
           [&](Fit&& again) { return !retried.emplace_back(std::move(again)).is_whole(); });
  std::size_t still_slow = 0;
  std::size_t looping = 0;
  for (std::size_t at = 0; at < slow.size() && looping < most_looping; ++at) {
    Fit& fit = *slow[at];
    const auto again = followed_up(at < retried.size() ? retried[at] : retry(at, {}), fit);
    // The right way may be a later one, for which a glance was just too short.
    looping += !again;
    if (!again) continue;
    fit = *again;
    if (fit.is_whole()) {
      findings.fitting.push_back(fit);
      findings.tried_before_a_fit = static_cast<std::size_t>(&fit - tried_.data());
      return;
    }
    // A slow entry that gives one answer however it is called may take no input at all.
    const bool repeats_itself = at > 0 && fit.slow_runs > 0 && fit.passes == 0 &&
                                fit.first_failure.answer == slow[at - 1]->first_failure.answer;
    if (at + 1 >= entitled) still_slow += repeats_itself ? 1 : fit.timeouts;
    if (still_slow == timeouts_tolerated) return;
  }
}

void Search::confirm_silence() {
  std::size_t confirmed = 0;
  for (const Fit& fit : tried_) {
    if (fit.is_silent() && fit.failures > 0 && ++confirmed <= guesses_confirmed)
      trier_.attempt(fit.calling, fit.failed_example, Care::confirmed, {});
  }
}

std::vector<std::size_t> Search::promising_guesses() const {
  std::vector<std::size_t> order(tried_.size());
  std::iota(order.begin(), order.end(), 0);
  // One that ended well without a word, or never ended, is hardly the way.
  std::erase_if(order, [&](std::size_t at) {
    const Fit& fit = tried_[at];
    return at > 0 && fit.passes == 0 && (fit.is_silent() || fit.timeouts > 0);
  });
  const auto unlikely = order.begin() + std::min(order.size(), likeliest_counted);
  std::stable_sort(unlikely, order.end(), [&](std::size_t one, std::size_t other) {
    return tried_[one].is_better_than(tried_[other]);
  });
  order.resize(std::min(order.size(), guesses_counted));
  return order;
}

void Search::add_nearest(Findings& findings, std::size_t to_beat) {
  const std::vector<std::size_t> order = promising_guesses();
  if (order.empty()) return;
  // The best of the first pass sets a bar at once, which a likelier guess need only equal.
  const auto passes_of = [&](std::size_t guess) { return tried_[guess].passes; };
  const auto leader =
      static_cast<std::size_t>(std::ranges::max_element(order, {}, passes_of) - order.begin());
  Fit leading = tried_[order[leader]];
  if (leading.passes > 0 && leading.timeouts == 0)
    leading = count(leading.calling, std::max(leading.care, Care::hurried));
  const std::size_t lead = leading.crashes > leading.passes ? 0 : leading.convincing_passes();

  std::int64_t spent = 0;
  const auto count_guess = [&](std::size_t at, const Turn& turn) {
    const Fit& first = tried_[order[at]];
    if (at == leader && lead > 0) return leading;
    const std::size_t bar = std::max(to_beat, at < leader && lead > 0 ? lead - 1 : lead);
    if (bar > 0 && first.failures + bar >= trier_.example_count()) return first;
    // Only the right call may reach something that a warm interpreter can't do.
    if (at < guesses_confirmed && bar == 0 && first.failures > 0 && first.timeouts == 0 &&
        (first.calling.call || !first.is_silent()))
      trier_.attempt(first.calling, first.failed_example, Care::confirmed, turn);
    const bool is_merely_slow = first.care > Care::hurried && first.timeouts == 0;
    const Fit all = try_examples(first.calling,
                                 is_merely_slow ? first.care : care_for_counting(first), bar, turn);
    return first.is_better_than(all) ? first : all;
  };
  const auto take = [&](Fit&& fit) {
    spent += price_of(fit);
    // A call with none of the input in it, which always does the same, has not read stdin.
    const bool is_deaf = fit.calling.call && fit.calling.call->places().empty() && !fit.varies();
    const bool is_forced = fit.crashes > fit.passes && findings.nearest &&
                           findings.nearest->crashes == 0 && findings.nearest->answers > 0;
    if (!findings.nearest || (!is_deaf && !is_forced && fit.is_better_than(*findings.nearest)))
      findings.nearest = std::move(fit);
    return spent < second_pass_budget;
  };
  // The bar rises only between rounds, so that it does not depend on the number of jobs.
  for (std::size_t done = 0; done < order.size() && spent < second_pass_budget;) {
    const std::size_t end = std::min(order.size(), 4 * done + 1);
    for_each(std::exchange(done, end), end, count_guess, take);
    to_beat = std::max(to_beat, findings.nearest->convincing_passes());
  }
  if (lead > findings.nearest->convincing_passes()) take(std::move(leading));
}

}  // namespace golfjudge

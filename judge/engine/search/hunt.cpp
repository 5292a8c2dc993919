#include "judge/engine/search/hunt.hpp"

#include <algorithm>

#include "judge/challenge/borrowed/witness.hpp"
#include "judge/engine/jobs/shrink.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::int64_t cases_before_sanitized_build = 200;
constexpr std::int64_t cases_before_sanitizing = 2000;

bool ends_the_hunt(const Hunt::Tried& tried) {
  const Verdict verdict = tried.result.verdict();
  return tried.cold_disagrees || (is_rejection(verdict) && !tried.may_loop) ||
         verdict == Verdict::unavailable;
}

}  // namespace

Hunt::Hunt(const Runner& runner, const Calling& calling, const FuzzPlan& plan)
    : runner_(runner),
      calling_(calling),
      plan_(plan),
      was_trusted_(!runner.executor().has_disagreed()),
      tally_(runner.session().challenge.rules->info.features),
      foreseen_(runner.session().jobs) {}

void Hunt::run() {
  const Session& session = runner_.session();
  if (session.challenge.generator->edit && plan_.is_guided && !plan_.family) {
    if (session.sanitizing == Sanitizing::some) put_off_.emplace();
    for (const InputPtr& test : session.challenge.generator->seeds) {
      if (put_off_)
        put_off_->push_back({{"the tests", CaseTree::of(*session.challenge.generator, test)}});
    }
    explore();
    return sanitize_put_off();
  }
  const CaseStream stream(session.challenge, plan_.seed, session.tiers, plan_.family);
  const std::int64_t all = stream.count_of_all().value_or(unlimited);
  run_cases([&](std::int64_t turn) -> std::optional<Proposal> {
    if (!plan_.cases && index_of(turn) >= all) return std::nullopt;
    const auto [family, tree] = stream.at(index_of(turn));
    return Proposal{family->name, tree};
  });
  has_run_dry_ = has_covered_all_ = taken_ >= all;
}

// After a failure on an unusual input, it looks a little further for a more believable one. Past
// a contest's samples most programs fail somewhere, which must not cut the search short.
void Hunt::explore() {
  constexpr std::int64_t further_cases = 300;
  const Challenge& challenge = runner_.session().challenge;
  const bool has_samples = challenge.package || (challenge.tests && challenge.tests->is_raw);
  std::vector<Guide> guides = guides_of(challenge);
  guides.push_back({runner_.entry(), calling_});
  exploration_.emplace(runner_.session(), plan_.seed, plan_.shard.value_or(Shard()),
                       std::move(guides));
  Stage widest = Stage::unusual;
  std::int64_t end = unlimited;
  std::vector<Proposal> round;
  while (taken_ < end && !is_over(taken_) && excused_ != plan_.most_excused) {
    if (taken_ >= cases_before_sanitized_build) runner_.prepare_sanitizer();
    if (taken_ >= cases_before_sanitizing) sanitize_put_off();
    if (last && last->proposal.oddity.stage <= widest) {
      if (!is_rejection(last->result.verdict()) || last->cold_disagrees ||
          last->proposal.oddity.stage == Stage::like_the_tests)
        return;
      widest = static_cast<Stage>(static_cast<int>(last->proposal.oddity.stage) - 1);
      if (!has_samples) end = taken_ + further_cases;
      std::erase_if(round, [&](const Proposal& one) { return one.oddity.stage > widest; });
    }
    if (round.empty()) round = exploration_->next_round(widest, [&] { return is_over(taken_); });
    share_time_with_full_size(round);
    has_run_dry_ = round.empty() && !is_over(taken_);
    has_covered_all_ = exploration_->has_covered_all();
    if (round.empty()) return;
    const std::int64_t first = taken_;
    run_cases([&](std::int64_t turn) {
      const bool is_due =
          turn - first < std::ssize(round) &&
          (turn == first || !round[turn - first].is_full_size || has_time_for_full_size());
      return is_due ? std::optional(round[turn - first]) : std::nullopt;
    });
    round.erase(round.begin(), round.begin() + (taken_ - first));
  }
}

// Where time alone ends the hunt, a slow pair must not spend it all on a few cases.
bool Hunt::has_time_for_full_size() const {
  const Clock::duration spent = full_size_time_;
  return plan_.cases || spent < std::chrono::seconds(1) ||
         2 * spent < Clock::now() - started_.load();
}

void Hunt::share_time_with_full_size(std::vector<Proposal>& round) {
  const auto others = std::ranges::find(round, false, &Proposal::is_full_size);
  std::move(round.begin(), others, std::back_inserter(full_size_waiting_));
  round.erase(round.begin(), others);
  if (!round.empty() && !has_time_for_full_size()) return;
  round.insert(round.begin(), full_size_waiting_.begin(), full_size_waiting_.end());
  full_size_waiting_.clear();
}

void Hunt::sanitize_put_off() {
  auto waiting = std::exchange(put_off_, std::nullopt);
  if (!waiting || (last && (!is_rejection(last->result.verdict()) || last->cold_disagrees))) return;
  // The most believable first, and none that is less so than a failure already found.
  const auto stage_of = [](const Tried& tried) { return tried.proposal.oddity.stage; };
  std::erase_if(*waiting,
                [&](const Tried& one) { return last && stage_of(one) >= stage_of(*last); });
  std::ranges::stable_sort(*waiting, {}, stage_of);
  InOrder<Tried>{.work = [&](const Turn& turn) -> std::optional<Tried> {
                   if (turn.index >= std::ssize(*waiting)) return std::nullopt;
                   Tried tried = (*waiting)[turn.index];
                   tried.result =
                       runner_.run({tried.proposal.family, tried.proposal.tree.input()}, calling_,
                                   {.purpose = Purpose::sweep, .is_sanitized = true}, turn);
                   tried.result.index = tried.mark.index;
                   return tried;
                 },
                 .take =
                     [&](Tried&& tried) {
                       if (tried.result.judgement.kind != sanitizer_report) return true;
                       last = std::move(tried);
                       return false;
                     }}
      .run(runner_.session().jobs);
}

void Hunt::run_cases(const Source& source) {
  const std::int64_t first = taken_;
  const Source from_here = [&](std::int64_t turn) {
    return is_over(first + turn) ? std::nullopt : source(first + turn);
  };
  const int jobs = runner_.session().jobs;
  for (auto& made : foreseen_) made.clear();
  InOrder<Tried>{
      .work = [&](const Turn& turn) -> std::optional<Tried> {
        if (is_over(first + turn.index)) return std::nullopt;
        auto made = foreseen_[turn.lane].extract(turn.index);
        auto proposal = made ? std::move(made.mapped()) : from_here(turn.index);
        if (!proposal) return std::nullopt;
        return try_case(std::move(*proposal), first + turn.index, turn);
      },
      .is_last = ends_the_hunt,
      .take = [this](Tried&& tried) { return take(std::move(tried)); },
      .foresee = [&](const Turn& turn, std::int64_t count) { foresee(from_here, turn, count); },
      // Each batch costs a fork or an exchange, so a round does not start from small ones again.
      .first_stride = std::max<std::int64_t>(1, latest_stride_.exchange(1) / jobs)}
      .run(jobs);
}

void Hunt::foresee(const Source& source, const Turn& first, std::int64_t count) {
  // Large cases gain nothing from going together, and would fill the memory.
  constexpr std::size_t most_bytes = 1 << 18;
  latest_stride_ = count;
  auto& made = foreseen_[first.lane];
  made.clear();
  std::vector<InputPtr> inputs;
  std::size_t bytes = 0;
  for (std::int64_t turn = first.index; turn < first.index + count && bytes < most_bytes; ++turn) {
    auto proposal = source(turn);
    if (!proposal) break;
    bytes += proposal->tree.input()->text().size();
    if (!proposal->is_full_size) inputs.push_back(proposal->tree.input());
    made.emplace(turn, std::move(*proposal));
  }
  inputs = runner_.expect(std::move(inputs), calling_, first);
  if (exploration_) exploration_->expect(inputs);
}

Hunt::Tried Hunt::try_case(Proposal proposal, std::int64_t own_index, const Turn& turn) {
  constexpr double seconds_when_outsized = 0.25;
  constexpr double seconds_of_a_suspect = 0.2;
  constexpr std::size_t longest_suspect = 1000;
  const Case test{proposal.family, proposal.tree.input()};
  const bool is_for_sanitizer =
      runner_.samples_for_sanitizer(proposal.is_full_size ? 0 : index_of(own_index));
  RunMode mode{.purpose = Purpose::sweep,
               .is_sample = is_sampled(own_index),
               .is_sanitized = is_for_sanitizer && !put_off_};
  const double short_seconds =
      (proposal.is_outsized ? seconds_when_outsized : seconds_of_a_suspect) +
      runner_.start_allowance();
  const bool is_hurried = suspects_loops_ && !proposal.is_outsized && !proposal.is_full_size &&
                          2 * short_seconds < runner_.limits().seconds &&
                          test.input->text().size() <= longest_suspect;
  if (proposal.is_outsized || is_hurried) mode.seconds = short_seconds;
  const auto began = Clock::now();
  Tried tried{std::move(proposal),
              runner_.run(test, calling_, mode, turn),
              mark_of(*test.input, test.name),
              {},
              was_trusted_ && runner_.executor().has_disagreed()};
  if (tried.proposal.is_full_size)
    full_size_time_ = full_size_time_.load() + (Clock::now() - began) / runner_.session().jobs;
  tried.is_for_sanitizer = is_for_sanitizer;
  Judgement& judgement = tried.result.judgement;
  tried.may_loop = is_hurried && judgement.verdict == Verdict::time_limit;
  const bool passed_a_limit = is_limit(judgement.verdict) || judgement.kind == "recursion";
  tried.was_slow = passed_a_limit || judgement.kind == outgrown;
  if (passed_a_limit && tried.proposal.is_outsized)
    judgement = {Verdict::undecided, "excused: the input is far larger than any test", "", true};
  judgement.is_excused |= judgement.kind == refused || judgement.kind == outgrown;
  if (exploration_ && judgement.verdict == Verdict::accepted)
    tried.signals = exploration_->observe(*test.input);
  tried.result.index = tried.mark.index = index_of(own_index);
  tried.mark.is_excused = judgement.is_excused;
  tried.mark.is_undecided = judgement.verdict == Verdict::undecided && !judgement.is_excused;
  return tried;
}

void Hunt::settle_loop(Tried& tried) {
  if (suspects_loops_) {
    tried.shrunk =
        shrink_suspected_loop(runner_, calling_, tried.proposal.tree, tried.result, plan_.seed);
  }
  tried.may_loop = false;
  if (tried.shrunk) return;
  suspects_loops_ = false;
  tried = try_case(tried.proposal, taken_, {});
}

void Hunt::keep_pass(const Tried& tried) {
  constexpr std::size_t most_kept = 256;
  if (passes_apart_ == 0 || taken_ % passes_apart_ != 0 || tried.proposal.is_full_size ||
      tried.proposal.is_outsized)
    return;
  kept_passes.push_back(tried);
  if (kept_passes.size() < most_kept) return;
  for (std::size_t at = 1; at < most_kept / 2; ++at)
    kept_passes[at] = std::move(kept_passes[2 * at]);
  kept_passes.erase(kept_passes.begin() + most_kept / 2, kept_passes.end());
  passes_apart_ *= 2;
}

bool Hunt::take(Tried&& tried) {
  if (tried.may_loop) settle_loop(tried);
  if (taken_ == 0) started_ = Clock::now();
  tally_.add(tried.mark);
  if (tried.result.verdict() == Verdict::accepted) keep_pass(tried);
  if (tried.mark.is_undecided && !first_undecided_)
    runner_.complete_evidence(first_undecided_.emplace(tried.result), *tried.proposal.tree.input(),
                              calling_);
  if (plan_.shard) marks_.push_back(tried.mark);
  runner_.session().show_progress({"fuzzing", ++taken_, fraction_done(tried.mark.index)});
  const Judgement& judgement = tried.result.judgement;
  if (!lacks_answer(judgement)) {
    excused_ += judgement.is_excused;
  } else if (Gap& gap = gaps_[judgement.kind]; ++gap.count == 1) {
    gap.first = judgement.message;
  }
  if (exploration_) exploration_->learn(tried.proposal, tried.signals);
  if (exploration_ && tried.was_slow) exploration_->learn_slowness(tried.proposal);
  if (put_off_ && tried.is_for_sanitizer && judgement.kind != refused) put_off_->push_back(tried);
  if (!ends_the_hunt(tried)) return excused_ != plan_.most_excused;
  last = std::move(tried);
  return false;
}

std::int64_t Hunt::index_of(std::int64_t turn) const {
  return plan_.shard.value_or(Shard()).index_of(turn);
}

FuzzSummary Hunt::summary() const {
  FuzzSummary summary = tally_.summary();
  summary.warm = runner_.runs_warm(calling_);
  summary.marks = marks_;
  summary.first_undecided = first_undecided_;
  return summary;
}

bool Hunt::ran_out_early() const {
  return plan_.seconds && !last && !has_run_dry_ && taken_ < fewest_that_show &&
         taken_ < plan_.cases.value_or(unlimited);
}

Words Hunt::notes() const {
  Words notes;
  for (const auto& [kind, what] :
       {std::pair(unanswered, " had no answer to compare with"),
        {refused, " proved illegal"},
        {outgrown,
         " proved too large to get an answer for, so only crashes and time were checked"}}) {
    if (const auto gap = gaps_.find(kind); gap != gaps_.end())
      notes.push_back(count_of(gap->second.count, "input") + what + ". First, " +
                      gap->second.first);
  }
  if (!last && !plan_.shard && has_run_dry_)
    notes.emplace_back(has_covered_all_ ? "every input that the spec allows was tried"
                                        : "it ended early, as no further input could be found");
  return notes;
}

}  // namespace golfjudge

#include "judge/engine/search/exploration.hpp"

#include "generators/guided/dictionary.hpp"
#include "generators/guided/traits.hpp"
#include "judge/base/in_order.hpp"
#include "judge/challenge/borrowed/witness.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// Counted in inputs. Most bugs show before tracing would have paid for its start.
constexpr std::int64_t cases_for_a_stage = 100;
constexpr std::int64_t cases_before_tracing = 1000;
// After so many traced rounds in a row that showed nothing new, traits pause with the tracing.
constexpr int pause_that_rests_traits = 2;

Dictionary constants_in(const std::vector<Guide>& guides) {
  Words sources;
  for (const Guide& guide : guides) sources.push_back(guide.entry.code);
  return dictionary_of(sources);
}

double largest_in(const Value& value) {
  double largest = value.is_number() ? std::abs(std::strtod(value.text.c_str(), nullptr)) : 0;
  for (const Value& item : value.items) largest = std::max(largest, largest_in(item));
  return largest;
}

std::uint64_t hash_of_text(const Input& input) { return std::hash<std::string>()(input.text()); }

}  // namespace

std::vector<Guide> guides_of(const Challenge& challenge) {
  if (challenge.borrowing && challenge.borrowing->witnesses.size() == 1) {
    const Witness& witness = *challenge.borrowing->witnesses[0];
    return {{witness.entry(), witness.calling()}};
  }
  auto solution = challenge.solution ? challenge.solution() : std::nullopt;
  if (!solution) return {};
  Calling calling = Calling::of(solution->options.calling);
  return {{std::move(*solution), std::move(calling)}};
}

Exploration::Exploration(const Session& session, std::uint64_t seed, Shard shard,
                         std::vector<Guide> guides, Exploring purpose)
    : session_(session),
      generator_(*session.challenge.generator),
      seed_(seed),
      shard_(shard),
      stream_(session.challenge, seed, session.tiers),
      count_of_all_(generator_.oddity ? std::nullopt : stream_.count_of_all()),
      pool_(generator_, constants_in(guides)),
      purpose_(purpose) {
  for (Guide& guide : guides) {
    if (!session.challenge.referee)
      tracers_.emplace_back(session, std::move(guide.entry), std::move(guide.calling));
  }
  // Where inputs are only a guess, one that has no answer is no loss.
  if (const auto& borrowing = session.challenge.borrowing; borrowing && !borrowing->doubt.empty()) {
    for (const auto& witness : borrowing->witnesses) witness->hurry();
  }
  for (const InputPtr& test : generator_.seeds) {
    if (session.challenge.tests) seen_.insert(hash_of_text(*test));
    const Bulk bulk = bulk_of(*test);
    of_tests_ = {std::max(of_tests_.number, bulk.number), std::max(of_tests_.bytes, bulk.bytes)};
  }
}

Exploration::Bulk Exploration::bulk_of(const Input& input) {
  return {largest_in(Value::list(values_of(fields_or_words(input)))), input.text().size()};
}

// The stream of fresh inputs gets every second draw, or every fourth where there are tests to edit.
std::optional<Proposal> Exploration::propose(std::int64_t number, Stage widest) const {
  const std::int64_t period = count_of_all_ || !generator_.edit ? 1 : generator_.oddity ? 4 : 2;
  if (number % period == 0 || pool_.is_empty()) {
    // With no pool yet, an edit's turn is lost, which keeps the stream in its order.
    if (number % period != 0) return std::nullopt;
    const auto [family, tree] = stream_.at(shard_.index_of(number / period));
    return Proposal{family->name, tree, {}, family->tier == Tier::large};
  }
  Random random(derive_seed(derive_seed(seed_, "edits"), shard_.index_of(number)));
  using enum Stage;
  const Stage stage = std::min(widest, random.pick(std::array{like_the_tests, like_the_tests,
                                                              zero_and_empty, unusual, unusual}));
  const InputPtr input = pool_.draw(random.next(), stage);
  if (!input) return std::nullopt;
  return Proposal{"edited", CaseTree::of(generator_, input)};
}

Exploration::Drawn Exploration::draw(std::int64_t number, Stage widest) const {
  throw_if_stopped(session_.stop);
  Drawn drawn{propose(number, widest)};
  if (!drawn.proposal) return drawn;
  Proposal& proposal = *drawn.proposal;
  const InputPtr& input = proposal.tree.input();
  drawn.hash = hash_of_text(*input);
  if (generator_.oddity) proposal.oddity = generator_.oddity(input);
  if (proposal.oddity.stage == Stage::like_the_tests) return drawn;
  drawn.bulk = bulk_of(*input);
  proposal.is_outsized =
      drawn.bulk.number > 2 * of_tests_.number + 12 || drawn.bulk.bytes > 2 * of_tests_.bytes + 12;
  return drawn;
}

void Exploration::fill(std::vector<Proposal>& round, Stage widest,
                       const std::function<bool()>& is_out_of_time) {
  constexpr int most_misses = 3000;
  constexpr std::size_t most_bytes = 4 << 20;
  const auto wanted = static_cast<std::size_t>(
      std::clamp<std::int64_t>(proposed_ / 4, 16, is_traced_ ? 256 : 2048));
  const std::int64_t first = drawn_;
  // A huge number may cost any time, so few inputs have one.
  std::size_t huge_left = 1 + wanted / 24;
  std::size_t bytes = 0;
  int misses = 0;
  const auto take = [&](Drawn&& drawn) {
    ++drawn_;
    auto& [proposal, hash, bulk] = drawn;
    // The smallest inputs go on until there are no more, however many repeat.
    misses = proposal && proposal->family == "smallest" ? 0 : misses + 1;
    const bool is_huge = bulk.number > 16 * of_tests_.number + 1000;
    if (proposal && proposal->oddity.stage <= widest && (!is_huge || huge_left > 0) &&
        bulk.number < too_slow_.number && bulk.bytes < too_slow_.bytes && !seen_.contains(hash)) {
      seen_.insert(hash);
      misses = 0;
      huge_left -= is_huge;
      bytes += proposal->tree.input()->text().size();
      round.push_back(std::move(*proposal));
    }
    return round.size() < wanted && bytes < most_bytes && misses < most_misses && !is_out_of_time();
  };
  InOrder<Drawn>{.work = [&](const Turn& turn) -> std::optional<Drawn> {
                   if (count_of_all_ && shard_.index_of(first + turn.index) >= *count_of_all_)
                     return std::nullopt;
                   return draw(first + turn.index, widest);
                 },
                 .take = take}
      .run(session_.jobs);
}

// A few, ever more rarely.
void Exploration::add_full_size(std::vector<Proposal>& round) {
  if (proposed_ < next_full_size_ || !generator_.edit || generator_.oddity || round.empty()) return;
  next_full_size_ = next_full_size_ * 2;
  for (const Family& family : generator_.families) {
    if (family.tier != Tier::large || family.weight == 0) continue;
    throw_if_stopped(session_.stop);
    const std::uint64_t seed =
        derive_seed(derive_seed(seed_, family.name), shard_.index_of(proposed_));
    CaseTree tree = CaseTree::generate(generator_, family, seed, max_size);
    if (seen_.insert(hash_of_text(*tree.input())).second)
      round.insert(round.begin(), {family.name, std::move(tree), {}, true});
  }
}

// Tracing doubles the cost of a case, so it pauses for ever longer while it shows nothing new.
void Exploration::plan_tracing() {
  constexpr int longest_pause = 16;
  if (is_traced_) untraced_rounds_ = pause_ = has_learnt_ ? 0 : std::min(pause_ + 1, longest_pause);
  has_learnt_ = false;
  is_traced_ = proposed_ >= cases_before_tracing && untraced_rounds_-- <= 0;
}

std::vector<Proposal> Exploration::next_round(Stage widest,
                                              const std::function<bool()>& is_out_of_time) {
  constexpr std::size_t most_remembered = 1'000'000;
  if (seen_.size() > most_remembered) seen_.clear();
  if (purpose_ == Exploring::for_a_failure) plan_tracing();
  std::vector<Proposal> round;
  // Where the spec is the user's own, there is nothing to keep to but that.
  auto stage = static_cast<int>(widest);
  if (generator_.oddity) stage = std::min<std::int64_t>(stage, proposed_ / cases_for_a_stage);
  for (; round.empty() && stage <= static_cast<int>(widest) && !is_out_of_time(); ++stage)
    fill(round, static_cast<Stage>(stage), is_out_of_time);
  has_covered_all_ = round.empty() && count_of_all_ && shard_.index_of(drawn_) >= *count_of_all_;
  if (purpose_ == Exploring::for_a_failure) add_full_size(round);
  proposed_ += std::ssize(round);
  return round;
}

void Exploration::expect(const std::vector<InputPtr>& inputs) {
  for (Tracer& tracer : tracers_) {
    if (is_traced_) tracer.expect(inputs);
  }
}

Signals Exploration::observe(const Input& input) {
  if (!is_traced_ && pause_ >= pause_that_rests_traits) return {};
  if ((count_of_all_ && purpose_ != Exploring::for_a_corpus) || !InputPool::would_keep(input))
    return {};
  const Rules& rules = *session_.challenge.rules;
  std::optional<Value> answer;
  // With many right answers, the reference's may be dear and has not been asked for.
  if (rules.info.one_right_answer) answer = value_of(rules.solve(input, session_.effort));
  Signals signals = signals_of(input, answer ? &*answer : nullptr);
  for (Tracer& tracer : tracers_) {
    if (is_traced_) tracer.add_signals(input, signals);
  }
  return signals;
}

void Exploration::learn(const Proposal& tried, const Signals& signals) {
  has_learnt_ |= pool_.offer(tried.tree.input(), tried.oddity.stage, signals);
}

void Exploration::learn_slowness(const Proposal& tried) {
  if (!tried.is_outsized) return;
  const Bulk bulk = bulk_of(*tried.tree.input());
  // A long input has larger numbers too, such as its length, which are then not to blame.
  const bool is_long = bulk.bytes > 2 * of_tests_.bytes + 12;
  if (bulk.number > (is_long ? 16 * of_tests_.number + 1000 : 2 * of_tests_.number + 12)) {
    too_slow_.number =
        std::min(too_slow_.number, std::sqrt(bulk.number * (2 * of_tests_.number + 12)));
  } else {
    too_slow_.bytes = std::min(too_slow_.bytes, (bulk.bytes + 2 * of_tests_.bytes + 12) / 2);
  }
}

}  // namespace golfjudge

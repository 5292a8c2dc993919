#include "generators/guided/pool.hpp"

#include <rapidcheck.h>

#include "generators/core/case_tree.hpp"
#include "generators/guided/traits.hpp"

namespace golfjudge {
namespace {

// The last to come are at the edge of what is known, and the first are the user's own.
rc::Gen<InputPtr> member_gen(const std::vector<InputPtr>& members, std::size_t seeds) {
  return [&members, seeds](rc::Random source, int /*size*/) {
    constexpr std::size_t newest = 12;
    Random random(source.next());
    const std::size_t count = members.size();
    const std::size_t at = random.percent(35) ? count - 1 - random.below(std::min(count, newest))
                           : seeds > 0 && random.percent(30) ? random.below(seeds)
                                                             : random.below(count);
    return rc::shrinkable::just(members[at]);
  };
}

}  // namespace

Signals signals_of(const Input& input, const Value* answer) {
  const std::hash<std::string_view> hash;
  const std::uint64_t outcome = answer != nullptr ? hash(outcome_in_words(*answer)) : 0;
  Signals signals;
  tell_traits(input, answer, [&](std::string_view subject, std::string_view predicate) {
    signals.push_back({derive_seed(hash(subject) + outcome, hash(predicate))});
  });
  return signals;
}

InputPool::InputPool(const Generator& generator, Dictionary dictionary)
    : generator_(generator), dictionary_(std::move(dictionary)) {
  for (const InputPtr& seed : generator.seeds) add(seed, Stage::like_the_tests);
}

void InputPool::add(const InputPtr& input, Stage stage) {
  for (auto wide = static_cast<std::size_t>(stage); wide < members_.size(); ++wide)
    members_[wide].push_back(input);
}

bool InputPool::offer(const InputPtr& input, Stage stage, const Signals& signals) {
  constexpr std::size_t most_members = 5000;
  constexpr std::size_t most_near_misses = 24;
  if (members_.back().size() >= most_members + generator_.seeds.size()) return false;
  const auto is_new = [&](const Signal& signal) { return !known_.contains(signal.hash); };
  if (std::ranges::none_of(signals, is_new) || !would_keep(*input)) return false;
  NearMiss miss{input, {dictionary_.numbers}};
  for (const Signal& signal : signals) {
    if (known_.insert(signal.hash).second && signal.gap != 0)
      miss.dictionary.gaps.push_back(signal.gap);
  }
  if (!miss.dictionary.gaps.empty()) near_misses_.push_back(std::move(miss));
  if (near_misses_.size() > most_near_misses) near_misses_.pop_front();
  add(input, stage);
  return true;
}

InputPtr InputPool::draw(std::uint64_t seed, Stage stage) const {
  const auto member = member_gen(members_[static_cast<int>(stage)], generator_.seeds.size());
  const rc::Gen<InputPtr> edited = rc::gen::mapcat(
      rc::gen::pair(member, member), [&](const std::pair<InputPtr, InputPtr>& parents) {
        return rc::Gen<InputPtr>([&, parents](rc::Random source, int /*size*/) {
          Random random(source.next());
          if (!near_misses_.empty() && random.percent(25)) {
            const auto& [near, with_gaps] = near_misses_[random.below(near_misses_.size())];
            return rc::shrinkable::just(generator_.edit(near, {near, with_gaps, stage}, random));
          }
          return rc::shrinkable::just(
              generator_.edit(parents.first, {parents.second, dictionary_, stage}, random));
        });
      });
  return edited(rc::Random(seed), rc::kNominalSize).value();
}

}  // namespace golfjudge

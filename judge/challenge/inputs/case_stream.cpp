#include "judge/challenge/inputs/case_stream.hpp"

#include <algorithm>
#include <random>

namespace golfjudge {
namespace {

// Which of the smallest inputs a case is, if any. A short run must reach large inputs too.
std::optional<std::int64_t> place_among_smallest(std::int64_t index,
                                                 std::optional<std::int64_t> all) {
  constexpr std::int64_t unbroken = 32;
  constexpr std::int64_t dense = 200;
  if (index < unbroken) return index;
  const std::int64_t later = index - unbroken;
  if (all) {
    if (index >= *all) return std::nullopt;
    return later % 2 == 0 ? *all - 1 - later / 2 : unbroken + later / 2;
  }
  const std::int64_t step = index < dense ? 2 : 4;
  if (index % step != step - 1) return std::nullopt;
  return index < dense ? unbroken + later / 2 : (unbroken + dense) / 2 + (index - dense) / 4;
}

}  // namespace

CaseStream::CaseStream(const Challenge& challenge, std::uint64_t seed, Tiers tiers,
                       const std::optional<std::string>& family, bool only_tiers)
    : generator_(challenge.generator),
      seed_(seed),
      lists_smallest_(generator_->smallest && !family) {
  challenge.require_generator();
  if (family) {
    schedule_ = {&challenge.family(*family)};
    return;
  }
  Random random(derive_seed(seed, "schedule"));
  for (int pass = 0;; ++pass) {
    std::vector<const Family*> due;
    for (const Family& one : generator_->families) {
      if (one.weight > pass && tiers.allow(one.tier)) due.push_back(&one);
    }
    if (due.empty()) break;
    random.shuffle(due);
    std::ranges::stable_partition(due, [](const Family* one) { return one->tier != Tier::large; });
    schedule_.insert(schedule_.end(), due.begin(), due.end());
  }
  const auto is_standard = [](const Family* one) { return one->tier == Tier::standard; };
  if (only_tiers && !std::ranges::all_of(schedule_, is_standard))
    std::erase_if(schedule_, is_standard);
}

std::optional<std::int64_t> CaseStream::count_of_all() const {
  return lists_smallest_ ? generator_->count_of_all() : std::nullopt;
}

GeneratedCase CaseStream::at(std::int64_t index) const {
  static const Family smallest{"smallest", "The smallest inputs, in order"};
  const auto place = lists_smallest_ ? place_among_smallest(index, count_of_all()) : std::nullopt;
  if (const InputPtr input = place ? generator_->smallest(*place) : nullptr)
    return {&smallest, CaseTree::of(*generator_, input)};
  constexpr int cases_per_size = 3;
  const int largest = static_cast<int>(std::min<std::int64_t>(max_size, index / cases_per_size));
  Random random(derive_seed(derive_seed(seed_, "size"), index));
  // Limits are where entries break, so the largest size gets more than its share.
  return at(index, random.percent(10) ? largest : random.between(0, largest));
}

GeneratedCase CaseStream::at(std::int64_t index, int size) const {
  const Family& family = *schedule_[index % schedule_.size()];
  return {&family, CaseTree::generate(*generator_, family, derive_seed(seed_, index), size)};
}

Cases CaseStream::fresh(std::int64_t count) const {
  constexpr int smallest = 20;  // tinier cases repeat, so an entry may have seen them
  Cases cases;
  for (std::int64_t index = 0; index < count; ++index) {
    const auto size = static_cast<int>(smallest + (max_size - smallest) * (index + 1) / count);
    cases.push_back({"fresh-" + std::to_string(index + 1), at(index, size).tree.input()});
  }
  return cases;
}

std::uint64_t random_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace golfjudge

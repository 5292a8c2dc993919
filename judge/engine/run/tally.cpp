#include "judge/engine/run/tally.hpp"

#include <bit>
#include <utility>

namespace golfjudge {

constexpr std::size_t hash_slots = 1 << 18;

Tally::Tally(const Words& features) : hashes_(hash_slots) {
  for (const std::string& feature : features) summary_.features[feature] = 0;
}

void Tally::add(const CaseMark& mark) {
  ++summary_.cases_run;
  ++summary_.families[mark.family];
  summary_.undecided_cases += mark.is_undecided;
  summary_.excused_cases += mark.is_excused;
  for (const std::string& feature : mark.features) ++summary_.features[feature];
  remember(mark.hash);
  if (held_ <= static_cast<std::int64_t>(hash_slots / 4 * 3)) return;
  ++skipped_bits_;
  held_ = 0;
  for (const std::uint64_t hash : std::exchange(hashes_, std::vector<std::uint64_t>(hash_slots))) {
    remember(hash);
  }
}

void Tally::remember(std::uint64_t hash) {
  if (hash == 0 || std::countl_zero(hash) < skipped_bits_) return;
  std::size_t slot = hash % hash_slots;
  while (hashes_[slot] != 0 && hashes_[slot] != hash) slot = (slot + 1) % hash_slots;
  held_ += std::exchange(hashes_[slot], hash) == 0;
}

FuzzSummary Tally::summary() const {
  FuzzSummary summary = summary_;
  summary.distinct_cases = std::min(held_ << skipped_bits_, summary.cases_run);
  return summary;
}

CaseMark mark_of(const Input& input, const std::string& family) {
  return {.hash = std::hash<std::string>()(input.text()),
          .family = family,
          .features = input.traits().features};
}

}  // namespace golfjudge

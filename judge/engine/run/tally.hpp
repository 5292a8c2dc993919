#pragma once

#include "judge/challenge/open/challenge.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

// Counts cases, their families and their features, in memory that does not grow with them.
class Tally {
 public:
  explicit Tally(const Words& features);

  void add(const CaseMark& mark);
  // The count of distinct cases is exact up to 196,608 of them, and an estimate beyond.
  FuzzSummary summary() const;

 private:
  void remember(std::uint64_t hash);

  FuzzSummary summary_;
  // An open-addressed set of the hashes whose top `skipped_bits_` are zero.
  std::vector<std::uint64_t> hashes_;
  std::int64_t held_ = 0;
  int skipped_bits_ = 0;
};

CaseMark mark_of(const Input& input, const std::string& family);

}  // namespace golfjudge

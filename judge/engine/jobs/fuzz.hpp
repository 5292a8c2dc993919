#pragma once

#include <chrono>

#include "judge/engine/jobs/assess.hpp"

namespace golfjudge {

struct FuzzPlan {
  std::uint64_t seed = 0;
  // Fuzzing ends with whichever of these comes first.
  std::optional<std::int64_t> cases;
  std::optional<double> seconds;
  std::optional<std::string> family;
  std::optional<Shard> shard;
  std::optional<int> most_excused;  // of its own failures, which are slow to come
  std::vector<InputPtr> suspects;   // tried before any other; from the same generator
  bool is_guided = true;            // if not, every entry gets the same cases

  // At 1 or more, it is over.
  double fraction_done(std::int64_t count, std::chrono::steady_clock::time_point started) const;
};

// Tries generated cases until one fails. Both arguments must outlive the result.
Assessment fuzzing(const Challenge& challenge, const FuzzPlan& plan);

}  // namespace golfjudge

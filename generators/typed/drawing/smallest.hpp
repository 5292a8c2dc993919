#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

struct Listing {
  std::vector<Datum> inputs;       // the smallest first
  bool is_complete = false;        // the spec allows no other
  const Type* obstacle = nullptr;  // what the last one that was ruled out failed on
};

Listing list_smallest(const Type& spec, std::size_t count);
// Roughly how many inputs a whole listing would have to try.
double estimated_count(const Type& spec);
// Absent if the first value of each part leads nowhere.
std::optional<Datum> simplest_of(const Type& type, const Scope& scope);

}  // namespace golfjudge::typed

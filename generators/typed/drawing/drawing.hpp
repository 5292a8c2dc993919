#pragma once

#include "generators/typed/drawing/fills.hpp"

namespace golfjudge::typed {

struct Lengths {
  std::size_t reach;          // how far over its least a length may be
  bool is_stretched = false;  // and then most go that far
  std::optional<Fill> fill;   // with one, nearly all do, and most values follow it
};

// Absent where its tries found no input, as under a strict `where`.
std::optional<Datum> draw(const Type& spec, const Lengths& lengths, Random& random);

}  // namespace golfjudge::typed

#pragma once

// The ways to make an input simpler. An edit need not keep to the spec: `conform` mends what it
// can, and the validator drops the rest.

#include <functional>

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// Where the last edit was made. The next round goes on from there and comes back to the earlier
// ones last, so that a long input is not tried from its start after every step.
struct Bookmark {
  std::array<std::ptrdiff_t, 3> place{};
  Integer harmless;  // a magnitude already tried for the number there, so that its search is binary
};

struct Edit {
  Bookmark bookmark;
  std::function<void(Datum& input)> apply;
  std::size_t cut = SIZE_MAX;  // for `conform`
};

std::vector<Edit> edits_of(Binding input, const Bookmark& last);

// Fewer values, then smaller ones, then the smaller ones first.
bool is_simpler(Binding one, Binding other);

}  // namespace golfjudge::typed

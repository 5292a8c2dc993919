#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

constexpr std::size_t most_values_at_all = 4'000'000;
// A nested list has no length of its own.
constexpr int most_nested_items = 60;

// At most how many values an input has, if no length is more than `reach` over its least. A long
// number counts as several. Throws SpecFault where the bounds alone show that there is no input.
Integer most_values(const Type& spec, const Integer& reach);

}  // namespace golfjudge::typed

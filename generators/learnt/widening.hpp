#pragma once

#include "generators/learnt/format.hpp"

namespace golfjudge::learnt {

// The ways in which a problem's bounds may lie past those that were guessed from its samples.
enum class Widening : std::uint8_t { large_values, large_sizes, limit_of_int, zero, negative };

// Only bounds move. The layout stays, and so do the rules, the indices and the labels.
Format widened(const Format& guessed, Widening how);

}  // namespace golfjudge::learnt

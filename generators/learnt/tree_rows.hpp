#pragma once

#include <span>

#include "generators/learnt/format.hpp"

namespace golfjudge::learnt {

// Whether the loop's rows make a tree of a kind that a spec can't say: weighted, or from 0.
bool is_unsaid_tree(const Format& format, std::size_t loop);

// Moves an end of each of that loop's rows that would close a cycle. A tree is left as it is.
void make_a_tree(const Format& format, std::size_t loop, std::span<Line> rows);

}  // namespace golfjudge::learnt

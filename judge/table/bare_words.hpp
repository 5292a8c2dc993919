#pragma once

// Words with no quotes that stand for a number or a truth, such as `0xFF` and `falsy`.

#include "judge/table/cell.hpp"
#include "judge/table/column.hpp"

namespace golfjudge::pasted {

// Gives them their values, at any depth, if the column has no other words.
void read_bare_words(const Column& column, std::vector<TextCell>& cells, Doubts& doubts);

}  // namespace golfjudge::pasted

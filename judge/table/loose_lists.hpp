#pragma once

// Lists whose items have spaces or brackets but no quotes, such as `[red fox, abs(x)]`.

#include "judge/table/cell.hpp"
#include "judge/table/column.hpp"

namespace golfjudge::pasted {

// In a column of lists with commas, parts the items at those and nowhere else.
void read_loose_lists(const Column& column, std::vector<TextCell>& cells);

}  // namespace golfjudge::pasted

#pragma once

// Doubts about cells that were left whole, as they hold no even count of inputs.

#include "judge/table/column.hpp"

namespace golfjudge::pasted {

void doubt_uneven_cells(const Column& column, Doubts& doubts);
// Where every other case has as many inputs, a lone one is short for them, or lacks some.
void doubt_lone_items(const Column& column, Doubts& doubts);

}  // namespace golfjudge::pasted

#pragma once

// Columns apart by spaces, where the place of a cell on its line tells which it is in.

#include "judge/table/cut_rows.hpp"

namespace golfjudge::pasted {

// Adds or cuts afresh the rows whose cells are so wide that only one space parts them.
void add_tight_rows(Lines lines, std::vector<CutRow>& rows);
// The column that starts under the word Output, in a header that was not cut as the rows are.
std::optional<std::size_t> column_under_output(Lines lines, const std::vector<CutRow>& rows);

}  // namespace golfjudge::pasted

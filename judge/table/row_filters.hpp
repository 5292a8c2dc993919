#pragma once

// Rows that hold the separator and yet are no cases.

#include "judge/table/cut_rows.hpp"

namespace golfjudge::pasted {

// A sentence that happens to hold the separator is no case, unless the cases are sentences too.
void drop_sentences(std::vector<CutRow>& rows, const Separator& separator, Draft& draft);
// A row with `or` for its input gives another answer to the row above.
void join_other_answers(std::vector<CutRow>& rows);
// The cells of the first header, which is taken out with its repeats. Empty if there is none.
std::vector<std::string> take_header(std::vector<CutRow>& rows, Draft& draft);
// Rows of words before or after a table of values, such as `OEIS  A005374`.
void drop_strays(std::vector<CutRow>& rows, const Separator& separator, Draft& draft);

}  // namespace golfjudge::pasted

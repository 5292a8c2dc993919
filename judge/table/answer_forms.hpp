#pragma once

// What every answer of a column may come with, and is no part of it.

#include "judge/table/column.hpp"

namespace golfjudge::pasted {

// Leaves the 90 of `90 seconds`.
void remove_units(Column& column, Doubts& doubts);
// Leaves the 4 of `2*2 = 4`.
void remove_working(Column& column, Doubts& doubts);
// `"ab", "ba"` is one answer or a choice of two, and only the question's prose says which.
void doubt_listed_choices(const Column& column, Doubts& doubts);

// `q = 3, r = 1` in every answer is a list of those values, in the order of the first answer.
std::optional<std::vector<Value>> named_parts(const Column& column, Doubts& doubts);

}  // namespace golfjudge::pasted

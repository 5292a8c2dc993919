#pragma once

// A cell that gives several right answers, such as `4 or 5`.

#include "judge/table/column.hpp"

namespace golfjudge::pasted {

// The answers that the cell itself marks as choices: just the cell, if it marks none.
// `are_phrases` says that its column has answers of several words.
Parts alternatives_in(const ColumnEntry& entry, std::string_view input, bool are_phrases,
                      Doubts& doubts);
// The mark that parts the choices in a column which is said to list them. Empty if none does.
std::string_view mark_between_choices(const Column& column);
Parts split_choices(std::string_view text, std::string_view mark);

}  // namespace golfjudge::pasted

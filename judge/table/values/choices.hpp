#pragma once

// A cell that gives several right answers, such as `4 or 5`, or none at all.

#include "judge/table/values/column.hpp"

namespace golfjudge::pasted {

constexpr std::string_view brackets_were_kept =
    "the brackets at the end were kept, but may be a comment";

// `4 (or 5)`, and nothing if there is more than values in the brackets.
Parts split_at_bracketed_or(std::string_view text);
Parts split_at_or(const Text& text);
bool is_value_or_values(const Text& text);
// Such as `undefined` or `N/A`.
bool is_no_answer(const Text& text);

// The answers that the cell itself marks as choices: just the cell, if it marks none.
// `are_phrases` says that its column has answers of several words.
Parts alternatives_in(const Cell& cell, std::string_view input, bool are_phrases, Doubts& doubts);
// The mark that parts the choices in a column which is said to list them. Empty if none does.
std::string_view mark_between_choices(const Column& column);
Parts split_choices(const Text& text, std::string_view mark);
// `"ab", "ba"` is one answer or a choice of two, and only the question's prose says which.
void doubt_listed_choices(const Column& column, Doubts& doubts);

}  // namespace golfjudge::pasted

#pragma once

// What the words around the cases say against taking them as they stand.

#include "judge/table/draft.hpp"

namespace golfjudge::pasted {

// Takes the star off the answers that a footnote speaks of.
void remove_footnote_marks(Draft& draft, Lines region);
// Whether the words around the cases say that each gives its right answers one after another.
bool is_said_to_list_choices(const Draft& draft, Lines region);
// Warnings that tell nothing of how likely the layout of `draft` is.
std::vector<std::string> context_warnings(const Draft& draft, Lines region);

}  // namespace golfjudge::pasted

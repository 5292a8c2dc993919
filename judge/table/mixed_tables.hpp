#pragma once

// Blocks with more than one table of cases.

#include "judge/table/draft.hpp"

namespace golfjudge::pasted {

// Takes in the worked examples under `Input:` and `Output:` labels that stand before the rows of
// `best`, if they are written as its own are.
void add_labelled_cases(Draft& best, const Drafts& drafts);
// Takes in the first terms of a sequence that stand beside a table of some later ones.
void add_first_terms(Draft& table, Lines region);
// Gives each row the value of the line such as `base = 3` that heads its group.
void add_group_inputs(Draft& draft, Lines region);
// Of a table counted from 0 and another counted from 1, no entry can pass both.
void keep_first_indexing(Draft& draft, Lines region);

}  // namespace golfjudge::pasted

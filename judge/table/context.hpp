#pragma once

// What the words around the cases say against taking them as they stand.

#include "judge/table/draft.hpp"

namespace golfjudge::pasted {

// Warnings that tell nothing of how likely the layout of `draft` is.
std::vector<std::string> context_warnings(const Draft& draft, Lines region);

}  // namespace golfjudge::pasted

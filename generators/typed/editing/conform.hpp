#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// After an edit, brings the later fields back in line with the earlier ones: numbers are moved into
// their ranges, and what has become too long loses its items or its vertices from `cut` on. The
// result may still be invalid, and is if this gives false.
bool conform(const Type& spec, Datum& input, std::size_t cut);

}  // namespace golfjudge::typed

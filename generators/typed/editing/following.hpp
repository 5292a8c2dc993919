#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// After lists were edited, sets each field that gives a size by the first list that uses it.
void let_sizes_follow(const Type& spec, Datum& input);

}  // namespace golfjudge::typed

#pragma once

#include "generators/typed/editing/edit_list.hpp"

namespace golfjudge::typed {

// Lowers numbers, alone and together.
void add_number_edits(const SharedSites& sites, EditList& list);

}  // namespace golfjudge::typed

#pragma once

#include "generators/typed/editing/edit_list.hpp"

namespace golfjudge::typed {

// Removes items and vertices, and puts the rest in order.
void add_part_edits(const SharedSites& sites, EditList& list);

}  // namespace golfjudge::typed

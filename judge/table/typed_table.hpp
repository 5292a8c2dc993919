#pragma once

#include "judge/table/draft.hpp"
#include "judge/table/table.hpp"

namespace golfjudge::pasted {

// As they are typed on a command line.
std::string settling_options(std::string_view separator, std::string_view columns);

// The cases of a draft that was made from `region`, a part of `page`. There are two tables where
// its inputs may be one string or several, and none if no case is left.
std::vector<Table> typed_tables(const Draft& draft, const Roles& roles, Lines region, Lines page);

}  // namespace golfjudge::pasted

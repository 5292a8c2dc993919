#pragma once

// From the lines of a page to tables of cases. All of these throw UserError.

#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {

using Regions = std::vector<std::vector<Line>>;

void check_value_limits(const Text& text, int line);
Roles parse_roles(const std::optional<std::string>& columns);

// The readings of the first region that has any, likeliest first.
std::vector<Table> read_first_region(const Regions& regions, Lines page,
                                     const TableOptions& options);
// One for each of the likeliest layouts.
std::vector<Table> read_each_way(Lines region, Lines page);

}  // namespace golfjudge::pasted

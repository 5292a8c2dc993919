#pragma once

#include "judge/table/table.hpp"

namespace golfjudge {

// Options for the readings of `text` that lost to `read` and may yet be meant, likeliest first.
// Some may give no cases.
std::vector<TableOptions> other_ways_to_read(std::string_view text, const Table& read,
                                             const std::vector<std::string>& skipped_lines);

}  // namespace golfjudge

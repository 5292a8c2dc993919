#pragma once

#include "judge/table/table.hpp"

namespace golfjudge {

// What `table_line` writes, however its values are spaced. It gives the values alone.
std::optional<TableCase> read_table_line(std::string_view line);

}  // namespace golfjudge

#pragma once

#include "judge/table/table.hpp"

namespace golfjudge {

// A column has one type, and JSON has no 0110, so that and the 101 beside it become strings.
void spell_digit_columns(std::vector<TableCase>& cases);

// An object for each, on one line, as a file of JSON tests has them.
std::vector<std::string> json_objects_of(const std::vector<TableCase>& cases);

}  // namespace golfjudge

#pragma once

// Cases that a table's own layout can't hold stand under a heading of ours, a line each. They are
// read apart from the table, so they can't change how that is read.

#include "judge/table/table.hpp"

namespace golfjudge {

constexpr std::string_view literal_cases_heading = "More cases, as literals:";
constexpr std::string_view left_out_heading = "Cases to leave out, as literals:";

// Leaves empty lines in their place. Throws UserError for a line there that is no case.
std::vector<TableCase> take_literal_cases(std::string& text,
                                          std::string_view heading = literal_cases_heading);

// A program gets their inputs as the table writes its own. Throws UserError.
void add_literal_cases(Table& table, const std::vector<TableCase>& cases);

// Each takes one equal case out of the table. Throws UserError if none is left.
void leave_out_cases(Table& table, const std::vector<TableCase>& cases);

}  // namespace golfjudge

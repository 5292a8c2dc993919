#pragma once

// Which columns of a table are inputs, and which is the answer.

#include "judge/table/cut_rows.hpp"

namespace golfjudge::pasted {

bool is_column_of_notes(const std::vector<CutRow>& rows, std::size_t column);
Roles roles_by_header(const std::vector<std::string>& header, const std::vector<CutRow>& rows,
                      Draft& draft);
// "The first column is the output", in the prose over the rows.
bool is_answer_told_first(Lines lines, const std::vector<CutRow>& rows);
Roles roles_around(std::size_t answer, std::size_t width, Draft& draft);
Roles roles_unaided(const std::vector<CutRow>& rows, const Separator& separator, Draft& draft);
// With too few columns for every `in`, one holds all the inputs. Empty if the roles can't fit.
Roles fitted_roles(Roles asked, const std::vector<CutRow>& rows);

}  // namespace golfjudge::pasted

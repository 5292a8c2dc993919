#pragma once

// Which kind of question a text is: a table, a sequence, worked examples, or a text to print.

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

struct Question {
  Lines page;
  Freedoms freedoms;
};

// Each gives its readings, likeliest first, or none.
std::vector<Table> read_unaided(const Question& question);
std::vector<Table> read_as_told(const Question& question, const TableOptions& options);

}  // namespace golfjudge::pasted

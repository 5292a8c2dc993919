#pragma once

// Cutting a block into rows of cells at one separator, where a row may take several lines.

#include "judge/table/draft.hpp"
#include "judge/table/separator.hpp"

namespace golfjudge::pasted {

struct CutRow {
  Lines lines;
  std::vector<std::string> cells;  // two or more
  std::string from_second_cell;    // with the later separators left in
  bool is_prose = false;
};

std::vector<CutRow> cut_rows(Lines lines, const Separator& separator);
// How many cells most rows have. There must be a row.
std::size_t usual_width(const std::vector<CutRow>& rows);

}  // namespace golfjudge::pasted

#pragma once

// Tables of cases, and the marks on a difference.

#include "judge/engine/verdict/results.hpp"
#include "judge/report/html/html_parts.hpp"

namespace golfjudge {

struct MarkedSides {
  MarkedText expected;
  MarkedText output;
};

MarkedSides marked_sides(const Evidence& evidence);

// With their times, folded unless several failed.
std::string cases_html(const std::vector<CaseResult>& cases);

}  // namespace golfjudge

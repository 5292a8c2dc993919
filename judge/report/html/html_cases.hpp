#pragma once

// Tables of cases, and the marks on a difference.

#include "judge/challenge/tests/table_source.hpp"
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
// As they were read.
std::string tests_html(const Tests& tests);
// Each beside what the entry gave.
std::string tests_html(const Tests& tests, const std::vector<CaseResult>& results);

}  // namespace golfjudge

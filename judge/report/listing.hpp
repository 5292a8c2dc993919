#pragma once

// Shows tests as they were read.

#include "judge/challenge/tests/table_source.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

std::string listed_input_text(const TableCase& test);
std::string listed_answer_text(const TableCase& test);

// Each after a " · ".
std::string limits_of(const ProblemTerms& terms);

std::string terminal_listing(const Tests& tests, const std::string& comparison,
                             const Palette& palette);
// Every integer keeps all its digits.
std::string json_listing(const Tests& tests, const std::string& comparison);

}  // namespace golfjudge

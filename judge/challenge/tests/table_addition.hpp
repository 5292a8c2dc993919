#pragma once

#include "judge/challenge/tests/table_source.hpp"

namespace golfjudge {

struct Addition {
  std::string lines;  // the case, written like the others
  std::string bytes;  // the whole file with it
};

// Absent unless the file then reads as its own cases and this one.
std::optional<Addition> addition_to(const Tests& tests, const TableCase& added);

}  // namespace golfjudge

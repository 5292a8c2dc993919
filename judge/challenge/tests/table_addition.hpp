#pragma once

#include <span>

#include "judge/challenge/tests/table_source.hpp"

namespace golfjudge {

struct Addition {
  std::string lines;  // the cases, as they stand in the file
  std::string bytes;  // the whole file with them
};

// They are written like the file's own cases if its layout can hold them all, and else as literals
// at its end. Absent unless the file then reads as its own cases, unchanged, and all of these.
std::optional<Addition> additions_to(const Tests& tests, std::span<const TableCase> added);

inline std::optional<Addition> addition_to(const Tests& tests, const TableCase& added) {
  return additions_to(tests, {&added, 1});
}

}  // namespace golfjudge

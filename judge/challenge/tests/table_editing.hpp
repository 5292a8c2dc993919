#pragma once

// Each gives the file's new bytes. It is absent unless they read as meant, with every other case as
// it was.

#include "judge/challenge/tests/table_source.hpp"

namespace golfjudge {

// The case's own text stays, and is named under a heading of ours. JSON just loses it.
std::optional<std::string> without_case(const Tests& tests, std::size_t index);
// In place if it can be. Else the old case is left out, and the new one added.
std::optional<std::string> with_case_corrected(const Tests& tests, std::size_t index,
                                               const TableCase& right);

struct LeftOutCase {
  std::string line;
  std::string bytes_with_it;
};

std::vector<LeftOutCase> cases_left_out_of(const Tests& tests);

}  // namespace golfjudge

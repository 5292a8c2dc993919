#pragma once

// Values with names before them, as in `n = 1, k = 2`.

#include "judge/table/scanning.hpp"

namespace golfjudge::pasted {

struct Assignments {
  std::vector<std::string> names;  // empty unless the text opens with one
  Parts values;
};

Assignments assignments_in(std::string_view text, char sign);

}  // namespace golfjudge::pasted

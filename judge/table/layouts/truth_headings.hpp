#pragma once

// The headings, such as "Truthy" and "Falsy", that give one answer to all the inputs under them.

#include "judge/table/layouts/layout.hpp"
#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

struct InputList {
  std::string_view answer;
  const Line* heading = nullptr;
  std::string_view on_heading;  // `Truthy: 1, 2, 3`
  Lines below;
};

struct InputLists {
  Layout layout = Layout::truth_lists;
  std::vector<InputList> lists;
};

InputLists input_lists_in(Lines lines);
// Only those under headings that say nothing of truth.
InputLists lists_under_answers(Lines lines);

}  // namespace golfjudge::pasted

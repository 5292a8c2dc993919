#pragma once

// Rows that tell of cases and give none, such as `x, 0 -> 1` or `<your own code> -> 3`.

#include "judge/table/draft.hpp"

namespace golfjudge::pasted {

// Such as "any number from 7 to 10", where a value should stand.
bool describes_values(std::string_view text);
// Leaves them out with a doubt, if the other inputs are values.
void drop_described_inputs(Draft& draft);

}  // namespace golfjudge::pasted

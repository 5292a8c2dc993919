#pragma once

#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

// The narrowest types that hold the cases' inputs and answers, as JSON for a function's build:
// {"inputs": [["int"], "string"], "output": "long"}. It gives no answer away.
std::string types_of(const Cases& cases, const Rules* answers);

}  // namespace golfjudge

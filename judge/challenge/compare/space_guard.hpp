#pragma once

// Some tasks trim or pad a text. A comparison that frees white space at the end would then pass an
// entry that does half of the work.

#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

// The rules' comparator. Where each answer is an input but for white space, and some differ in that
// at their end, it also wants just the expected white space there.
Comparator minding_final_space(const Rules& rules, const Cases& cases);

}  // namespace golfjudge

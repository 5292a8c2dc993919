#pragma once

// A table shows one form of its answers, and questions often allow another: a number for a
// fraction, a boolean for "Odd" and "Not odd", any mark for "no answer".

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// The challenge's comparator, but an answer that is right in such a form is undecided, not wrong.
Comparator doubting_other_forms(const Challenge& challenge, const Rules& rules);

}  // namespace golfjudge

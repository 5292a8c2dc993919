#pragma once

// A table shows one form of its answers, and questions often allow another: a number for a
// fraction, a code point for a character, a boolean for "Odd" and "Not odd", any mark for "no
// answer".

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// The same comparator, but an answer that is right in such a form passes.
Comparator allowing_other_forms(const Tests& tests, Comparator comparator);

// Such as Prime and Not prime.
bool answers_yes_or_no_in_words(const Tests& tests);

}  // namespace golfjudge

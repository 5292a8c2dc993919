#pragma once

// A table whose inputs count up is a sequence, which golf lets an entry give in several ways. Each
// is a style, so that one way has to serve every case.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Whether each input is one small integer.
bool is_numbered(const Challenge& challenge);
// Gives such a challenge inputs that follow those styles.
void number_the_terms(Challenge& challenge);
// The same for another input of that challenge.
InputPtr as_term_of(const Challenge& challenge, InputPtr plain);
// Adds the styles to its rules, and the comparison for them.
void allow_sequence_styles(const Challenge& challenge, Rules& rules);

}  // namespace golfjudge

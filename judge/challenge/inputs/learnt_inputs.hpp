#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Whether its inputs are texts that nothing generates yet: samples, a package's, or those of a
// validator.
bool learns_its_inputs(const Challenge& challenge);

// With the inputs that its validator describes, or else those of the format learnt from its
// samples. If it `widens`, a search goes on past bounds that are only guessed. Throws UserError.
Challenge with_learnt_inputs(Challenge challenge, bool widens);

// The cases that are small enough to learn from and to edit.
Cases small_cases(const Challenge& challenge);

}  // namespace golfjudge

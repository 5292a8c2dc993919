#pragma once

// `--compare consistent`, where the answers name a few classes and are not true or false.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Whether its answers are a few words, or a few values that each come again and again.
bool sorts_into_classes(const Challenge& challenge);
// Has the entry's own value for each class learnt from one case. Throws UserError.
void allow_own_labels(const Challenge& challenge, Rules& rules);

}  // namespace golfjudge

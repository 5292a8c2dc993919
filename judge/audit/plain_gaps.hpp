#pragma once

#include "judge/audit/corpus.hpp"

namespace golfjudge {

// The needs that take no mutant to see: traits, bounds, sizes, and a balance of answers.
void add_plain_needs(const Challenge& challenge, const Dictionary& dictionary, Corpus& corpus,
                     Needs& needs);

}  // namespace golfjudge

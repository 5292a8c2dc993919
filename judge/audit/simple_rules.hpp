#pragma once

#include "judge/audit/corpus.hpp"

namespace golfjudge {

// A need for each wrong rule that passes the old cases: a constant, a part of the input, a short
// lookup, or the right rule with an argument ignored or a blind spot.
void add_simple_rules(const Challenge& challenge, Corpus& corpus, Needs& needs);

}  // namespace golfjudge

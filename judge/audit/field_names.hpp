#pragma once

#include "judge/audit/corpus.hpp"

namespace golfjudge {

// Where the user gave a spec, and the cases are plain texts or have no names of their own, this
// gives each specimen that fits the spec its fields.
void name_fields(const Challenge& challenge, Corpus& corpus);

}  // namespace golfjudge

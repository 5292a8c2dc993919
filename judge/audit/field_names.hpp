#pragma once

#include "judge/audit/corpus.hpp"

namespace golfjudge {

// Where the user gave a spec, and the cases are plain texts or have no names of their own, this
// gives each specimen that fits the spec its fields.
void name_fields(const Challenge& challenge, Corpus& corpus);

// Says which old cases a spec of the user's does not allow, if any: then one or the other is wrong.
std::optional<std::string> note_on_misfits(const Audit& found);

}  // namespace golfjudge

#pragma once

// The freedoms that a question's prose seems to grant. They are only read from key words, so they
// may take back a rejection, and never make an entry pass.

#include "judge/table/page.hpp"
#include "judge/table/table.hpp"

namespace golfjudge::pasted {

Freedoms freedoms_named_in(Lines page);

}  // namespace golfjudge::pasted

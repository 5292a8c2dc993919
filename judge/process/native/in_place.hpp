#pragma once

#include "judge/process/native/series.hpp"

namespace golfjudge::native {

// Whether this machine and this build of the entry allow it at all.
bool can_run_in_place();

// Returns, so that the entry starts, and makes that one start serve the rest of the series.
//
// From here on the kernel hands us each of the entry's system calls. Until it first looks at the
// world, such as its input or a clock, all its runs are alike, so a snapshot is taken there. Each
// exit then goes back to that, with the next input. A run that crashes, or makes a call whose
// effects we can't imitate and undo, ends the process and is left out.
void run_in_place(Series& series);

}  // namespace golfjudge::native

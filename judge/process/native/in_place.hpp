#pragma once

#include "judge/process/native/series.hpp"

namespace golfjudge::native {

// What the process is, which decides how late a snapshot can be taken.
enum class Guest : char {
  compiled_entry,
  // A language's runtime reads clocks and draws seeds as it starts, whatever the entry does. So
  // only the standard streams count as the world.
  runtime,
  // Its wrapper reads the arguments before the entry starts. So it may look at stdin's size first.
  wrapped_runtime,
};

// Whether this machine and this build of the entry allow it at all.
bool can_run_in_place();

// Returns, so that the entry starts, and makes that one start serve the rest of the series.
//
// From here on the kernel hands us each of the entry's system calls. Until it first looks at the
// world, such as its input or a clock, all its runs are alike, so a snapshot is taken there. Each
// exit or abort goes back to that, with the next input. A run that crashes, or makes a call whose
// effects we can't imitate and undo, ends the process and is left out.
//
// `at_end` is called when the series has no more runs. If it returns, the series has new ones.
void run_in_place(Series& series, Guest guest, void (*at_end)());

}  // namespace golfjudge::native

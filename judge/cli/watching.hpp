#pragma once

#include "judge/app/request.hpp"
#include "judge/cli/arguments.hpp"

namespace golfjudge {

extern const Option watch_option;

// Shows a screen on a terminal, and else prints each report. Gives the exit code.
int watch_in_terminal(const Arguments& arguments, const Request& request);

}  // namespace golfjudge

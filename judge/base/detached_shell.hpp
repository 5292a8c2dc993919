#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace golfjudge {

// Starts /bin/sh on the script, in a session of its own, so that it is spared the terminal's
// signals and the killing of our process group. Of our open files it has only `descriptor`, as
// number 3, so it keeps no pipe of our caller's open. The arguments begin with $0. Gives 0 on
// failure.
pid_t start_detached_shell(const std::string& script, const std::vector<std::string>& arguments,
                           int descriptor);

}  // namespace golfjudge

#pragma once

#include "judge/engine/maintain/verification.hpp"
#include "judge/engine/run/session.hpp"

namespace golfjudge {

// Checks a challenge's inputs and answers, and that each of its own entries gets the verdict of its
// folder. With `runs_all`, no case is left out after a failure. These throw Stopped.
Verification verify_package(const Session& session, bool runs_all);
Verification verify_folder(const Session& session, bool runs_all);

}  // namespace golfjudge

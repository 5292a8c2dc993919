#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Nothing is asked for an answer, and any output passes. A crash or a limit still shows.
Challenge without_answers(Challenge challenge);

}  // namespace golfjudge

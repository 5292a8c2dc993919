#pragma once

#include <functional>

#include "judge/entry/entry.hpp"
#include "judge/process/run.hpp"
#include "judge/process/stop.hpp"

namespace golfjudge {

// An anonymous function that calls itself by a name needs that name, and golf's rules count it.
// Adds it to the score, with a note. The code is parsed and never run. `isolation` is asked only if
// the code may be such a function.
void charge_for_name(Entry& entry, const std::function<Isolation()>& isolation,
                     const std::stop_token& stop = {});

}  // namespace golfjudge

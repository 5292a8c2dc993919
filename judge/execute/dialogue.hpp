#pragma once

#include "judge/process/worker.hpp"

namespace golfjudge {

struct Party {
  Worker& worker;
  Launch launch;
};

struct Dialogue {
  RunFacts entry;
  RunFacts referee;
  // It ended before it could know that the entry had, so its ruling is about what the entry said.
  bool referee_ended_first = false;
  bool entry_was_waiting = false;  // it ran out of time on the clock, and not of the processor's
  // Then the referee had been sent something that it had not yet read.
  bool referee_was_behind = false;
  bool referee_spoke_too_late = false;  // after the entry had ended
  // Its last part. "> " starts each of the entry's lines, and "< " each of the referee's.
  std::string transcript;
};

// Runs the two with each one's stdout passed to the other's stdin. The entry is stopped once
// `is_over` says so of the referee's end. Throws Stopped.
Dialogue converse(Party entry, Party referee, const std::function<bool(const RunFacts&)>& is_over,
                  const std::stop_token& stop);

}  // namespace golfjudge

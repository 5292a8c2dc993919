#pragma once

#include <string>
#include <vector>

#include "judge/process/posix.hpp"
#include "judge/process/warm_protocol.hpp"
#include "judge/process/worker/process_tree.hpp"

namespace golfjudge {

// An interpreter that stays up between cases. It writes one byte to descriptor 4 when it is ready.
// For each request that it then reads from descriptor 3, it runs the entry afresh on the standard
// streams, and writes one byte to 4: the exit status, or 128 plus a signal.
struct WarmServer {
  std::vector<std::string> argv;
  Pipe requests;
  Pipe replies;
  pid_t id = 0;
  std::vector<ProcessSample> idle_processes;
};

}  // namespace golfjudge

#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "judge/process/run.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {

// This system refuses the isolation that was asked for.
class IsolationRefused : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

// Follows one run. Each part may be left out.
struct RunWatcher {
  std::function<void()> started;                 // for work that can overlap with the run
  std::function<void(std::string_view)> output;  // stdout, as it arrives
  std::function<bool()> is_unwanted;             // asked now and then
  std::stop_token stop;
  std::function<void()> found_idle;  // for a launch with streams of its own
};

// A small process that runs programs in one sandbox, one at a time. It ends with this object, and
// takes everything it started with it. For one thread at a time.
class Worker {
 public:
  explicit Worker(Sandbox sandbox);
  ~Worker();

  // Starts the process now and not with the first run. Throws IsolationRefused.
  void connect();
  // Lets it begin to end, so that many can do so at once. Nothing more can be run.
  void hang_up();
  // Throws Stopped when asked to stop or when the run is unwanted. The worker stays usable.
  RunFacts run(const Launch& launch, const RunWatcher& watcher);

 private:
  class Connection;

  Sandbox sandbox_;
  std::unique_ptr<Connection> connection_;
};

struct Captured {
  RunFacts facts;
  std::string output;
};

Captured run_and_capture(Worker& worker, const Launch& launch, const std::stop_token& stop = {});

// Runs a command of the user's own choosing, with no worker and no isolation, and gives its exit
// code. Its output goes to stderr.
int run_attended(const std::vector<std::string>& command);

}  // namespace golfjudge

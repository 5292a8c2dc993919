#pragma once

#include <chrono>

#include "judge/process/wire.hpp"
#include "judge/process/worker/children.hpp"
#include "judge/process/worker/kernel_memory.hpp"
#include "judge/process/worker/streams.hpp"

namespace golfjudge {

// Runs one case at a time and holds it to its limits.
//
// Time is up when the processes together have used that much CPU time, or when that much has gone
// by on the clock, not counting time spent waiting for a processor or for the judge. So a busy
// machine makes nobody late. Memory is sampled, and no allocation is refused: that would look like
// a crash, and runtimes reserve far more than they use.
class Supervisor {
 public:
  Supervisor(wire::Channel& channel, const Sandbox& sandbox)
      : channel_(channel), confinement_(sandbox) {}

  // Sends the output and the facts to the judge. Throws wire::Closed if the judge goes away.
  void run(const Launch& launch);

 private:
  using Clock = std::chrono::steady_clock;
  struct Counters {
    double cpu_seconds = 0;
    std::map<pid_t, double> seconds_waited;
  };

  RunFacts hold(const Launch& launch);
  pid_t start(const Launch& launch);
  RunFacts run_cold(const Launch& launch);
  RunFacts run_warm(const Launch& launch);
  RunFacts watch(pid_t process, const Limits& limits);
  std::optional<RunFacts> take_events(pid_t process, int timeout_ms);
  std::optional<Ending> passed_limit(const Limits& limits);
  double seconds_waited(const std::vector<ProcessSample>& processes, double cpu_seconds,
                        const Limits& limits);
  void pass_output_on();
  void stop_everything();

  wire::Channel& channel_;
  Streams streams_;
  Confinement confinement_;
  Children children_{confinement_};
  KernelMemory kernel_memory_;
  std::optional<WarmServer> server_;
  pid_t held_ = 0;

  // Of the case in progress.
  Clock::time_point started_;
  double seconds_held_up_ = 0;
  double seconds_queued_ = 0;
  double seconds_sampled_ = 0;
  double seconds_runnable_ = 0;
  std::map<pid_t, double> seconds_waited_;
  std::optional<Counters> at_first_sample_;
  std::int64_t peak_bytes_ = 0;
  bool tells_of_idleness_ = false;
};

}  // namespace golfjudge

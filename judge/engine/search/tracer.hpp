#pragma once

#include <atomic>
#include <chrono>

#include "generators/guided/pool.hpp"
#include "judge/challenge/helpers/helper_program.hpp"
#include "judge/engine/run/session.hpp"

namespace golfjudge {

// Runs a copy of an entry that has probes in it, to see which way its branches go. Nothing that it
// does bears on a verdict, so whatever goes wrong only ends the tracing. Safe on several threads.
class Tracer {
 public:
  Tracer(const Session& session, Entry entry, Calling calling);

  void expect(const std::vector<InputPtr>& inputs);
  void add_signals(const Input& input, Signals& signals);

 private:
  using Clock = std::chrono::steady_clock;

  // Built when first needed. Null if it can't be, or has proved slow.
  HelperProgram* program();
  void count_time_since(Clock::time_point started);

  const Session& session_;
  Entry entry_;
  const Calling calling_;
  std::once_flag built_;
  std::shared_ptr<HelperProgram> program_;
  std::atomic<double> seconds_spent_ = 0;
  std::atomic<int> runs_ = 0;
};

}  // namespace golfjudge

#pragma once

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
  // Built when first needed. Null if it can't be, or has proved slow.
  HelperProgram* program();

  const Session& session_;
  Entry entry_;
  const Calling calling_;
  std::once_flag built_;
  std::shared_ptr<HelperProgram> program_;
  std::atomic<int> timeouts_ = 0;
};

}  // namespace golfjudge

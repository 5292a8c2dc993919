#pragma once

// Most of a short run is its interpreter's start, which can be done before the entry is known. The
// source is then a named pipe, which the interpreter waits to open. It is stopped there, the file
// takes the pipe's place, and when it goes on, the kernel opens that path anew.

#include "judge/entry/program.hpp"

namespace golfjudge {

// All that an interpreter may have seen before it opens its source.
struct StartPlan {
  // Its paths name a placeholder where `launch` names the program's folder.
  static StartPlan of(const Program& program, const Launch& launch);
  bool is_like(const StartPlan& other) const;

  Sandbox sandbox;
  Launch launch;
  std::string source_name;
};

// A worker whose interpreter waits for one entry. No entry has run in it.
class HeadStart {
 public:
  // Throws JudgeError if it does not come to wait, and Stopped.
  HeadStart(StartPlan plan, const std::stop_token& stop);

  const StartPlan& plan() const { return plan_; }
  // It may have waited for long, and a user's `killall python3` must not count against an entry.
  bool is_unharmed();
  // Once, before the first run, which must be like the plan.
  void load(const Program& program);
  // As Worker::run, for any launch of that program.
  RunFacts run(Launch launch, const RunWatcher& watcher);
  void hang_up() { worker_.hang_up(); }

 private:
  bool hold(const std::stop_token& stop);

  StartPlan plan_;
  TemporaryFolder folder_;
  std::string programs_folder_;
  Worker worker_;
};

}  // namespace golfjudge

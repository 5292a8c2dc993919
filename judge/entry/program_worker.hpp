#pragma once

#include "judge/entry/head_start.hpp"

namespace golfjudge {

// A worker for one program, which takes a head start where one is in stock.
class ProgramWorker {
 public:
  // With a sandbox of its own it takes none.
  explicit ProgramWorker(const Program& program, const std::optional<Sandbox>& sandbox = {})
      : program_(program),
        may_take_(!sandbox && program.can_take_head_start()),
        worker_(sandbox.value_or(program.sandbox())) {}
  ProgramWorker(const ProgramWorker&) = delete;
  ~ProgramWorker() { discard_head_start(); }

  // These are as a Worker's.
  RunFacts run(const Launch& launch, const RunWatcher& watcher);
  void hang_up() { worker_.hang_up(); }

 private:
  void discard_head_start();

  const Program& program_;
  bool may_take_;
  Worker worker_;
  std::unique_ptr<HeadStart> head_start_;
};

}  // namespace golfjudge

#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "judge/process/worker.hpp"

namespace golfjudge {

// Lends workers to lanes. Safe to share between threads.
class WorkerPool {
 public:
  // Gives the worker back when it ends.
  using Loan = std::unique_ptr<Worker, std::function<void(Worker*)>>;

  // A new worker's server may take longer to start than the rest of a short job. So lanes share one
  // until they have waited for `patience` in all, and for as long again as its first loan took.
  WorkerPool(Sandbox sandbox, std::chrono::duration<double> patience)
      : sandbox_(std::move(sandbox)), patience_(patience) {}

  Loan lend();
  void hang_up() {
    for (Worker& worker : workers_) worker.hang_up();
  }

 private:
  const Sandbox sandbox_;
  std::mutex guard_;
  std::condition_variable returned_;
  std::chrono::duration<double> patience_;
  bool has_had_a_return_ = false;
  std::deque<Worker> workers_;
  std::vector<Worker*> idle_;
};

}  // namespace golfjudge

#include "judge/execute/worker_pool.hpp"

#include <utility>

namespace golfjudge {

WorkerPool::Loan WorkerPool::lend() {
  std::unique_lock lock(guard_);
  if (idle_.empty() && !workers_.empty() && patience_.count() > 0) {
    const auto started = std::chrono::steady_clock::now();
    returned_.wait_for(lock, patience_, [&] { return !idle_.empty(); });
    patience_ -= std::chrono::steady_clock::now() - started;
  }
  if (idle_.empty()) idle_.push_back(&workers_.emplace_back(sandbox_));
  Worker* const lent = idle_.back();
  idle_.pop_back();
  return {lent, [this, lent_at = std::chrono::steady_clock::now()](Worker* worker) {
            const std::lock_guard relock(guard_);
            if (!std::exchange(has_had_a_return_, true) && patience_.count() > 0)
              patience_ += std::chrono::steady_clock::now() - lent_at;
            idle_.push_back(worker);
            returned_.notify_one();
          }};
}

}  // namespace golfjudge

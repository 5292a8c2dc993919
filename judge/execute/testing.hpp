#pragma once

// For tests only: an executor that starts no process.

#include <atomic>

#include "judge/execute/executor.hpp"
#include "judge/process/worker.hpp"

namespace golfjudge::test {

class FakeExecutor final : public Executor {
 public:
  // What a run does; absent if it can't be run.
  using Behaviour = std::function<std::optional<Captured>(const Invocation&)>;

  explicit FakeExecutor(Behaviour behaviour, bool is_warm = true)
      : behaviour_(std::move(behaviour)), is_warm_(is_warm) {}

  std::optional<Finding> run(const Job& job, Listener& listener) override {
    throw_if_stopped(job.stop);
    ++runs;
    const auto result = behaviour_(job.invocation);
    if (!result) return std::nullopt;
    return replay(result->output, result->facts, listener);
  }

  bool runs_warm(const Invocation& /*invocation*/) override { return is_warm_; }

  std::atomic<int> runs = 0;

 private:
  Behaviour behaviour_;
  bool is_warm_;
};

inline Captured crash_with(std::string complaint) {
  return {{.code = 1, .stderr_tail = std::move(complaint)}};
}

}  // namespace golfjudge::test

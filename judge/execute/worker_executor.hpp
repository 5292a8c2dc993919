#pragma once

#include <array>
#include <map>
#include <mutex>

#include "judge/base/pool.hpp"
#include "judge/entry/program_worker.hpp"
#include "judge/execute/executor.hpp"

namespace golfjudge {

enum class Start {
  cold,            // a new process for each job
  warm,            // the language's server, which stays up
  watching_order,  // the same, but it leaves where an order may depend on its start
};

// Runs every job the same way, whatever its purpose.
class WorkerExecutor final : public Executor {
 public:
  WorkerExecutor(const Program& program, Start start,
                 std::function<Sandbox(int lane)> sandbox_of = {});
  ~WorkerExecutor() override {
    for (const auto& [place, pool] : pools_) {
      for (const auto& worker : pool.things()) worker->hang_up();
    }
  }

  std::optional<Finding> run(const Job& job, Listener& listener) override;
  void warm_up(const Job& job) override;
  bool takes_functions() const override { return program_.takes_functions(); }
  bool runs_warm(const Invocation& invocation) override;

 private:
  bool sends_arguments(const Invocation& invocation) const;
  Pool<ProgramWorker>& pool_for(const Job& job);

  const Program& program_;
  const bool is_warm_;
  const std::function<Sandbox(int lane)> sandbox_of_;
  std::array<Launch, 2> launches_;  // of a program and of a function
  std::mutex guard_;
  std::map<std::pair<int, bool>, Pool<ProgramWorker>> pools_;
};

}  // namespace golfjudge

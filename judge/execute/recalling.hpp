#pragma once

#include <mutex>
#include <unordered_map>

#include "judge/execute/executor.hpp"

namespace golfjudge {

// Spares a job that allows it the run that an equal one has had. The search for a calling asks for
// many such: ways that differ only in how the answer is read, and examples that are also cases.
class Recalling final : public Executor {
 public:
  explicit Recalling(std::unique_ptr<Executor> inner) : inner_(std::move(inner)) {}

  std::optional<Finding> run(const Job& job, Listener& listener) override;
  void warm_up(const Job& job) override { inner_->warm_up(job); }
  bool takes_functions() const override { return inner_->takes_functions(); }
  bool runs_warm(const Invocation& invocation) override { return inner_->runs_warm(invocation); }

 private:
  const std::unique_ptr<Executor> inner_;
  std::mutex guard_;
  std::unordered_map<std::string, Captured> runs_;
  std::size_t bytes_held_ = 0;
};

}  // namespace golfjudge

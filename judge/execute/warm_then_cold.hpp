#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "judge/execute/executor.hpp"

namespace golfjudge {

// Runs warm where the purpose allows, and repeats cold each sweep that matters. Once the two have
// differed, or the warm one has given up, everything runs cold.
//
// A time limit must be shown cold in any case, so a sweep's warm run gets only a part of it. That
// part grows each time that it proves too small.
class WarmThenCold final : public Executor {
 public:
  // `is_fit` is asked once, before the first warm run.
  WarmThenCold(std::unique_ptr<Executor> warm, std::unique_ptr<Executor> cold,
               std::function<bool()> is_fit, double start_seconds = 0);

  std::optional<Finding> run(const Job& job, Listener& listener) override;
  void warm_up(const Job& job) override {
    if (runs_warm(job.invocation)) warm_->warm_up(job);
  }
  void expect(const Batch& batch, const Job& job) override {
    if (runs_warm({batch.calls_function})) warm_->expect(batch, job);
  }
  bool takes_functions() const override { return cold_->takes_functions(); }
  bool runs_warm(const Invocation& invocation) override;
  bool has_disagreed() const override { return has_disagreed_; }
  void note_disagreement() override { has_disagreed_ = true; }

 private:
  bool was_too_slow_warm(const Job& job);

  const std::unique_ptr<Executor> warm_;
  const std::unique_ptr<Executor> cold_;
  const std::function<bool()> is_fit_;
  std::atomic<double> warm_seconds_;
  std::mutex guard_;
  std::set<std::string> slow_inputs_;  // whose cold runs can be recalled
  std::once_flag fitness_asked_;
  std::atomic<bool> is_unable_ = false;
  std::atomic<bool> has_disagreed_ = false;
};

}  // namespace golfjudge

#pragma once

#include <atomic>
#include <mutex>

#include "judge/execute/forwarding.hpp"

namespace golfjudge {

// Golfed code often needs an unoptimised build, so that is the usual one. But it must not be why a
// run is late: one that is, gets a second try on an optimised build.
class Optimising final : public Forwarding {
 public:
  Optimising(std::unique_ptr<Executor> usual, const Program& program)
      : Forwarding(std::move(usual)), program_(program) {}

  std::optional<Finding> run(const Job& job, Listener& listener) override;
  void expect(const Batch& batch, const Job& job) override { inner_->expect(batch, job); }
  bool has_disagreed() const override { return inner_->has_disagreed(); }
  void note_disagreement() override { inner_->note_disagreement(); }

 private:
  // Built when first needed. Null if it can't be.
  Executor* optimised(const std::stop_token& stop);

  const Program& program_;
  std::once_flag built_;
  std::unique_ptr<Program> optimised_program_;
  std::unique_ptr<Executor> optimised_;
  std::atomic<bool> has_proved_alike_ = false;
};

}  // namespace golfjudge

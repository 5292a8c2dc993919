#pragma once

#include "judge/execute/executor.hpp"

namespace golfjudge {

// The base of an executor that saves another some of its runs.
class Forwarding : public Executor {
 public:
  explicit Forwarding(std::unique_ptr<Executor> inner) : inner_(std::move(inner)) {}

  void warm_up(const Job& job) override { inner_->warm_up(job); }
  bool takes_functions() const override { return inner_->takes_functions(); }
  bool runs_warm(const Invocation& invocation) override { return inner_->runs_warm(invocation); }

 protected:
  const std::unique_ptr<Executor> inner_;
};

}  // namespace golfjudge

#pragma once

#include <mutex>
#include <unordered_map>

#include "judge/execute/forwarding.hpp"

namespace golfjudge {

// Spares a job that allows it the run that an equal one has had. The search for a calling asks for
// many such: ways that differ only in how the answer is read, and examples that are also cases.
class Recalling final : public Forwarding {
 public:
  using Forwarding::Forwarding;

  std::optional<Finding> run(const Job& job, Listener& listener) override;
  // Passes on only the runs that it can't recall.
  void expect(const Batch& batch, const Job& job) override;

 private:
  struct Kept : Captured {
    double seconds = 0;  // that it was allowed
    bool is_judged = false;

    bool stands_for(const Job& job) const;
  };

  // Null if no run may stand for the job. Needs the guard.
  Kept* recalled_for(const Job& job, const std::string& identity);

  std::mutex guard_;
  std::unordered_map<std::string, Kept> runs_;
  // Every case of an endless sequence is the same run, which is cut off at another place.
  std::unordered_map<std::string, std::string> endless_starts_;
  std::size_t bytes_held_ = 0;
};

}  // namespace golfjudge

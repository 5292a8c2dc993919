#pragma once

#include <mutex>
#include <unordered_map>

#include "judge/execute/forwarding.hpp"

namespace golfjudge {

// Runs expected calls in one exchange with a warm server, and hands each result out once.
//
// A whole batch has no more than one case's limits, and only a call that plainly ended well is
// taken from it. Any other runs alone when its turn comes, so a crash or a loop is pinned on its
// own case.
class Batching final : public Forwarding {
 public:
  using Forwarding::Forwarding;

  void expect(const Words& calls, const Job& job) override;
  std::optional<Finding> run(const Job& job, Listener& listener) override;

 private:
  std::mutex guard_;
  std::unordered_multimap<std::string, std::string> outputs_;  // by call
  std::size_t bytes_held_ = 0;
};

}  // namespace golfjudge

#pragma once

#include <array>
#include <mutex>
#include <unordered_map>

#include "judge/execute/forwarding.hpp"

namespace golfjudge {

// Makes expected runs in one exchange with a warm server, and hands each result out once.
//
// A whole batch has no more than one case's limits, and only a run that plainly came to its end is
// taken from it. Any other runs alone when its turn comes, so a crash or a loop is pinned on its
// own case.
class Batching final : public Forwarding {
 public:
  using Forwarding::Forwarding;

  void expect(const Batch& batch, const Job& job) override;
  std::optional<Finding> run(const Job& job, Listener& listener) override;

 private:
  bool is_worth_trying();

  std::mutex guard_;
  // Of a program and of a function, by input.
  std::array<std::unordered_multimap<std::string, Captured>, 2> ready_;
  std::size_t bytes_held_ = 0;
  int fruitless_count_ = 0;  // of the latest batches
  int batches_to_skip_ = 0;
};

}  // namespace golfjudge

#pragma once

#include <mutex>
#include <unordered_map>

#include "reference/core/oracle.hpp"

namespace golfjudge {

// A case's answer is wanted again for its evidence and by each guess of the search. Safe to share
// between threads.
class RecentAnswers {
 public:
  std::optional<Answer> find(const std::string& input);
  void add(const std::string& input, const Answer& answer);

 private:
  std::mutex guard_;
  // When the newer is full it takes the older's place, so that no answer is dropped at once.
  std::unordered_map<std::string, Answer> newer_;
  std::unordered_map<std::string, Answer> older_;
  std::size_t newer_bytes_ = 0;
};

}  // namespace golfjudge

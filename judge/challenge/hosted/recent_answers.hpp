#pragma once

#include <functional>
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
  // Calls `solve` only for an input that is not known. If that throws NoAnswer, the refusal is
  // remembered too, and thrown as Unanswered each time.
  Answer recall(const std::string& input, const std::function<Answer()>& solve);

 private:
  std::mutex guard_;
  // When the newer is full it takes the older's place, so that no answer is dropped at once.
  std::unordered_map<std::string, Answer> newer_;
  std::unordered_map<std::string, Answer> older_;
  std::size_t newer_bytes_ = 0;
};

}  // namespace golfjudge

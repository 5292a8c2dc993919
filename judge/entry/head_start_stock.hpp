#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "judge/entry/head_start.hpp"

namespace golfjudge {

// For a front end that judges one version of an entry after another. While this exists, runs take
// their interpreters from it, and it learns from them which to start next. There is one at most,
// and it outlives all work. Any thread may use it.
class HeadStartStock {
 public:
  HeadStartStock();
  HeadStartStock(const HeadStartStock&) = delete;
  ~HeadStartStock();

  // Null if there is none.
  static HeadStartStock* current();

  // Loaded with that program. Null if none is ready.
  std::unique_ptr<HeadStart> take(const Program& program, const Launch& launch);
  // Ending one takes time too.
  void discard(std::unique_ptr<HeadStart> used);
  // For when a piece of work is over: starts in the background what that asked for.
  void refill();

 private:
  using HeadStarts = std::list<std::unique_ptr<HeadStart>>;

  void tend(const std::stop_token& stop);
  void provide(const std::vector<StartPlan>& plans, const std::stop_token& stop);

  std::mutex guard_;
  std::condition_variable_any woken_;
  HeadStarts ready_;  // the last is the first to be dropped
  HeadStarts used_;
  std::vector<StartPlan> asked_;  // since the last refill
  bool is_to_refill_ = false;
  std::jthread tender_;
};

}  // namespace golfjudge

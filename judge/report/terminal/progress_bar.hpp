#pragma once

#include <chrono>

#include "judge/engine/run/session.hpp"

namespace golfjudge {

// One line on stderr, if that is a terminal. Quick work shows none.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();

  void show(const ProgressStep& progress);

 private:
  bool is_enabled_;
  std::size_t shown_width_ = 0;
  std::chrono::steady_clock::time_point next_drawing_;
};

}  // namespace golfjudge

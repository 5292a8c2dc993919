#pragma once

#include <mutex>
#include <thread>

#include "judge/engine/run/session.hpp"

namespace golfjudge {

// One line on stderr, if that is a terminal. Quick work shows none. It is drawn by a thread of its
// own, so its clock goes on through a long step.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(const ProgressStep& progress);
  // For another's line on stderr. The bar comes back below it.
  void make_way();

 private:
  void keep_drawing(const std::stop_token& stop);

  const bool is_enabled_;
  std::mutex guard_;
  ProgressStep step_;
  std::size_t shown_width_ = 0;
  std::jthread drawer_;
};

}  // namespace golfjudge

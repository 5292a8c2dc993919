#pragma once

#include <future>
#include <mutex>
#include <thread>

#include "judge/app/progress.hpp"

namespace golfjudge {

// Work on a thread of its own, for a front end that must stay awake. Ending this stops the work,
// and waits for it.
template <typename Result>
class Background final : private Progress {
 public:
  using Work = std::function<Result(Progress&, const std::stop_token&)>;

  // `when_done` is called on that thread.
  explicit Background(
      Work work, std::function<void()> when_done = [] {})
      : task_(std::move(work)),
        result_(task_.get_future()),
        thread_([this, when_done = std::move(when_done)] {
          task_(*this, stopper_.get_token());
          when_done();
        }) {}
  Background(const Background&) = delete;
  ~Background() override { stop(); }

  bool is_done(std::chrono::milliseconds patience = {}) const {
    return !result_.valid() || result_.wait_for(patience) == std::future_status::ready;
  }
  // A finished result may hold inputs that still need their challenge's programs.
  void stop() {
    if (!is_done()) stopper_.request_stop();
  }
  // Only once. Throws what the work threw.
  Result take() { return result_.get(); }

  ProgressStep latest_step() const {
    const std::lock_guard lock(guard_);
    return step_;
  }
  Words warnings() const {
    const std::lock_guard lock(guard_);
    return warnings_;
  }

 private:
  void warn(const std::string& warning) override {
    const std::lock_guard lock(guard_);
    warnings_.push_back(warning);
  }
  void show(const ProgressStep& step) override {
    const std::lock_guard lock(guard_);
    step_ = step;
  }

  mutable std::mutex guard_;
  ProgressStep step_;
  Words warnings_;
  std::stop_source stopper_;
  std::packaged_task<Result(Progress&, const std::stop_token&)> task_;
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace golfjudge

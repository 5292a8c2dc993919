#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace golfjudge {

// Lends things that are dear to make, and makes one when all are out. Safe to share between
// threads.
template <typename Thing>
class Pool {
 public:
  // Gives the thing back when it ends.
  using Loan = std::unique_ptr<Thing, std::function<void(Thing*)>>;

  // A new one may take longer to get going than the rest of a short job. So borrowers share one
  // until they have waited for `patience` in all, and for as long again as its first loan took.
  explicit Pool(std::function<std::unique_ptr<Thing>()> make,
                std::chrono::duration<double> patience = {})
      : make_(std::move(make)), patience_(patience) {}

  Loan lend() {
    std::unique_lock lock(guard_);
    if (idle_.empty() && !things_.empty() && patience_.count() > 0) {
      const auto started = Clock::now();
      returned_.wait_for(lock, patience_, [&] { return !idle_.empty(); });
      patience_ -= Clock::now() - started;
    }
    if (idle_.empty()) idle_.push_back(things_.emplace_back(make_()).get());
    Thing* const lent = idle_.back();
    idle_.pop_back();
    return {lent, [this, lent_at = Clock::now()](Thing* thing) {
              const std::lock_guard relock(guard_);
              if (!std::exchange(has_had_a_return_, true) && patience_.count() > 0)
                patience_ += Clock::now() - lent_at;
              idle_.push_back(thing);
              returned_.notify_one();
            }};
  }

  // Only for when no thread is borrowing.
  const std::vector<std::unique_ptr<Thing>>& things() const { return things_; }

 private:
  using Clock = std::chrono::steady_clock;

  const std::function<std::unique_ptr<Thing>()> make_;
  std::mutex guard_;
  std::condition_variable returned_;
  std::chrono::duration<double> patience_;
  bool has_had_a_return_ = false;
  std::vector<std::unique_ptr<Thing>> things_;
  std::vector<Thing*> idle_;
};

}  // namespace golfjudge

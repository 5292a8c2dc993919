#include "judge/entry/head_start_stock.hpp"

#include <atomic>

namespace golfjudge {
namespace {

// Enough for a few kinds of entry, each with its cold runs and the search for its calling.
constexpr std::size_t most_head_starts = 20;
constexpr std::chrono::minutes head_start_lifetime{10};

std::atomic<HeadStartStock*> current_stock = nullptr;

}  // namespace

HeadStartStock::HeadStartStock() : tender_([this](const std::stop_token& stop) { tend(stop); }) {
  current_stock = this;
}

HeadStartStock::~HeadStartStock() { current_stock = nullptr; }

HeadStartStock* HeadStartStock::current() { return current_stock; }

std::unique_ptr<HeadStart> HeadStartStock::take(const Program& program, const Launch& launch) {
  const StartPlan plan = StartPlan::of(program, launch);
  std::unique_lock lock(guard_);
  if (asked_.size() < most_head_starts) asked_.push_back(plan);
  const auto found =
      std::ranges::find_if(ready_, [&](const auto& one) { return one->plan().is_like(plan); });
  if (found == ready_.end()) return nullptr;
  std::unique_ptr<HeadStart> taken = std::move(*found);
  ready_.erase(found);
  lock.unlock();
  if (!taken->is_unharmed()) return nullptr;
  taken->load(program);
  return taken;
}

void HeadStartStock::discard(std::unique_ptr<HeadStart> used) {
  const std::lock_guard lock(guard_);
  used_.push_back(std::move(used));
}

void HeadStartStock::refill() {
  const std::lock_guard lock(guard_);
  is_to_refill_ = true;
  woken_.notify_one();
}

void HeadStartStock::tend(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    std::unique_lock lock(guard_);
    const bool is_woken =
        woken_.wait_for(lock, stop, head_start_lifetime, [&] { return is_to_refill_; });
    is_to_refill_ = false;
    HeadStarts ended = std::exchange(used_, {});
    if (!is_woken) ended.splice(ended.end(), ready_);
    const std::vector<StartPlan> plans = std::exchange(asked_, {});
    lock.unlock();
    for (const auto& one : ended) one->hang_up();
    provide(plans, stop);
  }
}

// Those that are still ready from earlier work count, and move to the front.
void HeadStartStock::provide(const std::vector<StartPlan>& plans, const std::stop_token& stop) try {
  for (auto plan = plans.begin(); plan != plans.end() && !stop.stop_requested(); ++plan) {
    const auto is_alike = [&](const StartPlan& other) { return other.is_like(*plan); };
    const auto fits = [&](const auto& one) { return is_alike(one->plan()); };
    HeadStarts dropped;
    std::unique_lock lock(guard_);
    std::ranges::stable_partition(ready_, fits);
    if (std::ranges::count_if(ready_, fits) > std::count_if(plans.begin(), plan, is_alike))
      continue;
    lock.unlock();
    auto started = std::make_unique<HeadStart>(*plan, stop);
    lock.lock();
    ready_.push_front(std::move(started));
    if (ready_.size() > most_head_starts) dropped.splice(dropped.end(), ready_, --ready_.end());
  }
} catch (const std::exception&) {
  return;  // a run then starts its own, and reports any trouble
}

}  // namespace golfjudge

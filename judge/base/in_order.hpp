#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace golfjudge {

// One item of parallel work.
struct Turn {
  int lane = 0;  // no two items have the same lane at once
  std::int64_t index = 0;
  std::function<bool()> is_unwanted;
};

// Works on items 0, 1, 2... in parallel and takes their results in order, so that what comes out
// does not depend on the number of jobs.
template <typename Result>
struct InOrder {
  // Gives nothing past the last item.
  std::function<std::optional<Result>(const Turn&)> work;
  // Whether no later item is needed. Asked as soon as a result exists, by any thread.
  std::function<bool(const Result&)> is_last = [](const Result& /*result*/) { return false; };
  // Called by one thread at a time. False stops the work.
  std::function<bool(Result&&)> take;
  // If given, a lane takes quick items many at a time, and this hears of them before their work:
  // the first, and how many. It is only a hint, so what it throws is dropped.
  std::function<void(const Turn&, std::int64_t count)> foresee;
  // How many each lane takes at first, where earlier work has shown them to be quick.
  std::int64_t first_stride = 1;

  // An exception from an item is rethrown when that item's turn comes.
  void run(int jobs) const {
    State state;
    {
      std::vector<std::jthread> others;
      for (int lane = 1; lane < jobs; ++lane)
        others.emplace_back([&, lane] { serve(state, lane); });
      serve(state, 0);
    }
    if (state.error) std::rethrow_exception(state.error);
  }

  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds stride_time{40};

  struct Slot {
    std::optional<Result> result;
    std::exception_ptr error;
  };

  struct State {
    std::mutex guard;
    std::condition_variable moved_on;
    std::int64_t next_to_start = 0;
    std::int64_t next_to_take = 0;
    std::atomic<std::int64_t> end = std::numeric_limits<std::int64_t>::max();
    std::map<std::int64_t, Slot> waiting;
    std::exception_ptr error;
  };

  void serve(State& state, int lane) const {
    constexpr std::size_t most_waiting = 2048;  // bounds memory while one item is slow
    constexpr std::int64_t longest_stride = 1024;
    std::int64_t stride = first_stride;
    std::unique_lock lock(state.guard);
    while (state.next_to_start < state.end) {
      const std::int64_t first = std::exchange(state.next_to_start, state.next_to_start + stride);
      lock.unlock();
      const auto due = Clock::now() + stride_time;
      work_on(state, {lane, first}, stride, due);
      if (foresee)
        stride = Clock::now() < due ? std::min(2 * stride, longest_stride) : (stride + 1) / 2;
      lock.lock();
      state.moved_on.wait(lock, [&] {
        return state.waiting.size() < most_waiting || state.next_to_start >= state.end;
      });
    }
  }

  // Results are handed in together, or one by one once they are overdue.
  void work_on(State& state, Turn turn, std::int64_t count, Clock::time_point due) const {
    const std::int64_t last = turn.index + count - 1;
    turn.is_unwanted = [&] { return turn.index >= state.end; };
    try {
      if (count > 1) foresee(turn, count);
    } catch (const std::exception&) {
      // The item that is at fault throws again, in its turn.
    }
    std::map<std::int64_t, Slot> done;
    for (bool goes_on = true; goes_on; ++turn.index) {
      Slot& slot = done[turn.index];
      try {
        slot.result = work(turn);
      } catch (...) {
        slot.error = std::current_exception();
      }
      const bool ends_all = !slot.result || is_last(*slot.result);
      goes_on = !ends_all && turn.index < last && turn.index + 1 < state.end;
      if (goes_on && Clock::now() < due) continue;
      const std::lock_guard lock(state.guard);
      if (ends_all) state.end = std::min(state.end.load(), turn.index + 1);
      state.waiting.merge(done);
      take_ready(state);
      state.moved_on.notify_all();
    }
  }

  void take_ready(State& state) const {
    while (state.next_to_take < state.end) {
      auto ready = state.waiting.extract(state.next_to_take);
      if (!ready) return;
      ++state.next_to_take;
      Slot& slot = ready.mapped();
      try {
        if (slot.error) std::rethrow_exception(slot.error);
        if (slot.result && take(std::move(*slot.result))) continue;
      } catch (...) {
        state.error = std::current_exception();
      }
      state.end = state.next_to_take;
    }
  }
};

}  // namespace golfjudge

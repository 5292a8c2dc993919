#include "judge/report/terminal/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <condition_variable>
#include <utility>

#include <algorithm>

#include "judge/report/printable.hpp"
#include "judge/report/terminal/palette.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

namespace {

std::string line_of_progress(const ProgressStep& step, std::chrono::seconds elapsed) {
  std::string line;
  if (step.fraction) {
    constexpr int cells = 20;
    const int filled = std::clamp(static_cast<int>(*step.fraction * cells), 0, cells);
    for (int cell = 0; cell < cells; ++cell) line += cell < filled ? "█" : "░";
    line += ' ';
  }
  line += printable(start_of(step.phase, 40));
  if (step.done > 0) line += ": " + with_commas(step.done);
  if (elapsed.count() > 0) line += fmt::format(" · {} s", elapsed.count());
  return line;
}

}  // namespace

ProgressBar::ProgressBar() : is_enabled_(is_live_terminal(STDERR_FILENO)) {}

ProgressBar::~ProgressBar() {
  drawer_ = {};
  make_way();
}

void ProgressBar::show(const ProgressStep& progress) {
  if (!is_enabled_) return;
  const std::lock_guard lock(guard_);
  step_ = progress;
  if (!drawer_.joinable())
    drawer_ = std::jthread([this](const std::stop_token& stop) { keep_drawing(stop); });
}

void ProgressBar::make_way() {
  const std::lock_guard lock(guard_);
  if (const std::size_t width = std::exchange(shown_width_, 0); width > 0)
    std::fputs(("\r" + std::string(width, ' ') + "\r").c_str(), stderr);
}

void ProgressBar::keep_drawing(const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds interval{100};
  const auto started = Clock::now();
  std::condition_variable_any stopped;
  std::unique_lock lock(guard_);
  while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
    const std::string line = line_of_progress(
        step_, std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - started));
    shown_width_ = std::max(shown_width_, display_width(line));
    const std::string padding(shown_width_ - display_width(line), ' ');
    std::fputs(fmt::format("\r{}{}", line, padding).c_str(), stderr);
  }
}

}  // namespace golfjudge

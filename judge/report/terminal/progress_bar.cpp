#include "judge/report/terminal/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "judge/report/printable.hpp"
#include "judge/report/terminal/palette.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

constexpr std::chrono::milliseconds drawing_interval{100};

ProgressBar::ProgressBar()
    : is_enabled_(is_live_terminal(STDERR_FILENO)),
      next_drawing_(std::chrono::steady_clock::now() + drawing_interval) {}

void ProgressBar::show(const ProgressStep& progress) {
  if (!is_enabled_ || std::chrono::steady_clock::now() < next_drawing_) return;
  next_drawing_ = std::chrono::steady_clock::now() + drawing_interval;
  std::string line;
  if (progress.fraction) {
    constexpr int cells = 20;
    const int filled = std::clamp(static_cast<int>(*progress.fraction * cells), 0, cells);
    for (int cell = 0; cell < cells; ++cell) line += cell < filled ? "█" : "░";
    line += ' ';
  }
  line += printable(start_of(progress.phase, 45)) + ": " + with_commas(progress.done);
  shown_width_ = std::max(shown_width_, display_width(line));
  fmt::print(stderr, "\r{}{}", line, std::string(shown_width_ - display_width(line), ' '));
}

ProgressBar::~ProgressBar() {
  if (shown_width_ > 0) std::fputs(("\r" + std::string(shown_width_, ' ') + "\r").c_str(), stderr);
}

}  // namespace golfjudge

#include "judge/cli/stage.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "judge/cli/output.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

WholeScreen::WholeScreen() { print("\x1b[?1049h\x1b[?25l\x1b[?7l"); }

WholeScreen::~WholeScreen() {
  std::fputs("\x1b[?7h\x1b[?1049l\x1b[?25h", stdout);
  std::fflush(stdout);
}

// Clearing line by line does not flicker.
void WholeScreen::show(const std::string& frame) {
  if (frame != shown_) print("\x1b[H" + replace_all(frame, "\n", "\x1b[K\n") + "\x1b[J");
  shown_ = frame;
}

Screen stdout_screen() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
    return {};
  }
  return {size.ws_col, size.ws_row};
}

}  // namespace golfjudge

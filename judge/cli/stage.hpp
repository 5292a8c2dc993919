#pragma once

#include "judge/report/terminal/terminal_picture.hpp"

namespace golfjudge {

// The second screen, with no cursor and no wrapping of lines.
class WholeScreen {
 public:
  WholeScreen();
  WholeScreen(const WholeScreen&) = delete;
  ~WholeScreen();

  void show(const std::string& frame);

 private:
  std::string shown_;
};

// A pipe or a file counts as a large one.
Screen stdout_screen();

}  // namespace golfjudge

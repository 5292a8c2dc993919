#pragma once

#include "judge/report/scene.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

struct Screen {
  int columns = 160;
  int rows = 1000;
};

// The grid, the panel and the caption. A grid that doesn't fit loses its labels, and is then cut to
// the part where the step happens.
std::string terminal_frame(const Scene& scene, Screen screen, const Palette& palette);
// The last frame; before it the first, if the case can't be told without.
std::string terminal_still(const Picture& picture, Screen screen, const Palette& palette);
// Up to `most_frames`, evenly spread from the first to the last.
std::string terminal_storyboard(const Picture& picture, int most_frames, Screen screen,
                                const Palette& palette);

}  // namespace golfjudge

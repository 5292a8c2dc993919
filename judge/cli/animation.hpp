#pragma once

#include <optional>

#include "judge/report/terminal/terminal_picture.hpp"

namespace golfjudge {

// Plays a picture on the terminal's second screen, and leaves the terminal as it was, even after an
// interrupt. By default a long picture is sped up to last half a minute.
void animate(const Picture& picture, std::optional<double> steps_a_second);

}  // namespace golfjudge

#pragma once

#include "judge/engine/verdict/results.hpp"
#include "judge/report/terminal/terminal_picture.hpp"

namespace golfjudge {

// What `show` shows.
struct ShownCase {
  std::string title;
  std::string input;
  std::string answer;  // the output that was given, or else the reference's
  Picture picture;
  std::optional<Judgement> judgement;  // of a given output
  std::optional<Difference> difference;
  std::string expected;  // only beside a difference
};

// `drawn` is the picture, in whichever frames the caller wants; empty where it has no grid.
std::string terminal_case(const ShownCase& shown, const std::string& drawn, const Palette& palette);

}  // namespace golfjudge

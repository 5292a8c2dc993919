#pragma once

// The expected picture and the entry's, cell against cell, around the place where they differ.

#include "judge/engine/verdict/trials.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

struct SideBySide {
  // Printable, and of one width. A side that has no cell there has spaces.
  struct Cell {
    std::string expected;
    std::string output;
    bool differs = false;
  };

  std::size_t first_row = 0;  // of the whole, from 0
  std::vector<std::vector<Cell>> rows;
  std::string summary;
};

// For a grid of values, or a text that differs in several lines. Absent for anything else.
std::optional<SideBySide> side_by_side_of(const Evidence& evidence);

// Both sides, and a map of where they differ.
std::string side_by_side_text(const SideBySide& sides, const Palette& palette);
std::string side_by_side_html(const SideBySide& sides);

}  // namespace golfjudge

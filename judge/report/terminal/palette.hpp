#pragma once

#include <string>
#include <string_view>

#include "judge/engine/verdict/verdict.hpp"

namespace golfjudge {

// Colours text for a terminal, or leaves it plain. The text must already be printable.
struct Palette {
  bool is_on = false;

  // On for a terminal, unless NO_COLOR is set or TERM is "dumb".
  static Palette for_stream(int descriptor);

  std::string paint(std::string_view code, std::string_view text) const;
  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string red(std::string_view text) const { return paint("31", text); }
  std::string green(std::string_view text) const { return paint("32", text); }
  std::string yellow(std::string_view text) const { return paint("33", text); }
  // The verdict's name, in its colour.
  std::string verdict(Verdict value) const;
};

bool is_live_terminal(int descriptor);

}  // namespace golfjudge

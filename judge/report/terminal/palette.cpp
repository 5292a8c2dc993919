#include "judge/report/terminal/palette.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

namespace golfjudge {

bool is_live_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

Palette Palette::for_stream(int descriptor) {
  const char* no_colour = std::getenv("NO_COLOR");
  return {is_live_terminal(descriptor) && (no_colour == nullptr || *no_colour == '\0')};
}

std::string Palette::paint(std::string_view code, std::string_view text) const {
  return is_on ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Palette::verdict(Verdict value) const {
  const char* code = value == Verdict::accepted ? "1;32" : is_rejection(value) ? "1;31" : "1;33";
  return paint(code, verdict_name(value));
}

}  // namespace golfjudge

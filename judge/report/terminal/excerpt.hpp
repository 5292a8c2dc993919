#pragma once

#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

enum class Keep { start, both_ends, end };

// Any text as printable, indented lines that fit on a screen.
std::string excerpt(std::string_view text, Keep keep, std::size_t most_lines,
                    const Palette& palette);

// The expected lines around the first difference, the entry's line, and a mark under the place.
std::string diff_excerpt(std::string_view expected, const Difference& difference,
                         const Palette& palette);

}  // namespace golfjudge

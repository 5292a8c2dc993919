#pragma once

#include "judge/challenge/kinds/source_rules.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

enum class Keep { start, both_ends, end };

// Any text as printable, indented lines that fit on a screen.
std::string excerpt(std::string_view text, Keep keep, std::size_t most_lines,
                    const Palette& palette);

// A literal that is a list of lists, or of strings of one length, with a row on each line. Empty
// for any other text.
std::string rows_of_grid(std::string_view literal);

// That line of the code, with marks under the place.
std::string code_excerpt(std::string_view code, const PlaceInCode& place, const Palette& palette);

// A sanitizer's report without its map of memory, or else all of it.
std::string_view telling_part(std::string_view errors);

// The expected lines around the first difference, the entry's line, and a mark under the place.
// The lines of a grid are its rows.
std::string diff_excerpt(std::string_view expected, const Difference& difference,
                         const Palette& palette);

}  // namespace golfjudge

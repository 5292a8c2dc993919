#pragma once

#include "generators/text/edited_text.hpp"

namespace golfjudge {

// Ways to simplify an input of unknown format, boldest first: removing vertices, lines, tokens,
// columns and characters, and lowering numbers. Where a number counts what is removed, it is
// lowered to match. An edit that would invent a number such as -0 or 007 gives the text unchanged.
std::vector<TextEdit> text_edits(const std::string& text);

// Shorter, or as long and earlier in the alphabet.
bool is_simpler(const std::string& text, const std::string& than);

}  // namespace golfjudge

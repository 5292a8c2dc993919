#pragma once

#include "judge/base/shell_words.hpp"

namespace golfjudge {

// A statement for an ICPC package, from Markdown. None of its text can become a LaTeX command, but
// for the usual ones of mathematics, in a formula. A formula with any other gets a note.
std::string latex_statement(std::string_view title, std::string_view markdown, Words& notes);

}  // namespace golfjudge

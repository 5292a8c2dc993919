#pragma once

// Outputs that would be right if a pasted answer had been read in another way.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// In lower case, and without the marks between them, which each language writes in its own way.
Words bare_words_of(std::string_view text);

// Whether the output would be right if the row were cut elsewhere, or its answer taken as rough.
bool fits_a_misreading(const Case& test, std::string_view output);
// Such as both of two columns, of which only the first was read.
bool is_all_of_uncut(const TableCase& row, std::string_view output);

}  // namespace golfjudge

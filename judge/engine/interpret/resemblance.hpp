#pragma once

// How like an answer a wrong output is. One that is like it shows that both are about one thing.

#include "reference/core/value.hpp"

namespace golfjudge {

// Nearly as many lines, and most of their characters in place.
bool is_near_miss(std::string_view expected, std::string_view given);
// Of the same form, and at most one character in three is changed, added or lost.
bool has_few_edits(const Value& answer, std::string_view given);

// Both have letters or neither, and so for digits, line breaks and each sign. Either may be a
// literal.
bool have_same_form(std::string_view expected, std::string_view given);
// The same words and numbers, but for brackets and separators.
bool has_same_items(std::string_view expected, std::string_view given, bool in_any_order);
// The same words, but for how far the fractions among them go.
bool differs_only_in_rounding(std::string_view expected, std::string_view given);
// As `2*x+1` or `[2, 1]` is for `2x + 1`. A slip in the working seldom changes the notation.
bool is_in_other_notation(const Value& answer, std::string_view given);

}  // namespace golfjudge

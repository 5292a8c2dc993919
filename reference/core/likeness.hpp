#pragma once

// When two values are the same answer.

#include "reference/core/value.hpp"

namespace golfjudge {

// How far two right ways to compute a double may differ, relative to its size.
constexpr double noise_of_doubles = 1e-9;

struct Leniency {
  // Numbers need only be within the tolerance, or without one agree to the digits expected.
  bool approximate = false;
  std::optional<double> tolerance;
  int decimals_of_integers = 0;
  bool any_order = false;  // of the outermost items
  int unrounded_decimals = 0;
  std::optional<double> relative_tolerance;  // if not the same
  bool texts_are_lines = false;              // so a list of one string is a text of one line
};

// What a fraction such as "3/2" comes to. Only in its lowest terms: "4/2" may be a division that
// was never done.
std::optional<Value> rational(std::string_view text);

// Spelling does not count: 2.0 is 2, True is 1, a list of characters is its string, and a map has
// no order. Nesting counts, and so do the zeros of 007.
bool same_value(const Value& expected, const Value& given, const Leniency& leniency = {});

// Whether a returned value is the expected text, laid out in lines and words or as a literal.
bool spells(std::string_view expected, const Value& given);
// Whether printed text is the expected value, in any usual spelling.
bool shows(const Value& expected, std::string_view given, const Leniency& leniency = {});

}  // namespace golfjudge

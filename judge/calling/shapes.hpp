#pragma once

// The other forms in which an entry may want a value.

#include "judge/entry/language/language.hpp"
#include "reference/core/value.hpp"

namespace golfjudge {

const Words& shape_names();
// A part that the shape does not apply to stays as it is.
Value reshaped(const Value& value, std::string_view shape);
// Those worth guessing for such a value, likeliest first; "" is the value as it is.
Words likely_shapes(const Value& value);
// The same where the challenge has no format, and golf's defaults apply.
Words allowed_shapes(const Value& value, const Literals& literals);
// The text that a list of code points or of digits stands for, if it is in that shape.
std::optional<Value> unshaped(const Value& value, std::string_view shape);

// Whether each of its strings only sets numbers out, so that `numbers` loses nothing of it.
bool is_figures_and_signs(const Value& value);

}  // namespace golfjudge

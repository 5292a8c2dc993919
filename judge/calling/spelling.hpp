#pragma once

// Writes a value for an entry to read. `shape` is the one that the value was put in.

#include "judge/entry/language/language.hpp"
#include "reference/core/value.hpp"

namespace golfjudge {

// In the language's own notation, on one line. A `spread` list has no brackets.
std::string spell_literal(const Value& value, const Literals& literals, std::string_view shape,
                          bool spread = false);
// Numbers are a space apart; strings and lists are a line each.
std::string spell_text(const Value& value, std::string_view shape);

// `pattern` with `contents` in place of its {}.
std::string wrap(std::string_view pattern, std::string_view contents);

}  // namespace golfjudge

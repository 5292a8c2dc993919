#pragma once

#include "reference/core/value.hpp"

namespace golfjudge {

// How the error starts for a text that ends within a list or an object.
constexpr std::string_view cut_short = "it is cut short: ";

// Every number keeps its digits. Throws UserError, with the place, unless the text is JSON that is
// nested no deeper than `deepest_value`.
Value read_json(std::string_view text);

// The value under a map's key; null if there is none.
const Value* member(const Value& map, std::string_view key);
Value* member(Value& map, std::string_view key);

}  // namespace golfjudge

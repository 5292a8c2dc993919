#pragma once

#include <optional>

#include "reference/core/value.hpp"

namespace golfjudge {

using Column = std::vector<Value>;

// How far a modelled spec goes.
enum class Reach {
  tests,  // a little past their values
  rules,  // as far as the patterns that they all keep to allow
};

// The length of a list or a string.
std::optional<std::size_t> length_of(const Value& value);
// From about the least of these lengths to a little over the greatest, as a spec writes it.
std::string modelled_lengths(const Column& values, Reach reach);
// A spec's type for values like these. `length` names a field that gives theirs, if one does.
// Throws UserError.
std::string modelled_type(const Column& values, const std::string& length, Reach reach);

}  // namespace golfjudge

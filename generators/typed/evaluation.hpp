#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// Absent where it has no value, as after a division by zero. True is 1 and false is 0.
std::optional<Integer> evaluate(const Expression& expression, const Scope& scope);
std::optional<Value> value_meant(const Expression& expression, const Scope& scope);
// Empty where a bound has no value.
Interval interval_of(const Range& range, const Scope& scope);
// The lengths that a collection may have, or its counts of vertices.
Interval sizes_of(const Type& type, const Scope& scope);
Interval edge_counts_of(const Type& graph, const Integer& vertices, const Scope& scope);
// Of the field that is last in the scope.
bool meets_condition(const Scope& scope);

}  // namespace golfjudge::typed

#pragma once

// The parts of a condition that generation aims at, and does not leave to luck.

#include <functional>

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

struct Bound {
  enum class Side { at_most, at_least, exactly };

  Expression subject;
  Side side;
  Expression limit;
};

// The comparisons that `and` joins, each read from both of its ends.
std::vector<Bound> bounds_in(const Expression& condition);
bool mentions(const Expression& expression, std::size_t slot);

// Those in the condition of the last of the fields.
std::vector<Budget> budgets_of(const std::vector<Type*>& declared);

using DriverValues = std::function<Integer(const Budget::Driver&)>;
Integer cost_of(const Budget& budget, const DriverValues& values);
Integer least_cost_of(const Budget& budget);

}  // namespace golfjudge::typed

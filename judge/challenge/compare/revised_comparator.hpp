#pragma once

#include "reference/core/comparator.hpp"

namespace golfjudge {

// One output, and what a comparator made of it.
struct Compared {
  const Input& input;
  const Answer& answer;
  const Value& given;  // printed text is a string
  bool is_printed;
  Check check;
};

// Lets `revise` have the last word on each output that `comparator` has checked.
Comparator revised(Comparator comparator, std::function<Check(const Compared&)> revise);

}  // namespace golfjudge

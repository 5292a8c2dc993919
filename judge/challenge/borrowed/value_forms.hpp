#pragma once

#include <set>

#include "reference/core/value.hpp"

namespace golfjudge {

// What kinds of value a column of tests holds, at each depth. With it, what one entry prints or
// returns in its own way can be put as the tests would have it.
class ValueForms {
 public:
  void add(const Value& example);
  // The values of these forms that `given` is or, if it is a string, spells. Likeliest first.
  std::vector<Value> readings_of(const Value& given) const;

 private:
  void add_at(const Value& example, int depth);
  bool has(int depth, Value::Kind kind) const { return forms_.contains({depth, kind}); }
  Value with_truth_as_usual(const Value& value, int depth) const;
  std::optional<Value> conformed(const Value& value, int depth) const;

  std::set<std::pair<int, Value::Kind>> forms_;
  std::set<int> depths_of_booleans_;
  std::set<int> depths_of_numbers_;
  Value longest_list_;
};

}  // namespace golfjudge

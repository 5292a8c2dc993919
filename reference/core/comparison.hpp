#pragma once

#include "reference/core/comparator.hpp"

namespace golfjudge {

// What a user may choose to count as right; docs/tables.md describes each.
struct Comparison {
  enum class Mode {
    exact,
    value,
    tokens,
    words,
    approximate,
    truthy,
    consistent,
    any_order,
    any_form,
    sequence,
  };

  // As --compare writes it. Throws UserError.
  static Comparison named(std::string_view name);
  std::string name() const;

  Mode mode = Mode::exact;
  std::optional<double> tolerance;
  // Without a tolerance, how closely a whole number among the answers is meant.
  int decimals_of_integers = 9;
  int unrounded_decimals = 0;      // an answer with no more is meant as closely
  std::optional<bool> fixed_side;  // under `consistent`, if only that truth has a fixed value
  bool texts_are_lines = false;    // some answer has several
  bool has_rounded_items = false;  // in any order
};

// `consistent` takes its two values from the styles true=VALUE and false=VALUE. `sequence` compares
// one term, and `any-form` the tests' own form, as `value` does.
Comparator comparator_of(const Comparison& comparison);

// `falsy` is what else a function's language takes as false.
bool is_truthy(const Value& given, bool is_printed, const std::vector<Value>& falsy);

// Absent unless it is a usual way to write yes or no.
std::optional<bool> truth_of_answer(const Value& expected);
// The value that an answer is or spells.
Value value_of(const Answer& answer);

}  // namespace golfjudge

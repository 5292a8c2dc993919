#pragma once

// What a spec says, once it is parsed. Few kinds carry the whole grammar: a bool or a char is a
// choice, a string is a list of those, a grid or a matrix is a list whose rows are of one length,
// and a tuple or a spec is a record.

#include <array>
#include <vector>

#include "generators/regular/regex.hpp"
#include "generators/typed/integer.hpp"
#include "reference/core/value.hpp"

namespace golfjudge::typed {

struct Expression {
  // clang-format off
  enum class Op {
    constant, text, field, item,                 // item: a[i], from 0
    each,                                        // a list: a term, in each round of a field
    tally,                                       // count(a, x)
    length, sum, least, greatest,                // of a list's items, or of several operands
    absolute, add, subtract, multiply, divide, remainder, power,
    equal, less, same,                           // same: equal, of what are not numbers
    both, either, negation,
  };
  // clang-format on

  Op op = Op::constant;
  Integer number;  // of a constant; for a field, its place in the scope; for `each`, see rounds.hpp
  std::vector<Expression> operands;
  bool is_real = false;
  std::string text;

  bool operator==(const Expression&) const = default;
};

struct Range {
  Expression low;
  Expression high;

  // Whether the earlier fields leave only one value.
  bool is_fixed() const { return low == high; }
};

// A limit on a sum over rounds, such as `sum(n) <= 200000`.
struct Budget {
  // A number or a length that the cost hangs on.
  struct Driver {
    std::size_t at;
    Integer least;
    Integer most;
  };

  std::size_t round_at;
  Expression cost;  // of one round; its fields are the drivers
  Expression limit;
  bool is_exact = false;
  std::vector<Driver> drivers;
};

struct TextPattern {
  regular::Regex regex;
  regular::Pattern tree;
  std::array<int, 256> places{};  // of each byte among the choices
  bool is_endless = false;        // its range only says how long it is drawn
};

struct Type {
  enum class Kind {
    integer,
    real,
    choice,
    list,
    record,
    nested,
    alternatives,
    permutation,
    tree,
    graph
  };

  Kind kind = Kind::integer;
  std::size_t at = 0;  // where the spec's text has it
  Range range;         // of its values, its choices' places, its length, its depth or its vertices
  Range edges;
  std::vector<Value> choices;
  std::vector<Type>
      parts;  // a record's fields, the alternatives, or else the one type of its items
  bool is_text = false;
  bool is_rectangular = false;
  bool is_sorted = false;
  bool is_distinct = false;
  std::shared_ptr<const TextPattern> pattern;  // of a text, whose items are then bytes

  // As a field of a record:
  std::string name;
  bool starts_line = false;
  bool is_size = false;                    // it says how long a later field is
  bool is_floor = false;                   // a later field's range starts at it
  std::optional<Interval> filling_counts;  // of rounds, at which they can use up their budget
  std::vector<Budget> budgets;
  std::optional<Expression> condition;
  std::size_t condition_at = 0;

  bool is_single() const { return kind <= Kind::choice; }
  bool has_edges() const { return kind == Kind::tree || kind == Kind::graph; }
};

// A value of a type, with a number at each leaf, so that one shrinker serves them all.
struct Datum {
  Integer number;  // a single value, a choice's or an alternative's place, or a count of vertices
  std::vector<Datum> items;
  bool is_branch = false;

  static Datum of(std::vector<Datum> all, Integer vertices = 0) {
    return {std::move(vertices), std::move(all), true};
  }
  bool operator==(const Datum&) const = default;
};

struct Binding {
  const Type* type;
  const Datum* datum;

  Binding item(std::size_t index) const;
};

// The fields that an expression can see, the outermost and earliest first.
using Scope = std::vector<Binding>;

// A mistake in a spec, and where its text has it.
struct SpecFault {
  std::size_t at;
  std::string cause;
};

}  // namespace golfjudge::typed

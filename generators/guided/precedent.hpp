#pragma once

#include <bitset>
#include <cmath>

#include "generators/core/generator.hpp"
#include "generators/guided/string_form.hpp"

namespace golfjudge::guided {

using Values = std::vector<Value>;

// What the tests have at one place of an input: in a field, or in the items of another place.
struct Precedent {
  Precedent() = default;
  explicit Precedent(const Values& seen, int depth = 0);

  const Precedent& item(std::size_t index) const;
  bool has(Value::Kind kind) const { return kinds[static_cast<int>(kind)]; }
  // Whole numbers and fractions count as one kind.
  bool is_mixed() const;

  Values samples;
  std::bitset<8> kinds;
  double least = HUGE_VAL;
  double greatest = -HUGE_VAL;
  std::size_t shortest = SIZE_MAX;
  std::size_t longest = 0;
  std::vector<std::string> characters;  // with all of each class that is well represented
  StringForm form;
  bool may_be_fractions = false;  // though they are all whole
  std::vector<std::size_t> keys;  // in lists of tuples, the places at which no two are alike
  std::vector<Precedent> items;   // one for all, or one for each place of a tuple
};

struct Departure {
  Oddity oddity;
  bool breaks_a_form = false;
};

// How an input differs from the tests, whose fields have these precedents and names.
Departure departure_of(const Values& input, const std::vector<Precedent>& fields,
                       const std::vector<std::string>& names);

// Whether it is an item of that list, or a character of that string.
bool is_member(const Value& value, const Value& whole);
// Whether enough tests have a number or a text in one field that is a member of the other.
bool are_members(const Values& values, const Values& wholes);

double size_of(const Value& number);
// Numbers by size, and strings by their bytes.
bool comes_before(const Value& one, const Value& other);

}  // namespace golfjudge::guided

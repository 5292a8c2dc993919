#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generators/core/random.hpp"
#include "reference/core/rules.hpp"

namespace golfjudge {

constexpr int max_size = 100;

// A size from 0 to `max_size` as a number from `low` to `high`.
constexpr int scaled(int size, int low, int high) { return low + (high - low) * size / max_size; }

enum class Tier { standard, large, disputed };

// One way of making cases, aimed at one rule or shortcut.
struct Family {
  std::string name;
  std::string about;
  // Always gives a valid case, and a bigger one for a bigger size. A standard family never gives
  // one that is large or disputed.
  std::function<InputPtr(Random& random, int size)> make;
  int weight = 1;  // its share of the cases when fuzzing
  Tier tier = Tier::standard;
};

// Builds a simpler case when asked. Gives null where that case would be invalid.
using Candidate = std::function<InputPtr()>;
using Candidates = std::vector<Candidate>;

// How far an input departs from those that the user has shown. A search widens in this order.
enum class Stage { like_the_tests, zero_and_empty, unusual };

struct Oddity {
  Stage stage = Stage::like_the_tests;
  std::string what;  // a clause, such as "a is empty, as in no test"
};

// The constants in the entries' sources.
struct Dictionary {
  std::vector<std::string> numbers;  // as decimals, such as -12 or 0.5
  std::vector<std::string> strings;
  std::vector<std::int64_t> gaps;  // by which comparisons in them missed, on the input to be edited
};

// What an edit may draw on.
struct Materials {
  InputPtr other;  // another input of the same generator, to splice in
  const Dictionary& dictionary;
  Stage stage;  // how far it may go
};

struct Generator {
  std::vector<Family> families;
  // The cases one step simpler than the given one, boldest first. Each is strictly simpler by some
  // measure, so that shrinking ends.
  std::function<Candidates(const InputPtr&)> shrink;
  // These may be empty. The first gives the smallest inputs in order, and null past the last that
  // it knows. The second gives their number, if there is no other input.
  std::function<InputPtr(std::size_t index)> smallest;
  std::function<std::optional<std::size_t>()> count_of_all;
  bool edits_inputs = true;  // false if it can only make smaller ones afresh

  // A guided search needs `edit`, which gives a valid input near one of this generator's, or null
  // where that try came to nothing. The other two may be empty.
  std::function<InputPtr(const InputPtr&, const Materials&, Random&)> edit;
  std::vector<InputPtr> seeds;  // the user's own inputs
  std::function<Oddity(const InputPtr&)> oddity;
};

}  // namespace golfjudge

#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

struct InputChoice {
  std::optional<std::string> spec;
  std::optional<fs::path> generator;  // a program
  std::string reference_code;         // whose assertions may say which inputs are legal
  bool are_for_tests = false;         // some will be added to the tests
};

// Makes an input of a table's challenge from values, written as its tests are.
using InputWriter = std::function<InputPtr(const std::vector<Value>&)>;
InputWriter writer_of_table_inputs(const Challenge& challenge);

// The challenge with its generated inputs from the spec, else from the program, else its own, or
// else modelled on its tests. Throws UserError.
Challenge with_inputs(Challenge challenge, const InputChoice& choice, const Hosting& hosting);

}  // namespace golfjudge

#pragma once

#include "judge/engine/interpret/assessment.hpp"

namespace golfjudge {

// How one build of an entry did.
struct Reading {
  Report report;
  bool fits_examples = false;
  std::string errors;      // what it wrote to stderr, under wrong guesses too
  std::size_t passes = 0;  // among the examples, if it does not fit them all
};

// Settles how a built entry is called, assesses it so, and follows up what it finds. `blank` is the
// report so far.
Reading assess_built(const Runner& runner, const Assessment& assessment, const Report& blank,
                     const std::function<bool()>& is_valid_program);

}  // namespace golfjudge

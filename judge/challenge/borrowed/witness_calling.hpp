#pragma once

#include "judge/challenge/borrowed/witness.hpp"
#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

struct FoundWitness {
  std::shared_ptr<Witness> witness;
  bool is_called_plainly = true;  // and not in a way that was tried because the plain one failed
  Words parameters;
};

// With no right answer to go by, it is called in the likeliest way that runs on the samples, each
// within `seconds`, and that agrees with those answers that are stored. Throws JudgeError if none
// does.
FoundWitness untested_witness(const std::shared_ptr<HelperProgram>& program, const Rules& rules,
                              const Cases& samples, double seconds = 0.5);

}  // namespace golfjudge

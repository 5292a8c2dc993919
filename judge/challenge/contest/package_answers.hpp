#pragma once

#include "judge/challenge/borrowed/witness.hpp"
#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Gives each in turn, the likeliest to be quick first, and then null. Safe to share between
// threads.
using RightSolutions = std::function<std::shared_ptr<Witness>(std::size_t place)>;

// Those of the entries that build and pass the smallest case. Each is built when it is first
// wanted.
RightSolutions solutions_among(std::vector<std::shared_ptr<HelperProgram>> programs,
                               const Challenge& package);
// Compiled ones come first, but an interpreted one is second, as it needs no build.
std::vector<Entry> accepted_submissions(const ProblemPackage& package);

// For fuzzing. The first solution answers new inputs, and one that it fails is skipped. An output
// that is wrong by its answer, but right by the second's, is undecided.
Challenge answered_by_solutions(Challenge package, const RightSolutions& solutions);

}  // namespace golfjudge

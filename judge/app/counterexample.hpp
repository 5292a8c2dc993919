#pragma once

// A counterexample in the forms that a user keeps.

#include "judge/app/request.hpp"

namespace golfjudge {

// Adds its values, and its line for a table of tests.
void describe_counterexample(const Challenge& challenge, Report& report);
// Throws UserError if there is nowhere to keep one.
void require_place_for(const FuzzRequest& work, const Challenge& challenge);
// Throws UserError.
void store_counterexample(const FuzzRequest& work, const Challenge& challenge,
                          const Hosting& hosting, Report& report);

}  // namespace golfjudge

#pragma once

// Cases of values in JSON. These throw UserError, with the place and the cause.

#include "judge/challenge/forms/sniffing.hpp"

namespace golfjudge {

// Objects or pairs, in one value or a line each.
Tests json_tests(Sniffed file);
// "train", "test" and any other list of cases, each with one grid in and one out.
Tests arc_tests(Value task);

}  // namespace golfjudge

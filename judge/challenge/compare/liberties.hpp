#pragma once

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// A table's challenge as it would be had its question made another choice, in each way that the
// liberty leaves open.
std::vector<Challenge> restated_by(Liberty::Kind liberty, const Challenge& challenge);

}  // namespace golfjudge

#pragma once

#include "judge/engine/jobs/fuzz.hpp"

namespace golfjudge {

// Why failing a generated input would prove nothing. Empty if those are known to be legal.
std::string doubt_of_inputs(const Challenge& challenge);

// Judges an entry on the challenge's table, if it has one, and then fuzzes it with nothing but the
// challenge's checker to go by. Throws UserError.
Report fuzz_alone(Session session, const Entry& entry, const FuzzPlan& plan);

}  // namespace golfjudge

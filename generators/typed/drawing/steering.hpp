#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// Changes a field that was just drawn, and is last in the scope, towards meeting its condition.
// Whether it now does, and is still of its type.
bool steer_to_condition(Datum& field, const Scope& scope, bool scales_sums, Random& random);

}  // namespace golfjudge::typed

#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// Why the spec does not allow this input, if it doesn't. The datum must have the spec's shape.
std::optional<std::string> objection_to(const Type& spec, const Datum& input, Scope scope = {});

}  // namespace golfjudge::typed

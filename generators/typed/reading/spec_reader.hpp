#pragma once

#include "generators/typed/type.hpp"

namespace golfjudge::typed {

// The record of a spec's fields. Throws SpecFault.
Type read_spec(std::string_view text);

}  // namespace golfjudge::typed

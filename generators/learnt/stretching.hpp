#pragma once

#include "generators/learnt/format.hpp"

namespace golfjudge::learnt {

// An input with each size at the format's greatest, filled with the samples' words over and over,
// or with rising ones where a rule needs them. It is far quicker to make than one from a spec.
std::string stretched_input(const Format& format, const Samples& samples);

}  // namespace golfjudge::learnt

#pragma once

#include "generators/learnt/format.hpp"
#include "generators/learnt/learn.hpp"

namespace golfjudge::learnt {

// The format as wide as the validator allows, and with only the rules that it insists on. It must
// accept each sample.
Format asked_format(const Format& as_seen, const Samples& samples, const IsValid& is_valid);

}  // namespace golfjudge::learnt

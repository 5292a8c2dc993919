#pragma once

#include "generators/learnt/format.hpp"

namespace golfjudge::learnt {

// With nobody to ask: the bounds go somewhat past the samples, and rules that may be chance go.
Format guessed_format(const Format& as_seen, const Samples& samples);

}  // namespace golfjudge::learnt

#pragma once

#include "generators/learnt/layout.hpp"

namespace golfjudge::learnt {

// The layout that describes all the samples most briefly. Throws UserError, which names the sample
// and the line that no layout fits.
Layout simplest_layout(const Samples& samples);

}  // namespace golfjudge::learnt

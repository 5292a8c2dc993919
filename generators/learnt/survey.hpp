#pragma once

#include "generators/learnt/format.hpp"

namespace golfjudge::learnt {

// The narrowest format that admits the samples: the values seen, and every rule that they keep.
// With `numbers_names`, a word that always repeats an earlier name becomes that name's number.
Format survey(Layout layout, Samples samples, bool numbers_names);

// Of a number, a text or each item of a list.
std::vector<std::string> texts_at(const Format& format, const Slot& slot, const Sighting& seen,
                                  const Samples& samples);

}  // namespace golfjudge::learnt

#pragma once

#include "judge/entry/entry.hpp"

namespace golfjudge {

// The other ways in which its author may have run it, likeliest first. Each has a note that says
// how.
std::vector<Entry> variants_of(const Entry& entry);

}  // namespace golfjudge

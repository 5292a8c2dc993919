#pragma once

// What a post says of its own score.

#include "judge/entry/entry.hpp"

namespace golfjudge {

// Adds to the score what is counted besides the code: flags, by the rule before 2018, and lines of
// the link's header that the claim pays for. `created` is the post's time, if that is known.
void add_counted_extras(Entry& entry, std::optional<std::int64_t> created);

// Absent without a claim, or without a score.
std::optional<bool> claim_agrees(const Entry& entry);
// Absent unless its post claims another score.
std::optional<std::string> claim_remark(const Entry& entry);

}  // namespace golfjudge

#pragma once

// Some tasks only change a value's form: splitting, joining, rounding. A comparison that frees the
// form would then pass an entry that does nothing.

#include "judge/challenge/tests/test_set.hpp"

namespace golfjudge {

// The field that would itself pass every case, though it is not every answer.
std::optional<std::size_t> field_that_passes(const Rules& rules, const Cases& cases);
// Refuses that field as an answer, where the expected one is something else.
Comparator refusing_echoes(Comparator comparator, std::size_t field);

}  // namespace golfjudge

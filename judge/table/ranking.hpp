#pragma once

// Which of the layouts that a block allows is likeliest.

#include "judge/table/draft.hpp"

namespace golfjudge::pasted {

// Puts the likeliest first. Unless they were asked for, those that may be chance are dropped.
void rank_drafts(Drafts& drafts, Lines region, bool are_asked_for);

}  // namespace golfjudge::pasted

#pragma once

#include "judge/engine/rank/rank.hpp"

namespace golfjudge {

// Fuzzes the entries that pass a table against their own majority. One that leaves it `differs`.
void cross_check(Session session, const RankPlan& plan, Leaderboard& board);

}  // namespace golfjudge

#pragma once

#include "judge/engine/jobs/vouching.hpp"
#include "judge/engine/rank/rank.hpp"

namespace golfjudge {

struct Passer {
  Proven proven;
  std::size_t place;  // among the leaderboard's entries
};

// Fuzzes the entries that pass a table against their own majority. One that leaves it `differs`.
void cross_check(Session session, const std::vector<Passer>& passers, const RankPlan& plan,
                 Leaderboard& board);

}  // namespace golfjudge

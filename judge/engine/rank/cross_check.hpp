#pragma once

#include "judge/engine/interpret/subject.hpp"
#include "judge/engine/rank/rank.hpp"

namespace golfjudge {

struct Contender {
  Report report;
  std::optional<Subject> subject;  // while it is kept running
};

// Fuzzes the entries that pass a table against their own majority. One that leaves it `differs`.
void cross_check(Session session, const RankPlan& plan, std::vector<Contender>& contenders,
                 Leaderboard& board);

}  // namespace golfjudge

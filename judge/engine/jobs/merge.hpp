#pragma once

#include "judge/engine/rank/rank.hpp"

namespace golfjudge {

// What one run would have given, from all of its shards in order. Throws UserError.
Report merge_reports(const std::vector<Report>& shards, bool goes_past_failures);
Leaderboard merge_leaderboards(const std::vector<Leaderboard>& shards);

}  // namespace golfjudge

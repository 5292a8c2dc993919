#include "judge/engine/jobs/merge.hpp"

#include "judge/engine/run/tally.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

// Where the shard met what ends a run, if it did. Before the first case, for a build that failed.
std::int64_t ending_index(const Report& shard) {
  if (shard.obstacle) return -1;
  return shard.is_open() ? unlimited : shard.deciding_case()->index;
}

FuzzSummary merge_fuzzing(const std::vector<Report>& shards, const FuzzSummary& base,
                          std::int64_t last_index) {
  Words features;
  for (const auto& [feature, count] : base.features) features.push_back(feature);
  std::map<std::int64_t, const CaseMark*> marks;
  for (const Report& shard : shards) {
    if (!shard.fuzzing) throw UserError("the shards are not all from 'fuzz'");
    for (const CaseMark& mark : shard.fuzzing->marks) marks[mark.index] = &mark;
  }
  Tally tally(features);
  for (const auto& [index, mark] : marks) {
    if (index <= last_index) tally.add(*mark);
  }
  FuzzSummary summary = tally.summary();
  summary.warm = base.warm;
  for (const Report& shard : shards) {
    const auto& own = shard.fuzzing->first_undecided;
    auto& first = summary.first_undecided;
    if (own && own->index <= last_index && (!first || own->index < first->index)) first = own;
  }
  return summary;
}

}  // namespace

Report merge_reports(const std::vector<Report>& shards, bool goes_past_failures) {
  Report merged = std::ranges::min(shards, {}, ending_index);
  const std::int64_t last_index = ending_index(merged);
  if (last_index < 0) return merged;
  const bool goes_on = goes_past_failures && merged.failure() != nullptr;
  merged.cases.clear();
  for (const Report& shard : shards) {
    for (const Doubt& doubt : shard.doubts) {
      if (doubt.scope == Scope::pass && !contains(merged.doubts, doubt))
        merged.doubts.push_back(doubt);
    }
    // One that a host's program has failed may have settled nothing.
    if (shard.cases.empty() && (!shard.fuzzing || shard.fuzzing->cases_run == 0)) continue;
    if (shard.found_options != merged.found_options) {
      throw UserError("the shards settled on different ways of calling, '" +
                      shell_join(merged.found_options) + "' and '" +
                      shell_join(shard.found_options) +
                      "'; run them again with the right one given");
    }
    for (const CaseResult& result : shard.cases) {
      if (goes_on || result.index <= last_index) merged.cases.push_back(result);
    }
  }
  std::ranges::sort(merged.cases, {}, &CaseResult::index);
  if (merged.fuzzing) merged.fuzzing = merge_fuzzing(shards, *merged.fuzzing, last_index);
  return merged;
}

Leaderboard merge_leaderboards(const std::vector<Leaderboard>& shards) {
  Leaderboard merged = shards.front();
  merged.entries.clear();
  for (const Leaderboard& shard : shards) {
    merged.entries.insert(merged.entries.end(), shard.entries.begin(), shard.entries.end());
  }
  merged.sort();
  return merged;
}

}  // namespace golfjudge

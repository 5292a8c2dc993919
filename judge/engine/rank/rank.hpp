#pragma once

#include "judge/challenge/inputs/chosen_inputs.hpp"
#include "judge/engine/rank/contestants.hpp"
#include "judge/engine/run/session.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

struct RankPlan {
  std::uint64_t seed = 0;  // shared, so that every entry meets the same cases
  std::optional<std::int64_t> fuzz_cases;
  EntryOptions options;
  Shard shard;  // of the entries
  InputChoice inputs;
};

struct Leaderboard {
  std::string challenge;
  std::string isolation;
  std::uint64_t seed = 0;
  std::int64_t fuzz_cases = 0;
  std::vector<Report> entries;  // accepted ones first, shortest first
  Words ignored;                // files that are not entries
  bool interrupted = false;
  std::string modelled_spec;
  Words notes;

  void sort();
  // From 1, and shared by equal scores. Absent unless the entry is scored, and accepted or only
  // differs.
  std::optional<int> place_of(const Report& entry, bool within_language) const;
};

// Judges and then fuzzes each: against the reference, or with only a table against each other.
// Whatever is wrong with one entry goes into its own report.
Leaderboard rank(Session session, const Contestants& contestants, const RankPlan& plan);

}  // namespace golfjudge

#pragma once

// What a front end may ask for. It is all plain data, and names files that are yet to be read.

#include <variant>

#include "judge/engine/fuzz.hpp"
#include "judge/engine/rank.hpp"

namespace golfjudge {

struct EntrySource {
  std::string place;  // a file or a link
  Words command;      // in place of that
  EntryOptions options;
};

struct JudgeRequest {
  EntrySource entry;
  std::optional<fs::path> tests;  // in place of the challenge's own
  std::optional<std::int64_t> fresh;
  std::optional<std::uint64_t> seed;  // of the fresh cases
  Words only;                         // the names of the cases to run; empty for all
  bool all = false;
  bool shrink = false;
};

struct FuzzRequest {
  EntrySource entry;
  FuzzPlan plan;
  std::optional<fs::path> save;  // a folder for the counterexample
  bool keep = false;             // adds it to the challenge's regressions or tests
  std::optional<EntrySource> against;
  InputChoice inputs;
};

struct RankRequest {
  fs::path entries;  // a folder or a thread
  RankPlan plan;
};

struct VerifyRequest {
  bool all = false;  // no case is left out after a failure
};

struct Request {
  std::optional<std::string> challenge;  // only fuzzing against another entry can do without
  std::variant<JudgeRequest, FuzzRequest, RankRequest, VerifyRequest> work;
  std::optional<std::string> isolation;  // a level to demand; else the strongest here
  int jobs = 1;
  Tiers tiers;
  Effort effort;
  bool allows_warm = true;
  std::optional<Shard> shard;
  ChallengeOptions challenge_options;
};

}  // namespace golfjudge

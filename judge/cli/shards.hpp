#pragma once

#include "judge/cli/arguments.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

extern const Option shard_option;

// What marks a report as one part of a run.
struct ShardLabel {
  Shard shard;
  std::string command;
  // A digest of all that decides the result, and of nothing that may differ between machines.
  std::string run;
  bool goes_past_failures = false;
};

// Both are absent without --shard. Throws UserError if the options would let the shards meet
// different cases.
std::optional<Shard> given_shard(const Arguments& arguments);
std::optional<ShardLabel> shard_label(const Arguments& arguments, const std::string& contents);

}  // namespace golfjudge

#pragma once

// Runs cases again, to tell a lucky pass from a right one.
//
// One server's cases share what its start drew: the seed of its hashes, and whatever was read from
// the clock. So the repeats are made in rounds, each with a server of its own.

#include "judge/engine/run/runner.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

// What an entry's result may depend on, besides its input.
struct Luck {
  bool chance = false;
  bool clock = false;
  bool order = false;  // of a set, or anything else that is drawn once for each start

  bool is_drawn_on() const { return chance || clock; }
};

// By the signs in its code.
Luck luck_in(const Entry& entry);

struct Repeats {
  std::int64_t runs = 0;          // of each case, besides its first
  std::int64_t rounds = 0;        // that those are divided among
  std::optional<double> seconds;  // after which no more are begun; absent if they were asked for
  bool spans_seconds = false;     // so that a seed taken from the clock changes
  bool are_reported = false;      // even if all pass
  bool are_for_order = false;     // and so needless if no order turns out to vary
};

// None for an ordinary entry, unless a number of runs is `asked`.
Repeats repeats_for(const Runner& runner, std::optional<std::int64_t> asked);

// Counts further runs of each case into its result, which becomes that of a failing run if there
// is one. Unless `finds_all`, only the first failure is looked into. Throws Stopped.
void run_again(const Runner& runner, const Calling& calling, const Repeats& repeats,
               const Cases& cases, const std::vector<CaseResult*>& results, bool finds_all,
               Report& report);

}  // namespace golfjudge

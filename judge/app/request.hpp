#pragma once

// What a front end may ask for. It is all plain data, and names files that are yet to be read
// unless it holds their text.

#include <variant>

#include "judge/engine/jobs/fuzz.hpp"
#include "judge/engine/rank/rank.hpp"
#include "judge/post/posted.hpp"

namespace golfjudge {

struct EntrySource {
  std::string place;  // a file or a link
  Words command;      // in place of that
  EntryOptions options;
  std::optional<std::string> bytes;  // of the file, if it has been read

  // These throw UserError. A pipe can be read only once, and an entry may be loaded more often.
  void read_once() {
    if (!bytes && command.empty() && !is_answer_link(place)) bytes = read_entry_file(place);
  }
  Entry load() const {
    return command.empty() ? load_entry(place, options, bytes) : command_entry(command, options);
  }
};

struct JudgeRequest {
  EntrySource entry;
  std::optional<fs::path> tests;  // in place of the challenge's own
  std::optional<std::int64_t> fresh;
  std::optional<std::uint64_t> seed;  // of the fresh cases
  Words only;                         // the names of the cases to run; empty for all
  bool all = false;
  bool shrink = false;
  std::optional<int> most_failures;  // as in JudgePlan
};

struct FuzzRequest {
  EntrySource entry;
  FuzzPlan plan;
  std::optional<fs::path> save;  // a folder for the counterexample
  bool keep = false;             // adds it to the challenge's regressions or tests
  std::optional<EntrySource> against;
  InputChoice inputs;
  bool seeks_slowest = false;
  bool replaces_pasted_cases = false;  // which may be unreadable; only the words around them count
};

struct RankRequest {
  fs::path entries;  // a folder or a thread
  RankPlan plan;
  std::optional<std::string> pasted;  // a thread, which `entries` then only names
};

struct AuditRequest {
  std::vector<EntrySource> right;  // by default, the challenge's own
  std::vector<fs::path> wrong;     // files, folders or threads; by default, the challenge's own
  EntryOptions options;            // what all those entries share: the limits
  InputChoice inputs;
  std::uint64_t seed = 0;
  std::size_t most_added = 20;
  bool keep = false;            // adds the new cases to the challenge
  std::optional<fs::path> out;  // for the old cases and the new
  bool minimizes = false;       // leaves needless old ones out of that
};

struct PostRequest {
  EntrySource entry;
  std::optional<std::string> site;     // "tio" or "ato"
  std::optional<std::string> earlier;  // a post in Markdown or HTML, whose scores are struck out
};

struct VerifyRequest {
  bool all = false;  // no case is left out after a failure
};

struct Request {
  std::optional<std::string> challenge;  // a post can do without, and so can a duel
  std::variant<JudgeRequest, FuzzRequest, RankRequest, VerifyRequest, PostRequest, AuditRequest>
      work;
  std::optional<std::string> isolation;  // a level to demand; else the strongest here
  int jobs = 1;
  Tiers tiers;
  Effort effort;
  bool allows_warm = true;
  bool trusts_options = false;  // of the challenge's own programs
  bool explains = false;        // reports then hold their interpretation
  std::optional<Shard> shard;
  ChallengeOptions challenge_options;
  std::optional<bool> sanitizes;  // by default, only fuzzing under a contest's rules does
};

}  // namespace golfjudge

#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "judge/base/pool.hpp"
#include "judge/calling/function_result.hpp"
#include "judge/execute/executor.hpp"

namespace golfjudge {

// Where a challenge's own programs run.
struct Hosting {
  std::function<Isolation()> isolation;  // asked only if there are such programs
  // Ends the runs under way. Later ones are the winding up, and are let finish.
  std::stop_token stop;
  bool trusts_options = false;  // else the folder may be a stranger's
};

struct HelperCall {
  // "{folder}" in its arguments stands for a folder that holds `files`, and that the helper may
  // write to.
  Invocation invocation;
  std::map<std::string, std::string> files;
  std::string message_file;  // if the helper writes this there, it is added to its stderr
  // The exit codes that need no cold run to confirm them.
  std::vector<int> routine_codes{0};
  std::optional<double> seconds;
  // Nobody is blamed for a failure, so once cold runs have borne out a few it needs none either.
  bool may_fail = false;
};

// These throw UserError, also if untrusted options reach out of the folder.
void require_within(const fs::path& folder, const fs::path& path, const Hosting& hosting);
Entry hosts_entry(const fs::path& file, const fs::path& folder, const Hosting& hosting);
// It may import the files beside it, and those at the top of `challenge_folder`.
Entry helper_entry(const fs::path& file, const fs::path& challenge_folder, const Hosting& hosting);
constexpr Limits helper_limits(double seconds) {
  return {seconds, 2048 * mebibyte, 256 * mebibyte};
}

// One of a host's programs: isolated, built when first needed, and warm where that gives the same
// results. Safe to share between threads.
class HelperProgram {
 public:
  // It sees no more than it would if it were judged, unless it has a `role` in a hosted challenge,
  // such as "checker". It is then called by that, and gets the files of each call.
  HelperProgram(Entry entry, Limits limits, Isolation isolation, Words secrets,
                std::stop_token stop, const std::string& role = "");

  bool compiles();
  bool takes_functions() { return compiles() && program_->takes_functions(); }
  // Says that these runs are to come.
  void expect(const Batch& batch);
  // However it ends. Throws JudgeError if it can't be built.
  Captured try_run(const HelperCall& call);
  // Throws JudgeError, naming the helper, unless it exited by itself.
  Captured run(const HelperCall& call);
  // Its output. Also throws unless it exited with 0.
  std::string output_of(const HelperCall& call);
  // Whether its language's runtime ended it, which an exit code alone can't tell.
  bool crashed(const RunFacts& facts) const;
  [[noreturn]] void blame(const std::string& fault, const RunFacts& facts = {}) const;
  const std::string& title() const { return title_; }
  const Entry& entry() const { return entry_; }
  const Limits& limits() const { return limits_; }
  // Empty if it seems to be a plain program, which one that `is_silent` does not.
  std::vector<Signature> functions(bool is_silent = false);

 private:
  // Throws JudgeError if it can't be built.
  void build();
  fs::path folder_of(int lane);

  std::string title_;
  Entry entry_;
  Limits limits_;
  Isolation isolation_;
  Words secrets_;
  std::stop_token stop_;
  bool gets_files_ = false;
  std::mutex guard_;
  std::optional<Program> program_;
  std::deque<TemporaryFolder> folders_;  // by lane
  int lane_count_ = 0;
  Pool<int> lanes_{[this] {
    const std::lock_guard lock(guard_);
    if (gets_files_) folders_.emplace_back();
    return std::make_unique<int>(lane_count_++);
  }};
  std::unique_ptr<Executor> executor_;
  std::optional<std::string> first_output_;
  int runs_unproven_ = 0;
  std::atomic<bool> warm_is_proven_ = false;
  std::atomic<std::int64_t> runs_ = 0;
  std::atomic<int> confirmed_failures_ = 0;
};

// The last line that a helper wrote, or `otherwise`.
std::string last_words(std::string_view said, const std::string& otherwise);

}  // namespace golfjudge

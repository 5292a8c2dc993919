#pragma once

#include <atomic>
#include <chrono>

#include "judge/engine/jobs/fuzz.hpp"
#include "judge/engine/run/tally.hpp"
#include "judge/engine/search/exploration.hpp"

namespace golfjudge {

// Passing fewer cases than this, for want of time, shows nothing.
constexpr std::int64_t fewest_that_show = 20;

// Runs an entry on generated cases until one fails: those of a guided search where the generator
// can edit, and else those of its stream.
class Hunt {
 public:
  struct Tried {
    Proposal proposal;
    CaseResult result;
    CaseMark mark;
    Signals signals;
    bool cold_disagrees = false;
    bool was_slow = false;
    bool is_for_sanitizer = false;
    bool may_loop = false;                 // it is small, and ran out of a shortened time
    std::optional<Counterexample> shrunk;  // if it proved to
  };

  Hunt(const Runner& runner, const Calling& calling, const FuzzPlan& plan);

  // Throws Stopped, and what was found by then stands.
  void run();

  FuzzSummary summary() const;
  bool ran_out_early() const;
  Words notes() const;

  // Asks for some of the cases that pass to be kept, spread evenly over the hunt.
  void keep_passes() { passes_apart_ = 1; }
  std::vector<Tried> kept_passes;

  std::optional<Tried> last;  // the case that ended it, or the most believable that failed

 private:
  using Clock = std::chrono::steady_clock;
  // The case for a turn, or nothing past the last.
  using Source = std::function<std::optional<Proposal>(std::int64_t turn)>;
  struct Gap {
    std::int64_t count = 0;
    std::string first;
  };

  void explore();
  bool has_time_for_full_size() const;
  void share_time_with_full_size(std::vector<Proposal>& round);
  void sanitize_put_off();
  void run_cases(const Source& source);
  void foresee(const Source& source, const Turn& first, std::int64_t count);
  Tried try_case(Proposal proposal, std::int64_t own_index, const Turn& turn);
  void settle_loop(Tried& tried);
  bool take(Tried&& tried);
  void keep_pass(const Tried& tried);
  double fraction_done(std::int64_t index) const { return plan_.fraction_done(index, started_); }
  std::int64_t index_of(std::int64_t turn) const;
  bool is_over(std::int64_t turn) const { return fraction_done(index_of(turn)) >= 1; }

  const Runner& runner_;
  const Calling& calling_;
  const FuzzPlan& plan_;
  std::optional<Exploration> exploration_;
  const bool was_trusted_;
  // The time is for cases, and the first may wait for a host's programs to be built.
  std::atomic<Clock::time_point> started_ = Clock::time_point::max();
  std::atomic<Clock::duration> full_size_time_{};
  std::vector<Proposal> full_size_waiting_;
  Tally tally_;
  std::vector<std::map<std::int64_t, Proposal>> foreseen_;  // by lane, and then by turn
  std::atomic<std::int64_t> latest_stride_ = 1;
  // Until a small case proves to be merely slow. A referee's runs can't share a lane.
  std::atomic<bool> suspects_loops_ = !runner_.session().challenge.referee;
  // Most bugs show before a sanitized build would be ready, so by default its first cases wait.
  std::optional<std::vector<Tried>> put_off_;
  std::vector<CaseMark> marks_;
  std::int64_t taken_ = 0;
  std::int64_t excused_ = 0;
  std::int64_t passes_apart_ = 0;
  bool has_run_dry_ = false;
  bool has_covered_all_ = false;
  std::map<std::string, Gap, std::less<>> gaps_;  // by the kind of judgement
  std::optional<CaseResult> first_undecided_;
};

}  // namespace golfjudge

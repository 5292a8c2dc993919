#pragma once

// Tries guesses on the examples. The work is counted in calls and taken in order, so what is found
// depends neither on the machine's speed nor on the number of jobs.
//
// A first pass drops each guess at its first failure, and is all that a right entry needs. Only if
// nothing fits does a second pass count the promising guesses on every example.
//
// An endless entry is endless in most ways of calling it. So once one guess has run out of time the
// rest get only a glance. The likeliest, and the same in another order, get the whole limit; any
// other must earn it.

#include <set>

#include "judge/calling/attempt.hpp"

namespace golfjudge {

// How one way of calling did on the examples that it was tried on.
struct Fit {
  Calling calling;
  Care care = Care::hurried;
  std::size_t calls = 0;
  std::size_t tried = 0;   // examples
  std::size_t passes = 0;  // not counting echoes, which prove nothing
  std::size_t failures = 0;
  std::size_t timeouts = 0;
  std::size_t memory_overruns = 0;  // each is about as slow as a timeout
  std::size_t slow_runs = 0;        // that ended in time, but only as late as a timeout would
  double lost_seconds = 0;          // in the failures that took long
  std::size_t crashes = 0;          // with the misfits
  std::size_t misfits = 0;
  std::size_t answers = 0;
  bool ran = false;                     // some attempt was neither a misfit nor too slow
  std::set<std::string> right_answers;  // up to two, as one may be luck
  std::set<std::string> all_answers;    // likewise
  std::size_t failed_example = 0;
  std::string failed_name;
  Attempt first_failure;

  bool fits_most = false;  // it was tried on every example, and fails as few as a bug would

  bool is_whole() const { return failures == 0 && passes > 0; }
  bool varies() const { return all_answers.size() > 1; }
  bool is_constant() const { return answers > 1 && !varies(); }
  // An answer that never changes is right only by luck.
  std::size_t earned_passes() const { return is_constant() ? 0 : passes; }
  bool has_overrun() const { return timeouts + memory_overruns > 0; }
  // So many passes are not luck, and a rival needs more. 0 if they may be.
  std::size_t convincing_passes() const { return right_answers.size() > 1 ? earned_passes() : 0; }
  // It gets so much right that the tests were read, and it is called, as they should be.
  bool is_borne_out() const { return fits_most && convincing_passes() > 0; }
  bool is_silent() const { return answers == 0 && crashes == 0 && timeouts == 0; }
  bool is_better_than(const Fit& other) const;
};

struct Findings {
  std::vector<Fit> fitting;            // these pass every example; likeliest first
  std::size_t tried_before_a_fit = 0;  // or all that were tried
  std::optional<Fit> nearest;          // if none does, and there were guesses
  bool some_were_untried = false;      // the budget ran out
  bool ran_out_of_time = false;        // for those, as its failures were slow
  std::string errors;                  // of the first few guesses
};

class Search {
 public:
  Search(Trier& trier, int jobs) : trier_(trier), jobs_(jobs) {}

  // Up to its first failure.
  Fit probe(const Calling& calling, Care care, const Turn& turn = {}) const;
  // On every example, unless it is plainly hopeless.
  Fit count(const Calling& calling, Care care, const Turn& turn = {}) const;

  // Says that a likelier way than any guess has run out of the whole limit.
  void note_overrun(const Fit& fit) { overrun_ = fit; }
  // The first pass, and then, if that found nothing to fit, the second.
  Findings sift(Callings guesses);
  // The same as `count`, but it gives up once that can no longer fit most examples.
  Fit weigh(const Calling& calling, Care care, const Turn& turn = {}) const;
  // After the first pass: the likeliest guess that fits most, before any that fits all.
  std::optional<Fit> plainer_fit(const Findings& findings) const;
  const std::vector<Fit>& tried() const { return tried_; }

  // Repeats the first few that said nothing in a fresh interpreter, where they may say more.
  void confirm_silence();
  // It looks only for a guess that has over `to_beat` passes.
  void add_nearest(Findings& findings, std::size_t to_beat = 0);

 private:
  // With `to_beat` it goes on past a failure, while it can still have more passes than that.
  Fit try_examples(const Calling& calling, Care care, std::optional<std::size_t> to_beat,
                   const Turn& turn) const;
  std::size_t failures_of_a_bug() const;
  bool fits_most(const Fit& fit) const;
  std::vector<std::size_t> promising_guesses() const;
  std::int64_t price_of(const Fit& fit) const;
  Fit tried_from_shortest(const Fit& slow);
  std::optional<Fit> followed_up(Fit again, const Fit& first);
  void retry_slow_guesses(Findings& findings);
  // Until `take` gives false.
  void for_each(std::size_t from, std::size_t to,
                const std::function<Fit(std::size_t, const Turn&)>& work,
                const std::function<bool(Fit&&)>& take) const;

  Trier& trier_;
  int jobs_;
  std::size_t first_example_ = 0;
  std::optional<Fit> overrun_;  // the latest way to run out of the whole limit
  std::vector<Fit> tried_;      // in the order of the guesses
};

}  // namespace golfjudge

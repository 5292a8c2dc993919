#pragma once

#include <list>
#include <mutex>
#include <span>
#include <unordered_map>

#include "judge/audit/mutants/mutant_builds.hpp"
#include "judge/engine/run/runner.hpp"

namespace golfjudge {

enum class Until { first_failure, last_case };

struct MutantFailure {
  std::size_t index = 0;  // among the cases that were given
  Verdict verdict = Verdict::wrong_answer;
};

struct MutantResults {
  std::vector<MutantFailure> failures;  // in the order of the cases
  // Nothing is known of the cases after these. A mutant that keeps passing a limit is given up.
  std::size_t tried = 0;
};

// Runs the mutants of one entry, warm and in batches. Any number of threads may use it.
//
// A mutant has only a multiple of the entry's own time on a case, so its `time_limit` means "far
// slower", and perhaps not "too slow". An undecided case is no failure. All here throw Stopped.
class MutantBench {
 public:
  // `entry` is as it was run, and passes `samples` under `calling`. A few are enough, but give one
  // at least: they show which mutants can't be parsed, and whether a shared build is sound.
  MutantBench(Session session, Entry entry, Calling calling, std::vector<Mutant> mutants,
              const Cases& samples);
  ~MutantBench();

  // Those that parse and compile. A mutant is named by its place here.
  const std::vector<Mutant>& mutants() const { return mutants_; }
  // How many sources a compiler was given for them.
  std::size_t builds() const { return builds_; }

  // `session` judges these cases, where they are of another challenge than the samples.
  MutantResults run(std::size_t mutant, std::span<const Case> cases, Until until,
                    const Session* session = nullptr);
  // The same for each of several, on the session's jobs.
  std::vector<MutantResults> run_each(const std::vector<std::size_t>& mutants,
                                      std::span<const Case> cases, Until until,
                                      const Session* session = nullptr);
  // For a failure that is to be reported: a cold run with more time, and all its evidence.
  CaseResult confirm(std::size_t mutant, const Case& test, const Session* session = nullptr);

 private:
  struct Seat;
  class Sitting;

  void time_first_run(const Case& sample);
  bool is_unparsed(Seat& seat, const Case& sample);
  MutantResults run_on(Seat& seat, std::span<const Case> cases, Until until,
                       const Session& session);
  Verdict verdict_on(Sitting& sitting, const Case& test, const Session& session);
  std::optional<double> known_seconds_on(const Case& test);
  double own_seconds_on(const Case& test, const Session& session);
  std::shared_ptr<Executor> executor_of(Seat& seat);

  const Session session_;
  const Entry entry_;
  const Calling calling_;
  std::vector<Mutant> mutants_;
  std::size_t builds_ = 0;
  double least_seconds_ = 0;
  std::unique_ptr<Seat> original_;
  std::vector<std::unique_ptr<Seat>> seats_;
  std::mutex guard_;                                     // of what follows, and of their executors
  std::list<Seat*> running_;                             // the most recently used comes first
  std::unordered_map<std::size_t, double> own_seconds_;  // by the hash of an input
};

}  // namespace golfjudge

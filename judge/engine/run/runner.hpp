#pragma once

#include "judge/calling/attempt.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/engine/run/session.hpp"
#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

// The kind of judgement of a case on which a sanitizer has reported. Only a sanitized run fails in
// the same way.
constexpr std::string_view sanitizer_report = "sanitizer";

class Sanitizer;

// Whether its case has no right answer to compare with.
inline bool lacks_answer(const Judgement& judgement) {
  return judgement.kind == unanswered || judgement.kind == refused || judgement.kind == outgrown;
}

struct RunMode {
  Purpose purpose = Purpose::verdict;
  std::optional<double> seconds;  // a shorter time limit, for a quick try
  bool is_sample = false;
  bool is_winding_up = false;  // it runs although a stop was asked for
  Recall recall = Recall::never;
  bool is_sanitized = false;  // it also runs under the sanitizers, if the entry has those
};

// Runs one entry on cases and judges each. Different lanes may be used at once.
class Runner {
 public:
  Runner(const Session& session, const Entry& entry, Executor& executor,
         Sanitizer* sanitizer = nullptr, const Program* program = nullptr);

  const Session& session() const { return session_; }
  const Entry& entry() const { return entry_; }
  Executor& executor() const { return executor_; }
  const Limits& limits() const { return rules_.limits; }
  bool takes_functions() const {
    return entry_.language != nullptr && entry_.language->function && executor_.takes_functions();
  }
  double start_seconds() const {
    return entry_.language != nullptr ? entry_.language->start_seconds : 0;
  }
  double start_allowance() const {
    return entry_.language != nullptr ? entry_.language->start_allowance() : 0;
  }
  bool runs_warm(const Calling& calling) const {
    return !session_.challenge.terms.endless && executor_.runs_warm(outline_of(calling));
  }
  // One that shares no server and no recalled run with this one. Null if it has no program.
  std::unique_ptr<Executor> new_executor() const;
  // The same, from `make_order_watcher`. Null too if its language has no such server.
  std::unique_ptr<Executor> new_order_watcher() const;
  // Whether the generated case of that index is to be sanitized: all early ones, then ever fewer.
  bool samples_for_sanitizer(std::int64_t index) const;
  // Begins that build beside other work, where there is a job to spare.
  void prepare_sanitizer() const;

  std::unique_ptr<Checker> checker_for(const Case& test, const Calling& calling) const;

  CaseResult run(const Case& test, const Calling& calling, RunMode mode = {},
                 const Turn& turn = {}) const;
  // Starts a server beside other work, where there is a job to spare. Ending the thread gives it
  // up.
  std::jthread warm_up(bool as_function) const;
  // Says that sweeps of these inputs are to come, so that they can be run together.
  // Gives those that have an answer, as far as that is known.
  std::vector<InputPtr> expect(std::vector<InputPtr> inputs, const Calling& calling,
                               const Turn& turn, Recall recall = Recall::never) const;
  // The same run, as the search for a calling sees it.
  Attempt attempt(const Case& test, const Calling& calling, RunMode mode, const Turn& turn) const;
  // Adds what is too dear to work out for every case: the input, its drawing and its answer.
  void complete_evidence(CaseResult& result, const Input& input, const Calling& calling) const;
  // No warm run can be trusted once one has differed from a cold one, so work during which that
  // happened is done again.
  auto distrusting_warm_runs(const auto& work) const {
    const bool was_trusted = !executor_.has_disagreed();
    auto result = work();
    if (was_trusted && executor_.has_disagreed() && !session_.stop.stop_requested())
      result = work();
    return result;
  }

  // Whatever it prints, unjudged.
  Captured capture(Invocation invocation, RunMode mode) const;
  // What the function wrapper does with these lines.
  Captured ask_wrapper(std::string lines, RunMode mode) const;

 private:
  class CaseListener;

  // With no answer to compare with, a legal input can still show a crash or a limit.
  CaseResult run_unanswered(const Case& test, const Calling& calling, RunMode mode,
                            const Turn& turn, const NoAnswer& none) const;
  Job job_for(Invocation invocation, RunMode mode, const Turn& turn) const;
  void sanitize(const Job& job, const RunFacts& facts, RunMode mode, CaseResult& result) const;

  const Session& session_;
  const Entry& entry_;
  Executor& executor_;
  Sanitizer* sanitizer_;
  const Program* program_;
  JudgingRules rules_;
  bool draws_on_luck_;
};

}  // namespace golfjudge

#pragma once

#include <functional>
#include <memory>

#include "judge/calling/calling.hpp"
#include "judge/entry/program.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/check.hpp"

namespace golfjudge {

// What a run is for, which is all that its caller says about cold and warm.
enum class Purpose {
  verdict,  // it will be reported, so nothing may differ from a user's own run
  sweep,    // one of many, of which only a surprising one will be reported
  probe,    // its caller confirms whatever it keeps
};

// Which earlier run of the same job may stand for this one. Only jobs that allow some are kept.
enum class Recall {
  never,
  unjudged,  // one that no such job has had, so that a repeated case is really run again
  any,
};

// What a referee is told of a case.
struct Briefing {
  std::string input;
  std::string answer;
  Words arguments;
};

struct Job {
  Invocation invocation;
  Limits limits;
  Purpose purpose = Purpose::verdict;
  bool is_sample = false;  // a sweep that is to be checked even if it is no surprise
  int lane = 0;            // no two jobs have the same lane at once
  std::stop_token stop;
  std::function<bool()> is_unwanted;  // may be empty
  Recall recall = Recall::never;
  Briefing briefing;            // only for an executor with a referee
  bool may_run_beside = false;  // there are jobs to spare for another run at the same time
};

// Which of a long series of sweeps are samples: most at the start, where a difference is likeliest.
bool is_sampled(std::int64_t index);

// What a listener made of one run.
struct Finding {
  enum class Repeat { never, if_sampled, always };

  Repeat repeat = Repeat::if_sampled;  // whether a sweep's result needs confirming
  std::string signature;               // two runs agree if theirs are equal
  bool is_late = false;                // it ran out of time; set by `end_run`
};

// Follows a job. A job may be run twice, and then it is the last run that counts.
class Listener {
 public:
  virtual ~Listener() = default;
  // Before each run.
  virtual void reset() = 0;
  // For work that can overlap with the run.
  virtual void started() {}
  virtual void hear(std::string_view output) = 0;
  // Ends the run early, as if it had exited.
  virtual bool has_heard_enough() const { return false; }
  // A referee has judged the run, so what was heard is only a record of it.
  virtual void accept_ruling(const Check& /*ruling*/) {}
  virtual Finding end(const RunFacts& facts) = 0;
};

// Runs one program. Different lanes may be used at once.
class Executor {
 public:
  virtual ~Executor() = default;
  // False if the entry has no wrapper to be called through.
  virtual bool takes_functions() const { return true; }
  // Absent if this executor turns out unable to run the job. Throws Stopped.
  virtual std::optional<Finding> run(const Job& job, Listener& listener) = 0;
  // Starts the server that this job would need, if it has one, and runs nothing. Throws Stopped.
  virtual void warm_up(const Job& /*job*/) {}
  // Says that these sweeps, under that job's limits, are to come. They may be run now, all
  // together.
  virtual void expect(const Batch& /*batch*/, const Job& /*job*/) {}
  // Whether a sweep or a probe like this one would be spared the interpreter's start.
  virtual bool runs_warm(const Invocation& /*invocation*/) { return false; }
  // Whether a warm run and a cold one have differed. No earlier warm run can then be trusted.
  virtual bool has_disagreed() const { return false; }
  // For a caller that has found such a difference itself.
  virtual void note_disagreement() {}
};

// The one place that chooses. Its executors run every job, and need `program` to outlive them.
// `sandbox_of` gives a lane's sandbox, where that is not the program's own.
std::unique_ptr<Executor> make_executor(const Program& program, bool allows_warm,
                                        const std::function<Sandbox(int lane)>& sandbox_of = {});

// The same, but it never turns to an optimised build.
std::unique_ptr<Executor> executor_of_one_build(
    const Program& program, bool allows_warm,
    const std::function<Sandbox(int lane)>& sandbox_of = {});

// Its server follows the language's `order_watch`. So for as long as `runs_warm` holds, no warm run
// has depended on an order that a start draws.
std::unique_ptr<Executor> make_order_watcher(const Program& program);

// How an executor tells a listener that a run has ended.
Finding end_run(const RunFacts& facts, Listener& listener);
// Tells a listener of a run that is already over.
Finding replay(std::string_view output, const RunFacts& facts, Listener& listener);

// Keeps a run whole.
class Recorder : public Listener {
 public:
  void reset() override { output.clear(); }
  void hear(std::string_view chunk) override { output += chunk; }
  Finding end(const RunFacts& ended) override;

  std::string output;
  RunFacts facts;
};

}  // namespace golfjudge

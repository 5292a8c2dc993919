#include "judge/audit/mutants/mutant_bench.hpp"

#include <algorithm>

#include "judge/base/in_parallel.hpp"
#include "judge/execute/forwarding.hpp"

namespace golfjudge {
namespace {

constexpr double times_the_originals = 10;
constexpr double shortest_mutant_limit = 0.04;

// A server's run is timed by the clock alone, so an endless one would use up the idle time too.
class WithNoIdleTime final : public Forwarding {
 public:
  using Forwarding::Forwarding;

  void expect(const Batch& batch, const Job& job) override { inner_->expect(batch, hurried(job)); }
  std::optional<Finding> run(const Job& job, Listener& listener) override {
    const bool is_warm = job.purpose == Purpose::probe && inner_->runs_warm(job.invocation);
    return inner_->run(is_warm && job.limits.idle_seconds > 0 ? hurried(job) : job, listener);
  }

 private:
  static Job hurried(Job job) {
    job.limits.idle_seconds = 0;
    return job;
  }
};

std::size_t hash_of_case(const Case& test) { return std::hash<std::string>()(test.input->text()); }

}  // namespace

struct MutantBench::Seat {
  MutantBuild build;
  std::shared_ptr<Executor> executor;  // null while it has no processes
  std::mutex in_use;
};

// One thread's use of a seat.
class MutantBench::Sitting {
 public:
  Sitting(MutantBench& bench, Seat& seat, const Session& session)
      : lock_(seat.in_use),
        calling_(bench.calling_),
        executor_(bench.executor_of(seat)),
        runner_(session, bench.entry_, *executor_) {}

  const Runner& runner() const { return runner_; }
  bool is_warm() const { return runner_.runs_warm(calling_); }

  // Not through the runner, which would ask again for answers that are known by now.
  void expect(std::span<const Case> cases, double seconds) {
    std::vector<InputPtr> inputs;
    for (const Case& test : cases) inputs.push_back(test.input);
    const Batch batch = batch_of(calling_, inputs, runner_.entry().language);
    if (batch.inputs.size() < 2) return;
    start_server();
    Job job = plain_job();
    job.limits.seconds = seconds;
    executor_->expect(batch, job);
    may_need_start_ = true;
  }

  CaseResult probe(const Case& test, std::optional<double> seconds) {
    start_server();
    CaseResult result = runner_.run(test, calling_, {Purpose::probe, seconds});
    may_need_start_ = is_limit(result.verdict());
    return result;
  }

 private:
  Job plain_job() const {
    return {.invocation = outline_of(calling_),
            .limits = runner_.limits(),
            .purpose = Purpose::probe,
            .stop = runner_.session().stop};
  }

  // A server ends with a run that passes a limit, and a short limit is too short for its start.
  void start_server() {
    if (std::exchange(may_need_start_, false) && is_warm()) executor_->warm_up(plain_job());
  }

  const std::lock_guard<std::mutex> lock_;
  const Calling& calling_;
  const std::shared_ptr<Executor> executor_;
  const Runner runner_;
  bool may_need_start_ = true;
};

MutantBench::MutantBench(Session session, Entry entry, Calling calling, std::vector<Mutant> mutants,
                         const Cases& samples)
    : session_(std::move(session)),
      entry_(std::move(entry)),
      calling_(std::move(calling)),
      least_seconds_(shortest_mutant_limit),
      original_(std::make_unique<Seat>()) {
  if (mutants.empty()) return;
  original_->build.program =
      std::make_shared<Program>(entry_, session_.isolation, session_.all_secrets(), session_.stop);
  if (original_->build.program->failure()) return;
  if (!samples.empty()) time_first_run(samples.front());

  MutantBuilds built = build_mutants(session_, entry_, mutants, [&](const Program& shared) {
    constexpr std::size_t most_checked = 20;
    const auto executor = executor_for(session_.challenge, shared, false);
    const Runner runner(session_, entry_, *executor);
    const auto checked = std::span(samples).first(std::min(samples.size(), most_checked));
    return std::ranges::none_of(checked, [&](const Case& test) {
      return is_rejection(runner.run(test, calling_).verdict());
    });
  });
  builds_ = built.compiled;

  std::vector<char> is_kept(mutants.size());
  for (MutantBuild& build : built.each)
    seats_.emplace_back(std::make_unique<Seat>())->build = std::move(build);
  in_parallel_for(seats_.size(), session_.jobs, [&](std::size_t at) {
    Seat& seat = *seats_[at];
    const bool is_sound = seat.build.program && (samples.empty() || !is_unparsed(seat, samples[0]));
    is_kept[at] = static_cast<char>(is_sound);
  });
  for (std::size_t at = 0; at < mutants.size(); ++at) {
    if (is_kept[at] != 0) {
      mutants_.push_back(std::move(mutants[at]));
    } else {
      running_.remove(seats_[at].get());
      seats_[at].reset();
    }
  }
  std::erase(seats_, nullptr);
}

MutantBench::~MutantBench() {
  in_parallel_for(seats_.size(), session_.jobs, [&](std::size_t at) { seats_[at].reset(); });
}

// A server's first run is its slowest, and every mutant has one.
void MutantBench::time_first_run(const Case& sample) {
  const double first = Sitting(*this, *original_, session_).probe(sample, {}).usage.wall_ms / 1e3;
  least_seconds_ += 2 * first;
}

// Asking costs a start, so it is asked only of one that crashes, and has no server that took it.
bool MutantBench::is_unparsed(Seat& seat, const Case& sample) {
  if (entry_.language->check.empty()) return false;
  Sitting sitting(*this, seat, session_);
  const Verdict verdict = sitting.probe(sample, least_seconds_).verdict();
  return verdict != Verdict::accepted && verdict != Verdict::wrong_answer && !sitting.is_warm() &&
         !seat.build.program->has_valid_syntax(session_.stop);
}

// Servers are kept for the next use, but only so many, since each holds memory.
std::shared_ptr<Executor> MutantBench::executor_of(Seat& seat) {
  constexpr std::size_t most_light_servers = 48;
  constexpr std::size_t most_heavy_servers = 12;
  const Language& language = *entry_.language;
  const bool is_heavy = language.start_seconds > 0 || language.contest_overhead_mib > 0;
  const Program& program = *seat.build.program;
  std::shared_ptr<Executor> retired;
  const std::lock_guard lock(guard_);
  if (!seat.executor && session_.challenge.referee) {
    seat.executor = executor_for(session_.challenge, program, false);
  } else if (!seat.executor) {
    // With its sandbox named, a late run gets no second, optimised build.
    seat.executor = std::make_shared<WithNoIdleTime>(make_executor(
        program, session_.allows_warm, [&program](int /*lane*/) { return program.sandbox(); }));
  }
  running_.remove(&seat);
  running_.push_front(&seat);
  if (running_.size() > (is_heavy ? most_heavy_servers : most_light_servers)) {
    retired = std::move(running_.back()->executor);
    running_.pop_back();
  }
  return seat.executor;
}

std::optional<double> MutantBench::known_seconds_on(const Case& test) {
  const std::size_t hash = hash_of_case(test);
  const std::lock_guard lock(guard_);
  const auto known = own_seconds_.find(hash);
  return known != own_seconds_.end() ? std::optional(known->second) : std::nullopt;
}

double MutantBench::own_seconds_on(const Case& test, const Session& session) {
  Sitting sitting(*this, *original_, session);
  if (const auto known = known_seconds_on(test)) return *known;
  const Usage usage = sitting.probe(test, {}).usage;
  const double seconds =
      (sitting.is_warm() || usage.cpu_ms == 0 ? usage.wall_ms : usage.cpu_ms) / 1e3;
  const std::lock_guard lock(guard_);
  return own_seconds_[hash_of_case(test)] = seconds;
}

// The entry itself is timed only on the cases where a mutant is late.
Verdict MutantBench::verdict_on(Sitting& sitting, const Case& test, const Session& session) {
  constexpr double seconds_for_a_start = 0.15;
  const auto limit_for = [&](double own_seconds) {
    const bool has_lost_server =
        !sitting.is_warm() && sitting.runner().entry().language->compile.empty();
    const double start = seconds_for_a_start + sitting.runner().start_allowance();
    return least_seconds_ + times_the_originals * own_seconds + (has_lost_server ? start : 0);
  };
  const double limit = limit_for(known_seconds_on(test).value_or(0));
  const Verdict verdict = sitting.probe(test, limit).verdict();
  if (verdict != Verdict::time_limit) return verdict;
  const double fair_limit = limit_for(own_seconds_on(test, session));
  return fair_limit < 2 * limit ? verdict : sitting.probe(test, fair_limit).verdict();
}

MutantResults MutantBench::run_on(Seat& seat, std::span<const Case> cases, Until until,
                                  const Session& session) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t smallest_batch = 8;
  constexpr std::size_t largest_batch = 256;
  constexpr int most_limits_passed = 3;
  Sitting sitting(*this, seat, session);
  MutantResults results;
  int limits_passed = 0;
  for (std::size_t size = smallest_batch; results.tried < cases.size();) {
    const auto batch = cases.subspan(results.tried, std::min(size, cases.size() - results.tried));
    const auto started = Clock::now();
    // A batch that holds an endless call is lost whole.
    if (limits_passed == 0) sitting.expect(batch, 2 * least_seconds_);
    const bool was_quick =
        Clock::now() - started < std::chrono::duration<double>(least_seconds_ / 2);
    size = was_quick ? std::min(2 * size, largest_batch) : std::max(size / 2, smallest_batch);
    for (const Case& test : batch) {
      const Verdict verdict = verdict_on(sitting, test, session);
      const std::size_t index = results.tried++;
      if (!is_rejection(verdict)) continue;
      results.failures.push_back({index, verdict});
      if (is_limit(verdict)) ++limits_passed;
      if (until == Until::first_failure || limits_passed == most_limits_passed) return results;
    }
  }
  return results;
}

MutantResults MutantBench::run(std::size_t mutant, std::span<const Case> cases, Until until,
                               const Session* session) {
  return run_on(*seats_.at(mutant), cases, until, session != nullptr ? *session : session_);
}

std::vector<MutantResults> MutantBench::run_each(const std::vector<std::size_t>& mutants,
                                                 std::span<const Case> cases, Until until,
                                                 const Session* session) {
  std::vector<MutantResults> results(mutants.size());
  in_parallel_for(mutants.size(), session_.jobs,
                  [&](std::size_t at) { results[at] = run(mutants[at], cases, until, session); });
  return results;
}

CaseResult MutantBench::confirm(std::size_t mutant, const Case& test, const Session* session) {
  constexpr double least_to_confirm = 0.4;
  const Session& judging = session != nullptr ? *session : session_;
  const double own_seconds = own_seconds_on(test, judging);
  const Sitting sitting(*this, *seats_.at(mutant), judging);
  const Runner& runner = sitting.runner();
  const double seconds = least_to_confirm + runner.start_allowance() +
                         3 * (least_seconds_ + times_the_originals * own_seconds);
  CaseResult result = runner.run(test, calling_, {Purpose::verdict, seconds});
  runner.complete_evidence(result, *test.input, calling_);
  return result;
}

}  // namespace golfjudge

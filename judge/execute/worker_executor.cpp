#include "judge/execute/worker_executor.hpp"

#include "judge/process/warm_protocol.hpp"

namespace golfjudge {

WorkerExecutor::WorkerExecutor(const Program& program, Start start,
                               std::function<Sandbox(int lane)> sandbox_of)
    : program_(program), is_warm_(start != Start::cold), sandbox_of_(std::move(sandbox_of)) {
  launches_[0] = program.launch(false, is_warm_);
  if (program.takes_functions()) launches_[1] = program.launch(true, is_warm_);
  if (start != Start::watching_order) return;
  for (Launch& launch : launches_)
    append(launch.environment, program.entry().language->order_watch);
}

bool WorkerExecutor::sends_arguments(const Invocation& invocation) const {
  if (!program_.entry().language->warm_takes_arguments) return false;
  std::size_t length = 1;
  for (const std::string& argument : invocation.arguments) {
    if (argument.find('\0') != std::string::npos) return false;
    length += argument.size() + 1;
  }
  return length <= longest_warm_request;
}

bool WorkerExecutor::runs_warm(const Invocation& invocation) {
  if (!is_warm_ || invocation.is_endless || !program_.has_warm_mode(invocation.calls_function))
    return false;
  if (invocation.packing == Invocation::Packing::calls)
    return invocation.calls_function && program_.entry().language->warm_takes_batches;
  if (invocation.packing == Invocation::Packing::series)
    return program_.takes_series(invocation.calls_function);
  return invocation.arguments_are != Invocation::Arguments::varying || sends_arguments(invocation);
}

// A worker holds one server, and the search goes to and fro between a program's and a function's.
Pool<ProgramWorker>& WorkerExecutor::pool_for(const Job& job) {
  constexpr double seconds_for_a_server = 0.06;
  const std::pair place(sandbox_of_ ? job.lane : 0, is_warm_ && job.invocation.calls_function);
  const std::lock_guard lock(guard_);
  if (const auto known = pools_.find(place); known != pools_.end()) return known->second;
  const std::chrono::duration<double> patience(
      is_warm_ ? seconds_for_a_server + program_.entry().language->server_start_seconds() : 0);
  const auto make = [this,
                     sandbox = sandbox_of_ ? std::optional(sandbox_of_(job.lane)) : std::nullopt] {
    return std::make_unique<ProgramWorker>(program_, sandbox);
  };
  return pools_.try_emplace(place, make, patience).first->second;
}

void WorkerExecutor::warm_up(const Job& job) {
  Launch launch = program_.held_to(launches_[job.invocation.calls_function], job.limits);
  launch.request.clear();
  pool_for(job).lend()->run(launch, {.is_unwanted = job.is_unwanted, .stop = job.stop});
}

std::optional<Finding> WorkerExecutor::run(const Job& job, Listener& listener) {
  const Invocation& invocation = job.invocation;
  if (is_warm_ && !runs_warm(invocation)) return std::nullopt;
  Launch launch = program_.held_to(launches_[invocation.calls_function], job.limits);
  launch.input = invocation.input;
  if (invocation.is_endless) append(launch.environment, program_.unbuffered_environment());
  if (invocation.packing != Invocation::Packing::none) {
    launch.request =
        invocation.packing == Invocation::Packing::calls ? warm_calls_request : warm_series_request;
  } else if (is_warm_ && sends_arguments(invocation)) {
    for (const std::string& argument : invocation.arguments) launch.request += argument + '\0';
  } else if (!is_warm_ || invocation.arguments_are == Invocation::Arguments::constant) {
    append(launch.argv, invocation.arguments);
  }

  const RunWatcher watcher{
      [&] { listener.started(); }, [&](std::string_view chunk) { listener.hear(chunk); },
      [&] { return listener.has_heard_enough() || (job.is_unwanted && job.is_unwanted()); },
      job.stop};
  listener.reset();
  RunFacts facts;
  try {
    facts = pool_for(job).lend()->run(launch, watcher);
  } catch (const Stopped&) {
    if (!listener.has_heard_enough()) throw;
  }
  // A server leaves when it can't imitate a cold run of this entry.
  if (facts.ending == Ending::server_lost) return std::nullopt;
  facts.stderr_tail = program_.tidy(std::move(facts.stderr_tail));
  return end_run(facts, listener);
}

}  // namespace golfjudge

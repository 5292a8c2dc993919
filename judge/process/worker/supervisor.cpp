#include "judge/process/worker/supervisor.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>

namespace golfjudge {
namespace {

constexpr std::chrono::milliseconds sampling_interval{10};
constexpr std::size_t output_batch = 65536;

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// A brief spike falls between samples, but each of its pages was a fault.
std::int64_t bound_on_peak(const std::vector<ProcessSample>& before,
                           const std::vector<ProcessSample>& after) {
  std::int64_t resident = 0;
  std::int64_t touched = 0;
  for (const ProcessSample& process : before) {
    resident = std::max(resident, process.resident_bytes);
    touched -= process.touched_bytes;
  }
  for (const ProcessSample& process : after) touched += process.touched_bytes;
  return resident + touched;
}

// The kernel counts in ticks, so a few of them say nothing.
double cpu_ms_between(const std::vector<ProcessSample>& before,
                      const std::vector<ProcessSample>& after) {
  constexpr double least_seconds = 0.05;
  double seconds = 0;
  for (const ProcessSample& process : before) seconds -= process.cpu_seconds;
  for (const ProcessSample& process : after) seconds += process.cpu_seconds;
  return seconds < least_seconds ? 0 : std::round(seconds * 1e3);
}

}  // namespace

void Supervisor::run(const Launch& launch) {
  if (server_ && (!launch.warm || launch.argv != server_->argv)) stop_everything();
  children_.reaped = {};
  peak_bytes_ = 0;
  tells_of_idleness_ = !launch.streams.empty();
  RunFacts facts = launch.is_held ? hold(launch)
                   : launch.warm  ? run_warm(launch)
                                  : run_cold(launch);
  streams_.drain();

  if (!launch.warm || facts.ending != Ending::exited) facts.usage.cpu_ms = children_.reaped.cpu_ms;
  facts.usage.peak_kib = std::max(children_.reaped.peak_kib, peak_bytes_ / 1024);
  facts.stderr_tail = streams_.stderr_tail;
  if (facts.ending == Ending::exited || facts.ending == Ending::signalled) {
    if (confinement_.scratch_is_overfull()) facts.ending = Ending::scratch_limit;
    if (!launch.warm && facts.usage.cpu_ms > launch.limits.seconds * 1e3) {
      facts.ending = Ending::time_limit;
    }
    if (facts.usage.peak_kib > launch.limits.memory_bytes / 1024 &&
        facts.usage.peak_kib > own_peak_kib()) {
      facts.ending = Ending::memory_limit;
    }
    if (streams_.output_bytes > launch.limits.output_bytes) facts.ending = Ending::output_limit;
  }
  if (!streams_.output.empty()) channel_.queue(wire::Kind::output, streams_.output);
  channel_.send(wire::Kind::facts, wire::encode(facts));

  // The judge need not wait for this.
  confinement_.reset_scratch();
}

pid_t Supervisor::start(const Launch& launch) {
  if (held_ != 0) {
    kill(held_, SIGCONT);
    return std::exchange(held_, 0);
  }
  if (launch.warm) server_.emplace().argv = launch.argv;
  return children_.start(launch, server_ ? &*server_ : nullptr);
}

// To be stopped too early does it no harm.
RunFacts Supervisor::hold(const Launch& launch) {
  constexpr int pause_ms = 2;
  constexpr int idle_samples = 2;
  if (held_ != 0) return is_stopped_in_peace(held_) ? RunFacts() : RunFacts{Ending::not_started};
  streams_.begin_case("\n");  // which shows whether it reads its input too soon
  const pid_t process = start(launch);
  const auto started = Clock::now();
  bool has_failed = process < 0;
  for (int idle = 0; idle < idle_samples && !has_failed;) {
    has_failed = take_events(process, pause_ms) || seconds_since(started) > launch.limits.seconds;
    idle = std::ranges::any_of(children_.tree.descendants(), wants_processor) ? 0 : idle + 1;
  }
  siginfo_t change{};
  if (!has_failed && kill(process, SIGSTOP) == 0)
    waitid(P_PID, process, &change, WSTOPPED | WCONTINUED | WEXITED | WNOWAIT);
  streams_.drain();
  if (change.si_code != CLD_STOPPED || children_.tree.descendants().size() != 1 ||
      lseek(STDIN_FILENO, 0, SEEK_CUR) != 0 || streams_.output_bytes > 0 ||
      !streams_.stderr_tail.empty()) {
    stop_everything();
    return {Ending::not_started};
  }
  held_ = process;
  return {};
}

RunFacts Supervisor::run_cold(const Launch& launch) {
  streams_.begin_case(launch.input);
  const pid_t process = start(launch);
  const int error = errno;
  for (const int stream : launch.streams) close(stream);
  if (process < 0) return {Ending::not_started, error};
  RunFacts facts = watch(process, launch.limits);
  children_.end_all();
  return facts;
}

RunFacts Supervisor::run_warm(const Launch& launch) {
  if (!server_ || held_ != 0) {
    streams_.begin_case("");
    const pid_t process = start(launch);
    // A run that gets only a moment must not cost all later ones their server.
    Limits to_start = launch.limits;
    to_start.seconds = std::max(to_start.seconds, Limits().seconds);
    if (process < 0 || !watch(process, to_start).ended_well()) {
      stop_everything();
      return {Ending::server_lost};
    }
    server_->id = process;
    server_->idle_processes = children_.tree.descendants();
  }
  if (launch.request.empty()) return {};
  streams_.begin_case(launch.input);
  checked(write(server_->requests.writer.get(), launch.request.data(), launch.request.size()),
          "wake the server");
  RunFacts facts = watch(server_->id, launch.limits);
  const auto before = std::exchange(server_->idle_processes, children_.tree.descendants());
  facts.usage.cpu_ms = cpu_ms_between(before, server_->idle_processes);
  if (facts.ending == Ending::exited &&
      bound_on_peak(before, server_->idle_processes) > launch.limits.memory_bytes)
    facts.ending = Ending::server_lost;  // only a cold run can tell
  if (facts.ending != Ending::exited || before.size() != server_->idle_processes.size())
    stop_everything();
  return facts;
}

RunFacts Supervisor::watch(pid_t process, const Limits& limits) {
  started_ = Clock::now();
  seconds_held_up_ = seconds_queued_ = seconds_sampled_ = seconds_runnable_ = 0;
  seconds_waited_.clear();
  at_first_sample_.reset();
  auto next_sample = started_ + sampling_interval;
  std::optional<RunFacts> facts;
  while (!facts) {
    const auto pause = std::chrono::ceil<std::chrono::milliseconds>(next_sample - Clock::now());
    facts = take_events(process, std::max<int>(0, pause.count()));
    if (facts) break;
    if (streams_.output_bytes > limits.output_bytes) {
      facts = {Ending::output_limit};
    } else if (Clock::now() >= next_sample) {
      if (const auto limit = passed_limit(limits)) {
        // If it was we who were slow to look, the process has ended by now.
        facts = limit == Ending::time_limit ? take_events(process, 0) : std::nullopt;
        if (!facts) facts = {*limit};
      }
      // The judge may have been waiting for just this much.
      if (!facts && !server_ && !streams_.output.empty()) pass_output_on();
      next_sample = Clock::now() + sampling_interval;
    }
  }
  facts->usage.wall_ms = seconds_since(started_) * 1e3;
  facts->usage.queued_ms = seconds_queued_ * 1e3;
  return *facts;
}

std::optional<RunFacts> Supervisor::take_events(pid_t process, int timeout_ms) {
  enum { judge, output, errors, endings, replies, count };
  std::array<pollfd, count> sources{{{wire::worker_socket, POLLIN},
                                     {streams_.stdout_reader(), POLLIN},
                                     {streams_.stderr_reader(), POLLIN},
                                     {children_.endings(), POLLIN},
                                     {server_ ? server_->replies.reader.get() : -1, POLLIN}}};
  if (poll(sources.data(), sources.size(), timeout_ms) <= 0) return std::nullopt;
  if (sources[judge].revents != 0) throw wire::Closed();
  if (sources[output].revents != 0 && streams_.read_stdout() &&
      streams_.output.size() >= output_batch)
    pass_output_on();
  if (sources[errors].revents != 0) streams_.read_stderr();
  if (unsigned char status = 0;
      sources[replies].revents != 0 && read(sources[replies].fd, &status, 1) == 1) {
    return RunFacts{Ending::exited, status};
  }
  const auto status = sources[endings].revents != 0 ? children_.reap(process) : std::nullopt;
  if (!status) return std::nullopt;
  if (server_) return RunFacts{Ending::server_lost};
  if (WIFSIGNALED(*status)) return RunFacts{Ending::signalled, WTERMSIG(*status)};
  return RunFacts{Ending::exited, WEXITSTATUS(*status)};
}

std::optional<Ending> Supervisor::passed_limit(const Limits& limits) {
  const double elapsed = seconds_since(started_);
  const std::vector<ProcessSample> processes = children_.tree.descendants();
  double cpu_seconds = children_.reaped.cpu_ms / 1e3;
  const std::int64_t kernel_bytes = kernel_memory_.bytes_held_for(processes);
  std::int64_t bytes = kernel_bytes;
  int threads = 0;
  for (const ProcessSample& process : processes) {
    cpu_seconds += process.cpu_seconds;
    bytes += process.resident_bytes;
    threads += process.threads;
  }
  if (processes.size() > 1 && bytes > limits.memory_bytes) {
    bytes = kernel_bytes;
    for (const ProcessSample& process : processes) bytes += proportional_bytes(process);
  }
  peak_bytes_ = std::max(peak_bytes_, bytes);
  seconds_queued_ = seconds_waited(processes, cpu_seconds, limits);

  if (bytes > limits.memory_bytes) return Ending::memory_limit;
  if (threads > process_limit) return Ending::too_many_processes;
  if (confinement_.scratch_is_overfull(processes)) return Ending::scratch_limit;
  if (elapsed - seconds_queued_ - seconds_held_up_ > limits.seconds + limits.idle_seconds)
    return Ending::time_limit;
  if (!server_ && cpu_seconds > limits.seconds) return Ending::time_limit;
  return std::nullopt;
}

// The kernel counts how long each process's first thread has waited for a processor. That misses
// other threads, and children that run one after another, so the samples give an estimate too: the
// time in which anything was runnable, less the CPU time that it got.
double Supervisor::seconds_waited(const std::vector<ProcessSample>& processes, double cpu_seconds,
                                  const Limits& limits) {
  const double elapsed = seconds_since(started_);
  const double interval = elapsed - std::exchange(seconds_sampled_, elapsed);
  for (const ProcessSample& process : processes)
    seconds_waited_[process.id] = seconds_kept_waiting(process.id);
  // The counters of a server's processes run on from case to case.
  if (!at_first_sample_)
    at_first_sample_ = server_ ? Counters{cpu_seconds, seconds_waited_} : Counters();
  cpu_seconds -= at_first_sample_->cpu_seconds;
  if (std::ranges::any_of(processes, wants_processor)) {
    seconds_runnable_ += interval;
  } else if (tells_of_idleness_) {
    channel_.send(wire::Kind::idle, "");
  }
  // Bounded, since the CPU time of children that nobody waits for is never reported.
  double longest = std::clamp(seconds_runnable_ - cpu_seconds, 0.0, 9 * limits.seconds);
  for (const auto& [id, waited] : seconds_waited_)
    longest = std::max(longest, waited - at_first_sample_->seconds_waited[id]);
  return longest;
}

void Supervisor::pass_output_on() {
  const auto before = Clock::now();
  channel_.send(wire::Kind::output, streams_.output);
  streams_.output.clear();
  seconds_held_up_ += seconds_since(before);
}

void Supervisor::stop_everything() {
  children_.end_all();
  server_.reset();
  held_ = 0;
}

}  // namespace golfjudge

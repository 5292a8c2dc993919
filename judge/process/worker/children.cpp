#include "judge/process/worker/children.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <sys/prctl.h>
#include <algorithm>
#include <csignal>

namespace golfjudge {
namespace {

struct ChildPlan {
  std::vector<char*> argv;
  std::vector<char*> environment;
  const Confinement* confinement;
  const WarmServer* server;
  const Launch* launch;
  int error = 0;
};

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Runs in the worker's memory while the worker waits, so it may only make system calls.
int become_program(void* argument) {
  auto& plan = *static_cast<ChildPlan*>(argument);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  setpgid(0, 0);
  if (plan.server != nullptr) {
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);  // so that a page fault stands for one page
    dup2(plan.server->requests.reader.get(), warm_requests_descriptor);
    dup2(plan.server->replies.writer.get(), warm_replies_descriptor);
  }
  const Launch& launch = *plan.launch;
  for (std::size_t at = 0; at < launch.streams.size(); ++at)
    dup2(launch.streams[at], static_cast<int>(at));
  if ((launch.folder.empty() || chdir(launch.folder.c_str()) == 0) &&
      plan.confinement->confine_child(launch.limits) == 0) {
    execve(plan.argv[0], plan.argv.data(), plan.environment.data());
  }
  plan.error = errno;
  _exit(127);
}

double milliseconds(const timeval& time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; }

}  // namespace

Children::Children(const Confinement& confinement) : confinement_(confinement) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  endings_ = Descriptor(checked(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC), "signalfd"));
  // A signal meant for the judge, such as a batch system's, must not stop us from clearing up.
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
}

pid_t Children::start(const Launch& launch, const WarmServer* server) {
  std::vector<std::string> environment = launch.environment;
  for (const std::string name : {"HOME=", "TMPDIR="}) {
    const auto sets_it = [&](const std::string& line) { return line.starts_with(name); };
    if (std::ranges::none_of(environment, sets_it)) {
      environment.push_back(name + confinement_.home());
    }
  }
  ChildPlan plan{pointers_to(launch.argv), pointers_to(environment), &confinement_, server,
                 &launch};
  alignas(16) std::array<char, 32768> stack;
  const pid_t child = checked(
      clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &plan),
      "start a process");
  any_left_ = true;
  if (plan.error == 0) return child;
  end_all();
  errno = plan.error;
  return -1;
}

pid_t Children::reap_one(int options, int& status) {
  rusage usage{};
  const pid_t child = wait4(-1, &status, options | __WALL, &usage);
  if (child < 0) any_left_ = false;
  if (child > 0) {
    reaped.cpu_ms += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
    reaped.peak_kib = std::max<std::int64_t>(reaped.peak_kib, usage.ru_maxrss);
  }
  return child;
}

std::optional<int> Children::reap(pid_t awaited) {
  signalfd_siginfo notice;
  [[maybe_unused]] const auto ignored = read(endings_.get(), &notice, sizeof notice);
  std::optional<int> awaited_status;
  int status = 0;
  for (pid_t child = 0; (child = reap_one(WNOHANG, status)) > 0;) {
    if (child == awaited) awaited_status = status;
  }
  return awaited_status;
}

void Children::end_all() {
  while (any_left_) {
    if (getpid() == 1) {
      kill(-1, SIGKILL);  // reaches only this pid namespace, which is ours
    } else {
      for (const ProcessSample& process : tree.descendants()) {
        kill(process.id, SIGKILL);
        // Takes the children that it has made since the scan, too.
        kill(-process.id, SIGKILL);
      }
    }
    int status = 0;
    while (reap_one(WNOHANG, status) > 0) {
    }
    if (any_left_) usleep(200);
  }
}

}  // namespace golfjudge

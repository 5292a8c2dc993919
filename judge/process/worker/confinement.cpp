#include "judge/process/worker/confinement.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>

#include "judge/process/worker/file_view.hpp"
#include "judge/process/worker/identity.hpp"
#include "judge/process/worker/namespaces.hpp"

namespace golfjudge {
namespace {

// Safe between vfork and exec. It can't fail, as it never raises the hard limit.
void set_limit(decltype(RLIMIT_CORE) resource, rlim_t value, bool may_be_raised = false) noexcept {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  if (!may_be_raised) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

}  // namespace

Confinement::Confinement(const Sandbox& sandbox) : scratch_bytes_(sandbox.scratch_bytes) {
  umask(022);
  if (sandbox.isolation == Isolation::namespaces) {
    enter_namespaces();
    build_file_view(sandbox);
    if (geteuid() == 0) give_up_root();
    // The process that the judge started waits outside. A change of user would clear this.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    is_capped_ = true;
    for (const char* folder : view_scratch_folders) folders_.emplace_back(folder, false);
  } else {
    if (sandbox.isolation == Isolation::landlock && geteuid() == 0) give_up_root();
    folders_.emplace_back(make_temporary_folder(), true);
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  }
  checked(chdir(home().c_str()), "enter the scratch folder");

  // This limit counts all of a user's threads, so it is a backstop to the supervisor's own count.
  set_limit(RLIMIT_NPROC, own_user_thread_count() + process_limit * (is_capped_ ? 1 : 4));
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, sandbox.scratch_bytes);
  prctl(PR_SET_DUMPABLE, 0);
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");

  if (sandbox.isolation == Isolation::namespaces) {
    checked(SyscallFilter(nullptr).load(), "load the seccomp filter");
  } else if (sandbox.isolation == Isolation::landlock) {
    landlock_ = make_landlock_rules(sandbox, home());
    child_filter_.emplace(&*landlock_);
  }
}

int Confinement::confine_child(const Limits& limits) const noexcept {
  // One process can fill this many sockets faster than it is sampled.
  constexpr std::int64_t bytes_in_a_socket = mebibyte / 4;
  set_limit(RLIMIT_NOFILE,
            std::clamp<std::int64_t>(limits.memory_bytes / bytes_in_a_socket, 64, 1024));
  // Each thread reserves as much, which the kernel refuses beyond the machine's memory.
  set_limit(RLIMIT_STACK, std::min(limits.stack_bytes, machine_bytes_ / 2), true);
  // Without a pid namespace, nothing else ends a program whose worker is killed.
  if (!is_capped_) prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (!landlock_) return 0;
  if (syscall(SYS_landlock_restrict_self, landlock_->ruleset.get(), 0) < 0) return -1;
  return child_filter_->load();
}

bool Confinement::scratch_is_overfull(const std::vector<ProcessSample>& running) const {
  if (is_capped_) return false;
  const ScratchFolder& folder = folders_.front();
  std::int64_t bytes = folder.bytes_held();
  for (const struct stat& file : open_files_of(running)) {
    if (file.st_nlink == 0 && file.st_dev == folder.device()) bytes += file.st_blocks * 512;
  }
  return bytes > scratch_bytes_;
}

void Confinement::reset_scratch() {
  for (ScratchFolder& folder : folders_) folder.reset();
}

}  // namespace golfjudge

#include "judge/process/worker/syscall_filter.hpp"

#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <initializer_list>
#include <memory>

namespace golfjudge {
namespace {

class FilterBuilder {
 public:
  FilterBuilder() {
    if (!context_) throw std::runtime_error("libseccomp can't start");
    // Golfed code makes 32-bit calls, by `int $128`. They come under the same rules.
    if (seccomp_arch_native() == SCMP_ARCH_X86_64)
      checked(seccomp_arch_add(context_.get(), SCMP_ARCH_X86), "filter 32-bit calls");
  }

  // The calls fail with `error`; 0 makes them succeed and do nothing.
  void refuse(int error, std::initializer_list<const char*> names,
              std::initializer_list<scmp_arg_cmp> only_if = {}) {
    for (const char* name : names) {
      const int number = seccomp_syscall_resolve_name(name);
      if (number == __NR_SCMP_ERROR) continue;
      errno = -seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), number, only_if.size(),
                                      only_if.begin());
      checked(-errno, "add a seccomp rule");
    }
  }

  std::vector<sock_filter> compile() const {
    const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), "memfd_create"));
    checked(seccomp_export_bpf(context_.get(), file.get()), "compile the seccomp filter");
    const off_t size = lseek(file.get(), 0, SEEK_END);
    std::vector<sock_filter> program(size / sizeof(sock_filter));
    checked(pread(file.get(), program.data(), size, 0), "read the seccomp filter");
    return program;
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ALLOW),
                                                             seccomp_release};
};

constexpr scmp_arg_cmp has_bits(unsigned argument, scmp_datum_t mask, scmp_datum_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

constexpr scmp_arg_cmp names_a_process{0, SCMP_CMP_NE, 0, 0};

void refuse_everywhere(FilterBuilder& filter) {
  filter.refuse(EACCES, {"socket", "connect", "bind"});
  // A datagram pair could still be aimed at a named socket. SOCK_RAW is another name for one.
  for (const int type : {SOCK_DGRAM, SOCK_RAW}) {
    filter.refuse(EACCES, {"socketpair"}, {has_bits(1, 0xF, type)});
  }
  // These hold state or memory that belongs to no process.
  filter.refuse(
      ENOSYS, {"shmget", "shmat", "shmctl", "semget", "semop", "semtimedop", "semtimedop_time64",
               "semctl", "msgget", "msgsnd", "msgrcv", "msgctl", "mq_open", "mq_unlink", "add_key",
               "request_key", "keyctl", "memfd_create", "memfd_secret"});
  // Buffers are counted at their usual size, through the descriptors that processes show us.
  filter.refuse(0, {"setsockopt"}, {has_bits(2, 0xFFFFFFFF, SO_SNDBUF)});
  filter.refuse(0, {"fcntl", "fcntl64"}, {has_bits(1, 0xFFFFFFFF, F_SETPIPE_SZ)});
  filter.refuse(0, {"prctl"}, {has_bits(0, 0xFFFFFFFF, PR_SET_DUMPABLE)});
  filter.refuse(EPERM, {"sendmsg", "sendmmsg"});
  // A filter can't see into the first two.
  filter.refuse(ENOSYS, {"clone3", "io_uring_setup", "bpf", "perf_event_open", "userfaultfd"});
  filter.refuse(EPERM, {"ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "unshare",
                        "setns", "open_by_handle_at", "syslog"});
  filter.refuse(EPERM, {"clone"}, {has_bits(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  filter.refuse(EPERM, {"prlimit64"}, {names_a_process});
  filter.refuse(ENOTSUP, {"setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr",
                          "fremovexattr"});
}

void refuse_beside_landlock(FilterBuilder& filter, const LandlockRules& landlock) {
  // Landlock doesn't guard a file's attributes. Linkers and `touch` must think that they set them.
  filter.refuse(0, {"chmod", "fchmod", "fchmodat", "utime", "utimes", "futimesat", "utimensat",
                    "utimensat_time64"});
  filter.refuse(EPERM, {"chown", "fchown", "lchown", "fchownat", "chown32", "fchown32", "lchown32",
                        "setpriority", "ioprio_set"});
  filter.refuse(EPERM,
                {"sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr"},
                {names_a_process});
  if (!landlock.guards_truncation) {
    filter.refuse(EPERM, {"truncate", "truncate64", "openat2"});
    filter.refuse(EPERM, {"open"}, {has_bits(1, O_ACCMODE | O_TRUNC, O_TRUNC)});
    filter.refuse(EPERM, {"openat"}, {has_bits(2, O_ACCMODE | O_TRUNC, O_TRUNC)});
  }
  if (!landlock.scopes_signals) {
    filter.refuse(EPERM, {"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo",
                          "pidfd_send_signal"});
    for (const int command : {F_SETOWN, F_SETOWN_EX}) {
      filter.refuse(EPERM, {"fcntl", "fcntl64"}, {has_bits(1, 0xFFFFFFFF, command)});
    }
  }
}

}  // namespace

SyscallFilter::SyscallFilter(const LandlockRules* landlock) {
  FilterBuilder filter;
  refuse_everywhere(filter);
  if (landlock != nullptr) refuse_beside_landlock(filter, *landlock);
  program_ = filter.compile();

  // Calls newer than this list may do what it refuses under another name, so they don't exist.
  constexpr unsigned first_unreviewed_call = 452;  // fchmodat2; numbered alike on all processors
  // Nor do the two 32-bit calls that stand for many others, with their arguments out of sight.
  constexpr unsigned socketcall = 102;
  constexpr unsigned ipc = 117;
  program_.insert(program_.begin(),
                  {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                   BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_unreviewed_call, 4, 0),
                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, socketcall, 1, 0),
                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ipc, 0, 3),
                   BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SCMP_ARCH_X86, 0, 1),
                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)});
}

int SyscallFilter::load() const noexcept {
  const sock_fprog program{static_cast<unsigned short>(program_.size()),
                           const_cast<sock_filter*>(program_.data())};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

}  // namespace golfjudge

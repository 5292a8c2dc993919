#include "judge/process/native/queries.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

#include <algorithm>
#include <climits>
#include <ctime>

#include "judge/process/native/descriptors.hpp"
#include "judge/process/warm_protocol.hpp"

namespace golfjudge::native {

std::optional<long> answer_query(const SystemCall& call) {
  const auto [first, second, third, fourth, fifth, sixth] = call.arguments;
  switch (call.number) {
    case SYS_getuid:
    case SYS_geteuid:
    case SYS_getgid:
    case SYS_getegid:
      return call.make();
    case SYS_getrandom:
      return call.make_filling(0, second);
    case SYS_uname:
      return call.make_filling(0, sizeof(utsname));
    case SYS_sysinfo:
      return call.make_filling(0, sizeof(struct sysinfo));
    case SYS_getcwd:
      return call.with(1, std::min<std::size_t>(second, PATH_MAX)).make_filling(0, 0);
    case SYS_prlimit64:
      require(third == 0);
      return call.make_filling(3, sizeof(rlimit));
    case SYS_access:
      require(is_ordinary_path(at_address(first)));
      return at_address(first) == native_arguments_path ? 0 : call.make();
    case SYS_readlink:
      require(is_ordinary_path(at_address(first)));
      return call.with(2, std::min<std::size_t>(third, PATH_MAX)).make_filling(1, 0);
    case SYS_newfstatat:
      if (call.descriptor() != AT_FDCWD) return std::nullopt;
      require(is_ordinary_path(at_address(second)));
      return call.make_filling(2, sizeof(struct stat));
    default:
      return std::nullopt;
  }
}

std::optional<long> answer_runtimes_query(const SystemCall& call) {
  switch (call.number) {
    case SYS_getpid:
    case SYS_getppid:
    case SYS_getpgrp:
      return call.make();
    case SYS_clock_gettime:
      return call.make_filling(1, sizeof(timespec));
    // GHC's timer only switches between threads. It never ticks here.
    case SYS_timer_create:
      *at_address<int>(call.arguments[2]) = 0;
      return 0;
    case SYS_timer_settime:
      require(call.arguments[3] == 0);
      return 0;
    case SYS_timer_delete:
      return 0;
    default:
      return std::nullopt;
  }
}

}  // namespace golfjudge::native

#endif

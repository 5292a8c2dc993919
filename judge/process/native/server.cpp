// golfjudge-native.so: the warm server of compiled programs; see worker/warm_server.hpp. It is
// loaded into the very file that a cold run starts, and takes over once the libraries are ready,
// before any of the entry's own code has run. Each run is a child that goes on from there.

#include <alloca.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>

#include "judge/process/native/in_place.hpp"
#include "judge/process/native/system.hpp"
#include "judge/process/warm_protocol.hpp"

namespace golfjudge::native {
namespace {

// The child's wait status. In the child itself, which is to run the entry, it is `in_the_child`.
constexpr int in_the_child = -1;
int fork_and_wait() {
  const pid_t child = fork();
  if (child == 0) {
    system_call(SYS_close, warm_requests_descriptor);
    system_call(SYS_close, warm_replies_descriptor);
    system_call(SYS_prctl, PR_SET_PDEATHSIG, long{SIGKILL});
    return in_the_child;
  }
  int status = 0;
  if (child < 0 || system_call(SYS_wait4, child, &status, 0, nullptr) < 0) end_process(1);
  return status;
}

// Gives 0, or `in_the_child`.
int serve_series() {
  Series* series = can_run_in_place() ? Series::open() : nullptr;
  if (series == nullptr) return 0;
  // A run that is left out costs a fork here, and another when it is made alone.
  for (int children = 0; series->has_more() && children <= 1 + series->finished_count() / 2;
       ++children) {
    const int status = fork_and_wait();
    if (status == in_the_child) {
      // Well within a series' own limit, so that an endless run does not lose the earlier ones.
      const itimerval patience{.it_value = {.tv_usec = 200'000}};
      system_call(SYS_setitimer, ITIMER_PROF, &patience, nullptr);
      run_in_place(*series);
      return in_the_child;
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) break;
  }
  series->close();
  return 0;
}

// Returns only in a child.
[[gnu::noinline]] void serve_requests() {
  unsetenv("LD_PRELOAD");
  unsigned char reply = 0;
  char request = 0;
  while (system_call(SYS_write, warm_replies_descriptor, &reply, 1L) == 1 &&
         system_call(SYS_read, warm_requests_descriptor, &request, 1L) == 1) {
    const int status = request == warm_series_request ? serve_series() : fork_and_wait();
    if (status == in_the_child) return;
    reply = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  end_process(0);
}

// What the loader left on the stack is what an uninitialised variable holds in a cold run. We work
// far below it, so that it stays.
[[gnu::constructor]] void take_over() {
  constexpr std::size_t gap = 1 << 20;
  void* skipped = alloca(gap);
  asm volatile("" : : "r"(skipped));
  serve_requests();
}

}  // namespace
}  // namespace golfjudge::native

// AddressSanitizer wants to be the first library, lest another replace malloc. This one does not.
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options() {
  return "verify_asan_link_order=0";
}

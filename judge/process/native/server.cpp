// golfjudge-native.so: the warm server of compiled programs; see worker/warm_server.hpp. It is
// loaded into the very file that a cold run starts, and takes over once the libraries are ready,
// before any of the entry's own code has run. Each run is a child that goes on from there.

#include <alloca.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <span>
#include <string_view>
#include <utility>

#include "judge/process/native/in_place.hpp"
#include "judge/process/native/system.hpp"
#include "judge/process/warm_protocol.hpp"

namespace golfjudge::native {
namespace {

// Stands for a wait status in the child itself, which is to run the entry.
constexpr int in_the_child = -1;

pid_t fork_child() {
  const pid_t child = fork();
  if (child < 0) end_process(1);
  if (child == 0) {
    system_call(SYS_close, warm_requests_descriptor);
    system_call(SYS_close, warm_replies_descriptor);
    system_call(SYS_prctl, PR_SET_PDEATHSIG, long{SIGKILL});
  }
  return child;
}

int wait_for(pid_t child) {
  int status = 0;
  if (system_call(SYS_wait4, child, &status, 0, nullptr) < 0) end_process(1);
  return status;
}

// The child that runs series finds its pipes to the server where the server has the judge's.
void await_series() {
  char byte = 0;
  if (system_call(SYS_read, warm_requests_descriptor, &byte, 1L) != 1) end_process(0);
  // Well within a series' own limit, so that an endless run does not lose the earlier ones.
  // A single run that is given up on has to start again, so it gets less.
  const bool is_of_one = at_address<Series>(own_memory_start)->is_of_one();
  const itimerval patience{.it_value = {.tv_usec = is_of_one ? 80'000 : 200'000}};
  system_call(SYS_setitimer, ITIMER_PROF, &patience, nullptr);
}

void await_next_series() {
  system_call(SYS_write, warm_replies_descriptor, "", 1L);
  await_series();
}

class Server {
 public:
  Server(Guest guest, std::span<char*> command) : guest_(guest), command_(command) {}

  // Returns only in a child.
  void serve() {
    unsigned char reply = 0;
    while (true) {
      // A runtime takes long to start, so its child stays. Each reply must find as many processes.
      if (is_runtime() && has_series() && start_repeater() == in_the_child) return;
      if (system_call(SYS_write, warm_replies_descriptor, &reply, 1L) != 1) end_process(0);
      const long size =
          system_call(SYS_read, warm_requests_descriptor, request_.data(), request_.size());
      if (size < 1) end_process(0);
      const int status = request_[0] == warm_series_request
                             ? run_series()
                             : run_one(std::span(request_).subspan(1, size - 1));
      if (status == in_the_child) return;
      reply = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
  }

 private:
  bool is_runtime() const { return guest_ != Guest::compiled_entry; }

  bool has_series() {
    if (series_ == nullptr && can_run_in_place()) series_ = Series::open();
    return series_ != nullptr;
  }

  int run_one(std::span<char> arguments) {
    constexpr int longest_pause = 64;
    if (repeater_ == 0 || forks_to_go_ > 0 ||
        !series_->take_one_input({arguments.data(), arguments.size()})) {
      forks_to_go_ = std::max(forks_to_go_ - 1, 0);
      return run_in_a_fork(arguments);
    }
    wake_repeater();
    if (series_->finished_count() == 1) {
      pause_ = 0;
      return W_EXITCODE(series_->give_one_reply(), 0);
    }
    // Some entries can never run in place, and are tried there ever more rarely.
    forks_to_go_ = std::exchange(pause_, std::min(2 * pause_ + 1, longest_pause));
    return run_in_a_fork(arguments);
  }

  int run_in_a_fork(std::span<char> arguments) {
    const pid_t child = fork_child();
    if (child != 0) return wait_for(child);
    close_pipes();
    if (series_ != nullptr) series_->close();
    if (!arguments.empty()) start_anew_with(arguments);
    return in_the_child;
  }

  // There is no room to add them to this process's own.
  [[noreturn]] void start_anew_with(std::span<char> arguments) const {
    auto** words =
        static_cast<char**>(alloca((command_.size() + arguments.size() + 1) * sizeof(char*)));
    char** next = std::ranges::copy(command_, words).out;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      if (at == 0 || arguments[at - 1] == 0) *next++ = &arguments[at];
    }
    *next = nullptr;
    system_call(SYS_execve, "/proc/self/exe", words, environ);
    end_process(127);
  }

  // Each of these two gives 0, or `in_the_child`.
  int start_repeater() {
    if (repeater_ != 0) return 0;
    if (system_call(SYS_pipe2, wakes_.data(), 0L) < 0 ||
        system_call(SYS_pipe2, reports_.data(), 0L) < 0)
      end_process(1);
    repeater_ = fork_child();
    if (repeater_ != 0) {
      system_call(SYS_close, std::exchange(reports_[1], -1));
      return 0;
    }
    system_call(SYS_dup3, wakes_[0], warm_requests_descriptor, 0L);
    system_call(SYS_dup3, reports_[1], warm_replies_descriptor, 0L);
    close_pipes();
    await_series();
    run_in_place(
        *series_, guest_, is_runtime() ? await_next_series : +[] { end_process(0); });
    return in_the_child;
  }

  int run_series() {
    if (!has_series()) return 0;
    series_->take_inputs();
    // A run that is left out costs a fork here, and another when it is made alone.
    for (int children = 0; series_->has_more() && children <= 1 + series_->finished_count() / 2;
         ++children) {
      if (start_repeater() == in_the_child) return in_the_child;
      const int status = wake_repeater();
      if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) break;
    }
    series_->give_reply();
    return 0;
  }

  // Waits until it has finished the series, or has ended with the status that this gives.
  int wake_repeater() {
    char byte = 0;
    system_call(SYS_write, wakes_[1], &byte, 1L);
    if (system_call(SYS_read, reports_[0], &byte, 1L) == 1) return 0;
    close_pipes();
    return wait_for(std::exchange(repeater_, 0));
  }

  void close_pipes() {
    for (std::array<int, 2>* pipe : {&wakes_, &reports_}) {
      for (int& end : *pipe) {
        if (end >= 0) system_call(SYS_close, std::exchange(end, -1));
      }
    }
  }

  Guest guest_;
  std::span<char*> command_;
  std::array<char, longest_warm_request> request_{};
  int pause_ = 0;
  int forks_to_go_ = 0;
  Series* series_ = nullptr;
  pid_t repeater_ = 0;  // the child that runs series
  std::array<int, 2> wakes_{-1, -1};
  std::array<int, 2> reports_{-1, -1};
};

// These two stand for getenv and unsetenv, which Bash replaces with its own.
char** find_setting(std::string_view start) {
  char** setting = environ;
  while (*setting != nullptr && !std::string_view(*setting).starts_with(start)) ++setting;
  return setting;
}

void drop_setting(std::string_view start) {
  for (char** setting = find_setting(start); *setting != nullptr; ++setting)
    setting[0] = setting[1];
}

// Returns only in a child, or in a program that is just a step on the way to the runtime.
[[gnu::noinline]] void serve_requests(std::span<char*> command) {
  const char* runtime = *find_setting(native_runtime_setting);
  const bool is_runtime = runtime != nullptr;
  if (is_runtime &&
      std::string_view(runtime + native_runtime_setting.size()) != at_address(getauxval(AT_EXECFN)))
    return;
  const Guest guest = !is_runtime                                        ? Guest::compiled_entry
                      : *find_setting(native_wrapped_setting) != nullptr ? Guest::wrapped_runtime
                                                                         : Guest::runtime;
  drop_setting(native_runtime_setting);
  drop_setting(native_wrapped_setting);
  drop_setting("LD_PRELOAD=");
  Server(guest, command).serve();
}

// What the loader left on the stack is what an uninitialised variable holds in a cold run. We work
// far below it, so that it stays.
[[gnu::constructor]] void take_over(int word_count, char** words) {
  constexpr std::size_t gap = 1 << 20;
  void* skipped = alloca(gap);
  asm volatile("" : : "r"(skipped));
  serve_requests({words, words + word_count});
}

}  // namespace
}  // namespace golfjudge::native

// AddressSanitizer wants to be the first library, lest another replace malloc. This one does not.
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options() {
  return "verify_asan_link_order=0";
}

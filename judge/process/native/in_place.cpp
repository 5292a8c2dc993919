#include "judge/process/native/in_place.hpp"

#include "judge/process/native/system_call.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

#include <dlfcn.h>
#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/random.h>

#include <csignal>
#include <cstring>

#include "judge/process/native/descriptors.hpp"
#include "judge/process/native/queries.hpp"
#include "judge/process/native/signals.hpp"
#include "judge/process/native/snapshot.hpp"

// Every sanitizer has this. Their memory and their handlers of signals are beyond a snapshot.
extern "C" [[gnu::weak]] void __sanitizer_set_report_path(const char* path);
// What gives a stream its buffer, in the GNU C library.
extern "C" [[gnu::weak]] int _IO_file_doallocate(void* stream);

namespace golfjudge::native {
namespace {

// It starts as zeroed memory.
class Repeater {
 public:
  void begin(Series& series, Guest guest, void (*at_end)());
  void on_system_call(ucontext_t& context);
  void on_fault(const siginfo_t& fault, ucontext_t& context);

  volatile char dispatch;  // tells the kernel whether system calls are handed to us

 private:
  bool is_runtime() const { return guest_ != Guest::compiled_entry; }
  bool looks_at_the_world(const SystemCall& call, const ucontext_t& context);
  void take_snapshot(ucontext_t& context, bool is_at_call);
  // All the registers, which the kernel puts at the top of the handlers' stack.
  std::size_t frame_size(const ucontext_t& context) const {
    return handlers_stack_.data() + handlers_stack_.size() -
           reinterpret_cast<const char*>(&context);
  }
  std::optional<int> status_if_ended_by(const SystemCall& call) const;
  long map(const SystemCall& call);
  long answer(const SystemCall& call);

  Series* series_;
  Guest guest_;
  void (*at_end_)();
  ImitatedDescriptors descriptors_;
  ImitatedSignals signals_;
  ImitatedSignals saved_signals_;
  bool has_snapshot_;
  bool snapshot_is_at_call_;
  bool knows_its_id_;  // which is the same in every run, so this one counts only if it aborts
  alignas(64) std::array<char, 1 << 17> handlers_stack_;
  std::array<char, 1 << 17> saved_frame_;
  Snapshot snapshot_;
};

constexpr std::uintptr_t repeater_address = own_memory_start + own_memory_size / 2;

void handle_signal(int number, siginfo_t* details, void* context) {
  Repeater& repeater = *at_address<Repeater>(repeater_address);
  const char dispatch = repeater.dispatch;
  repeater.dispatch = SYSCALL_DISPATCH_FILTER_ALLOW;
  if (number == SIGSYS) {
    repeater.on_system_call(*static_cast<ucontext_t*>(context));
  } else {
    repeater.on_fault(*details, *static_cast<ucontext_t*>(context));
  }
  repeater.dispatch = dispatch;
}

void Repeater::begin(Series& series, Guest guest, void (*at_end)()) {
  series_ = &series;
  guest_ = guest;
  at_end_ = at_end;
  descriptors_.begin(series);
  signals_.look_at_real_ones();

  const stack_t stack{.ss_sp = handlers_stack_.data(), .ss_size = handlers_stack_.size()};
  struct sigaction action = {};
  action.sa_sigaction = handle_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  require(system_call(SYS_sigaltstack, &stack, nullptr) == 0 &&
          sigaction(SIGSEGV, &action, nullptr) == 0 && sigaction(SIGSYS, &action, nullptr) == 0 &&
          sigaction(SIGSYS, nullptr, &action) == 0);
  // The call that returns from a handler must reach the kernel.
  constexpr long restorer_size = 16;
  require(system_call(SYS_prctl, PR_SET_SYSCALL_USER_DISPATCH, long{PR_SYS_DISPATCH_ON},
                      action.sa_restorer, restorer_size, &dispatch) == 0);
  // Fine clocks are read with no system call, from the processor's counter.
  require(is_runtime() || system_call(SYS_prctl, PR_SET_TSC, long{PR_TSC_SIGSEGV}) == 0);
  dispatch = SYSCALL_DISPATCH_FILTER_BLOCK;
}

// The later the snapshot, the less each run repeats. So two calls that the C library makes before
// its first read are let pass: for malloc's key, and for the size of stdin's buffer.
bool Repeater::looks_at_the_world(const SystemCall& call, const ucontext_t& context) {
  constexpr std::uintptr_t size_of_allocator = 192;
  if (is_runtime() && call.number != SYS_exit_group && !descriptors_.is_about_this_run(call))
    return false;
  switch (call.number) {
    case SYS_brk:
    case SYS_mmap:
    case SYS_munmap:
    case SYS_futex:
      return false;
    case SYS_getrandom:
      return call.arguments[1] != sizeof(long) || call.arguments[2] != GRND_NONBLOCK;
    case SYS_fstat:
    case SYS_newfstatat: {
      if (guest_ == Guest::wrapped_runtime && call.descriptor() == STDIN_FILENO) return false;
      const auto caller = *at_address<std::uintptr_t>(context.uc_mcontext.gregs[REG_RSP]);
      return caller - reinterpret_cast<std::uintptr_t>(_IO_file_doallocate) > size_of_allocator;
    }
    default:
      return true;
  }
}

void Repeater::take_snapshot(ucontext_t& context, bool is_at_call) {
  system_call(SYS_prctl, PR_SET_TSC, long{PR_TSC_ENABLE});
  std::memcpy(saved_frame_.data(), &context, frame_size(context));
  require(snapshot_.take(context.uc_mcontext.gregs[REG_RSP]));
  descriptors_.keep();
  saved_signals_ = signals_;
  has_snapshot_ = true;
  snapshot_is_at_call_ = is_at_call;
}

void Repeater::on_fault(const siginfo_t& fault, ucontext_t& context) {
  constexpr greg_t by_a_write = 2;
  if (!has_snapshot_) {
    take_snapshot(context, false);  // if it did not read the counter, it faults again
    return;
  }
  require(fault.si_code == SEGV_ACCERR && (context.uc_mcontext.gregs[REG_ERR] & by_a_write) != 0 &&
          snapshot_.allow_write(reinterpret_cast<std::uintptr_t>(fault.si_addr)));
}

void Repeater::on_system_call(ucontext_t& context) {
  constexpr greg_t segment_of_64_bit_code = 0x33;
  greg_t* registers = context.uc_mcontext.gregs;
  // `int $128` has other numbers for its calls.
  require((registers[REG_CSGSFS] & 0xFFFF) == segment_of_64_bit_code &&
          std::memcmp(at_address(registers[REG_RIP] - 2), "\x0F\x05", 2) == 0);
  SystemCall call(context);
  if (!has_snapshot_ && looks_at_the_world(call, context)) take_snapshot(context, true);
  while (const auto status = status_if_ended_by(call)) {
    series_->finish_run(*status);
    knows_its_id_ = false;
    if (!series_->has_more()) at_end_();
    descriptors_.begin_again();
    signals_ = saved_signals_;
    snapshot_.restore();
    std::memcpy(&context, saved_frame_.data(), frame_size(context));
    if (!snapshot_is_at_call_) return;
    call = SystemCall(context);
  }
  registers[REG_RAX] = answer(call);
}

// A reference may refuse most inputs by an assertion, so `abort` must cost no more than `exit`.
std::optional<int> Repeater::status_if_ended_by(const SystemCall& call) const {
  constexpr int as_a_shell_reports = 128;
  if (call.number == SYS_exit_group) {
    require(!knows_its_id_);
    return static_cast<unsigned char>(call.arguments[0]);
  }
  if (call.number == SYS_tgkill && knows_its_id_ && call.arguments[1] == system_call(SYS_gettid) &&
      call.arguments[2] == SIGABRT && signals_.has_default_effect(SIGABRT))
    return as_a_shell_reports + SIGABRT;
  return std::nullopt;
}

long Repeater::map(const SystemCall& call) {
  const int flags = static_cast<int>(call.arguments[3]);
  const bool is_of_file = (flags & MAP_ANONYMOUS) == 0;
  require((flags & MAP_SHARED) == 0 || (is_of_file && call.arguments[2] == PROT_READ));
  constexpr int plain = MAP_PRIVATE | MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE;
  require((is_runtime() && !has_snapshot_) || (flags & ~plain) == 0);
  const int file = is_of_file ? descriptors_.real_file(static_cast<int>(call.arguments[4])) : -1;
  const long start = call.with(4, file).make();
  require(start > 0 && (!has_snapshot_ || snapshot_.note_mapping(start, call.arguments[1])));
  return start;
}

long Repeater::answer(const SystemCall& call) {
  constexpr long name_of_memory = 0x53564d41;  // PR_SET_VMA, which older headers lack
  const auto [first, second, third, fourth, fifth, sixth] = call.arguments;
  switch (call.number) {
    case SYS_brk: {
      if (!has_snapshot_) return call.make();
      std::uintptr_t wanted = first;
      require(snapshot_.move_break(wanted));
      return static_cast<long>(wanted);
    }
    case SYS_mmap:
      return map(call);
    case SYS_munmap:
      if (!has_snapshot_) return call.make();
      require(snapshot_.unmap(first, second, !is_runtime()));
      return 0;
    case SYS_futex:
      require((second & FUTEX_CMD_MASK) == FUTEX_WAKE);
      return 0;  // there is no other thread to wake
    case SYS_mremap: {
      if (!has_snapshot_) return call.make();
      require(fourth == MREMAP_MAYMOVE && snapshot_.forget_mapping(first, second));
      const long start = call.make();
      require(start > 0 && snapshot_.note_mapping(start, third));
      return start;
    }
    case SYS_mprotect:
    case SYS_madvise:
      require(!has_snapshot_ || (call.number == SYS_madvise && third == MADV_HUGEPAGE));
      return call.make();
    case SYS_prctl:
      require(first == PR_CAPBSET_READ || first == name_of_memory);
      return call.make();
    case SYS_rt_sigaction:
      return signals_.set_action(call);
    case SYS_rt_sigprocmask:
      return signals_.set_mask(call);
    default:
      if (const auto result = answer_query(call)) return *result;
      if (const auto result = is_runtime() ? answer_runtimes_query(call) : std::nullopt)
        return *result;
      if (call.number != SYS_getpid && call.number != SYS_gettid) return descriptors_.answer(call);
      knows_its_id_ = true;
      return call.make();
  }
}

}  // namespace

bool can_run_in_place() { return __sanitizer_set_report_path == nullptr; }

void run_in_place(Series& series, Guest guest, void (*at_end)()) {
  require(system_call(SYS_mmap, repeater_address, sizeof(Repeater), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0L) == repeater_address);
  at_address<Repeater>(repeater_address)->begin(series, guest, at_end);
}

// std::random_device asks the processor, which we would not see. So a system call goes first.
#define GOLFJUDGE_DRAW "_ZNSt13random_device9_M_getvalEv"
[[gnu::visibility("default")]] unsigned draw_from_device(void* device) asm(GOLFJUDGE_DRAW);
unsigned draw_from_device(void* device) {
  static decltype(&draw_from_device) draw = nullptr;
  if (draw == nullptr) {
    draw = reinterpret_cast<decltype(draw)>(dlsym(RTLD_NEXT, GOLFJUDGE_DRAW));
    system_call(SYS_getrandom, &device, 0L, 0L);
  }
  return draw(device);
}

}  // namespace golfjudge::native

#else

namespace golfjudge::native {

bool can_run_in_place() { return false; }
void run_in_place(Series& /*series*/, Guest /*guest*/, void (* /*at_end*/)()) { end_process(1); }

}  // namespace golfjudge::native

#endif

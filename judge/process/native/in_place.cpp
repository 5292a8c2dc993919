#include "judge/process/native/in_place.hpp"

#include <sys/prctl.h>

#include "judge/process/native/system.hpp"

#if defined(__x86_64__) && defined(PR_SET_SYSCALL_USER_DISPATCH)

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/uio.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <span>

#include "judge/process/native/snapshot.hpp"

// Every sanitizer has this. Their memory and their handlers of signals are beyond a snapshot.
extern "C" [[gnu::weak]] void __sanitizer_set_report_path(const char* path);
// What gives a stream its buffer, in the GNU C library.
extern "C" [[gnu::weak]] int _IO_file_doallocate(void* stream);

namespace golfjudge::native {
namespace {

[[noreturn]] void leave_run_out() { end_process(1); }

void require(bool can_go_on) {
  if (!can_go_on) leave_run_out();
}

struct SystemCall {
  explicit SystemCall(const ucontext_t& context) {
    const greg_t* held = context.uc_mcontext.gregs;
    number = held[REG_RAX];
    arguments = {held[REG_RDI], held[REG_RSI], held[REG_RDX],
                 held[REG_R10], held[REG_R8],  held[REG_R9]};
  }

  int descriptor() const { return static_cast<int>(arguments[0]); }
  long make() const {
    const auto [first, second, third, fourth, fifth, sixth] = arguments;
    return system_call(number, first, second, third, fourth, fifth, sixth);
  }

  long number;
  std::array<long, 6> arguments;
};

// The standard streams of one run, as a cold run has them: a file and two pipes.
class ImitatedStreams {
 public:
  void look_at_real_ones() {
    for (int descriptor = 0; descriptor < count; ++descriptor)
      require(system_call(SYS_fstat, descriptor, &statuses_[descriptor]) == 0);
  }

  void begin_run(Series& series) {
    series_ = &series;
    input_ = series.begin_run();
    position_ = 0;
    is_closed_ = {};
    statuses_[STDIN_FILENO].st_size = std::ssize(input_);
  }

  long answer(const SystemCall& call) {
    const int descriptor = call.descriptor();
    require(descriptor >= 0 && descriptor < count && !is_closed_[descriptor]);
    const auto [first, second, third, fourth, fifth, sixth] = call.arguments;
    switch (call.number) {
      case SYS_read:
        require(descriptor == STDIN_FILENO);
        return take_input(at_address(second), third);
      case SYS_write:
        return give_output(descriptor, {at_address(second), static_cast<std::size_t>(third)});
      case SYS_writev: {
        long size = 0;
        for (const iovec& part : std::span(at_address<iovec>(second), static_cast<int>(third)))
          size += give_output(descriptor, {static_cast<char*>(part.iov_base), part.iov_len});
        return size;
      }
      case SYS_lseek:
        return descriptor == STDIN_FILENO ? seek(second, static_cast<int>(third)) : -ESPIPE;
      case SYS_fstat:
        *at_address<struct stat>(second) = statuses_[descriptor];
        return 0;
      case SYS_newfstatat:
        require(*at_address(second) == 0 && (fourth & AT_EMPTY_PATH) != 0);
        *at_address<struct stat>(third) = statuses_[descriptor];
        return 0;
      case SYS_close:
        is_closed_[descriptor] = true;
        return 0;
      default:
        leave_run_out();
    }
  }

 private:
  static constexpr int count = 3;

  long take_input(char* buffer, long room) {
    // The kernel refuses a buffer that would pass the end of the address space.
    constexpr std::uintptr_t last_address = 0x7FFF'FFFF'F000;
    const auto start = reinterpret_cast<std::uintptr_t>(buffer);
    require(room >= 0 && start < last_address && start + room <= last_address);
    const long size = std::min(room, std::ssize(input_) - position_);
    std::memcpy(buffer, input_.data() + position_, size);
    position_ += size;
    return size;
  }

  long give_output(int descriptor, std::string_view bytes) {
    require(descriptor != STDIN_FILENO && series_->add_output(descriptor, bytes));
    return std::ssize(bytes);
  }

  long seek(long offset, int origin) {
    require(origin == SEEK_SET || origin == SEEK_CUR || origin == SEEK_END);
    const long base = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? position_ : std::ssize(input_);
    require(offset >= -base && offset <= std::ssize(input_) - base);
    return position_ = base + offset;
  }

  Series* series_;
  std::string_view input_;
  long position_;
  std::array<bool, count> is_closed_;
  std::array<struct stat, count> statuses_;
};

// It starts as zeroed memory.
class Repeater {
 public:
  void begin(Series& series);
  void on_system_call(ucontext_t& context);
  void on_fault(const siginfo_t& fault, ucontext_t& context);

  volatile char dispatch;  // tells the kernel whether system calls are handed to us

 private:
  static bool looks_at_the_world(const SystemCall& call, const ucontext_t& context);
  void take_snapshot(ucontext_t& context, bool is_at_call);
  // All the registers, which the kernel puts at the top of the handlers' stack.
  std::size_t frame_size(const ucontext_t& context) const {
    return handlers_stack_.data() + handlers_stack_.size() -
           reinterpret_cast<const char*>(&context);
  }
  long answer(const SystemCall& call);

  Series* series_;
  ImitatedStreams streams_;
  bool has_snapshot_;
  bool snapshot_is_at_call_;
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

void Repeater::begin(Series& series) {
  series_ = &series;
  streams_.look_at_real_ones();
  streams_.begin_run(series);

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
  require(system_call(SYS_prctl, PR_SET_TSC, long{PR_TSC_SIGSEGV}) == 0);
  dispatch = SYSCALL_DISPATCH_FILTER_BLOCK;
}

// The later the snapshot, the less each run repeats. So two calls that the C library makes before
// its first read are let pass: for malloc's key, and for the size of stdin's buffer.
bool Repeater::looks_at_the_world(const SystemCall& call, const ucontext_t& context) {
  constexpr std::uintptr_t size_of_allocator = 192;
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
  while (call.number == SYS_exit_group) {
    series_->finish_run(static_cast<unsigned char>(call.arguments[0]));
    if (!series_->has_more()) end_process(0);
    streams_.begin_run(*series_);
    snapshot_.restore();
    std::memcpy(&context, saved_frame_.data(), frame_size(context));
    if (!snapshot_is_at_call_) return;
    call = SystemCall(context);
  }
  registers[REG_RAX] = answer(call);
}

long Repeater::answer(const SystemCall& call) {
  const auto [first, second, third, fourth, fifth, sixth] = call.arguments;
  switch (call.number) {
    case SYS_brk: {
      if (!has_snapshot_) return call.make();
      std::uintptr_t wanted = first;
      require(snapshot_.move_break(wanted));
      return static_cast<long>(wanted);
    }
    case SYS_mmap: {
      require((static_cast<int>(fourth) & ~MAP_NORESERVE) == (MAP_PRIVATE | MAP_ANONYMOUS));
      const long start = call.make();
      require(start > 0 && (!has_snapshot_ || snapshot_.note_mapping(start, second)));
      return start;
    }
    case SYS_munmap:
      if (!has_snapshot_) return call.make();
      require(snapshot_.unmap(first, second));
      return 0;
    case SYS_futex:
      require((second & FUTEX_CMD_MASK) == FUTEX_WAKE);
      return 0;  // there is no other thread to wake
    case SYS_getrandom: {
      // The kernel can't write to a page that is still guarded.
      std::array<char, 256> drawn;
      require(static_cast<std::size_t>(second) <= drawn.size() &&
              system_call(SYS_getrandom, drawn.data(), second, third) == second);
      std::memcpy(at_address(first), drawn.data(), second);
      return second;
    }
    default:
      return streams_.answer(call);
  }
}

}  // namespace

bool can_run_in_place() { return __sanitizer_set_report_path == nullptr; }

void run_in_place(Series& series) {
  require(system_call(SYS_mmap, repeater_address, sizeof(Repeater), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0L) == repeater_address);
  at_address<Repeater>(repeater_address)->begin(series);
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
void run_in_place(Series& /*series*/) { end_process(1); }

}  // namespace golfjudge::native

#endif

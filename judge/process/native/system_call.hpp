#pragma once

#include <sys/prctl.h>

#include "judge/process/native/system.hpp"

#if defined(__x86_64__) && defined(PR_SET_SYSCALL_USER_DISPATCH)
#define GOLFJUDGE_RUNS_IN_PLACE

#include <ucontext.h>

#include <array>
#include <cstring>

namespace golfjudge::native {

[[noreturn]] inline void leave_run_out() { end_process(1); }

inline void require(bool can_go_on) {
  if (!can_go_on) leave_run_out();
}

// One that the entry has made, and the kernel has handed to us.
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

  SystemCall with(std::size_t place, long argument) const {
    SystemCall changed = *this;
    changed.arguments[place] = argument;
    return changed;
  }

  // For a call that fills `size` bytes at one of its arguments, or as many as it gives if that is
  // not 0. The kernel can't write to a page that is still guarded, so we do.
  long make_filling(std::size_t place, std::size_t size) const {
    std::array<char, 4096> filled;
    require(size <= filled.size());
    const long result = with(place, reinterpret_cast<long>(filled.data())).make();
    if (result >= 0)
      std::memcpy(at_address(arguments[place]), filled.data(), result > 0 ? result : size);
    return result;
  }

  long number;
  std::array<long, 6> arguments;
};

}  // namespace golfjudge::native

#endif

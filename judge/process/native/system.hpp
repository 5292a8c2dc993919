#pragma once

// This folder's code runs inside an entry's process, and must leave no trace there. So it takes
// nothing from the heap, keeps errno, and calls few functions by name: entries define their own
// `read` and `write`.

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>

namespace golfjudge::native {

// Gives minus the error's number if it fails, as the kernel does.
template <typename... Arguments>
long system_call(long number, Arguments... arguments) {
  const int entrys_errno = errno;
  const long result = syscall(number, arguments...);
  const long outcome = result == -1 ? -errno : result;
  errno = entrys_errno;
  return outcome;
}

[[noreturn]] inline void end_process(int status) {
  while (true) system_call(SYS_exit_group, status);
}

// Reads until the end, or until there is no more room.
inline std::size_t read_all(long descriptor, char* bytes, std::size_t room) {
  std::size_t size = 0;
  for (long got = 0; (got = system_call(SYS_read, descriptor, bytes + size, room - size)) > 0;)
    size += got;
  return size;
}

// Our own memory lies far from the entry's, where no stray index lands.
constexpr std::uintptr_t own_memory_start = 0x2000'0000'0000;
constexpr std::uintptr_t own_memory_size = 1 << 30;

template <typename Thing = char>
Thing* at_address(std::uintptr_t address) {
  return reinterpret_cast<Thing*>(address);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace golfjudge::native

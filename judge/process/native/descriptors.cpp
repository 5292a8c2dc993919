#include "judge/process/native/descriptors.hpp"

#ifdef GOLFJUDGE_RUNS_IN_PLACE

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/uio.h>

#include <algorithm>

#include "judge/process/warm_protocol.hpp"

namespace golfjudge::native {

bool is_ordinary_path(const char* path) {
  const std::string_view name = path;
  return !name.starts_with("/proc/") && !name.starts_with("/dev/");
}

void ImitatedDescriptors::begin(Series& series) {
  series_ = &series;
  input_ = series.begin_run();
  rlimit most{};
  require(system_call(SYS_getrlimit, RLIMIT_NOFILE, &most) == 0);
  slot_count_ = static_cast<int>(std::min<rlim_t>(most.rlim_cur, table_.slots.size()));
  for (int stream = 0; stream < stream_count; ++stream) {
    require(system_call(SYS_fstat, stream, &statuses_[stream]) == 0);
    add({.kind = stream == STDIN_FILENO ? Kind::input : Kind::output,
         .is_kept = true,
         .real = stream},
        false);
  }
}

void ImitatedDescriptors::keep() {
  for (Opening& opening : table_.openings) opening.is_kept = true;
  kept_table_ = table_;
  has_kept_ = true;
}

void ImitatedDescriptors::begin_again() {
  input_ = series_->begin_run();
  for (const Opening& opening : table_.openings) {
    if (opening.kind != Kind::unused && !opening.is_kept) system_call(SYS_close, opening.real);
  }
  table_ = kept_table_;
}

ImitatedDescriptors::Opening* ImitatedDescriptors::opening_of(int descriptor) {
  if (descriptor < 0 || descriptor >= slot_count_) return nullptr;
  const Slot& slot = table_.slots[descriptor];
  return slot.is_open ? &table_.openings[slot.opening] : nullptr;
}

int ImitatedDescriptors::real_file(int descriptor) {
  const Opening* opening = opening_of(descriptor);
  require(opening != nullptr && opening->kind == Kind::file);
  return opening->real;
}

bool ImitatedDescriptors::is_about_this_run(const SystemCall& call) {
  const Opening* opening = opening_of(call.descriptor());
  const bool is_of_input = opening != nullptr && opening->is_of_this_run();
  switch (call.number) {
    case SYS_write:
    case SYS_writev:
      return true;
    case SYS_read:
    case SYS_fstat:
    case SYS_newfstatat:
      return is_of_input;
    case SYS_lseek:
      return is_of_input &&
             (call.arguments[1] != 0 || static_cast<int>(call.arguments[2]) == SEEK_END);
    default:
      return false;
  }
}

long ImitatedDescriptors::answer(const SystemCall& call) {
  const auto [first, second, third, fourth, fifth, sixth] = call.arguments;
  switch (call.number) {
    case SYS_openat:
      return open(call);
    case SYS_poll:
      return poll({at_address<pollfd>(first), static_cast<unsigned>(second)});
    case SYS_socket: {
      // The C library asks for a service of user names, and does without it.
      require(!has_kept_ && static_cast<int>(first) == AF_UNIX);
      const long real = call.make();
      if (real < 0) return real;
      return add({.kind = Kind::other, .real = static_cast<int>(real)},
                 (second & SOCK_CLOEXEC) != 0);
    }
    default: {
      Opening* opening = opening_of(call.descriptor());
      if (opening != nullptr) return answer_about(*opening, call);
      require(call.number == SYS_fcntl || call.number == SYS_close);
      return -EBADF;
    }
  }
}

long ImitatedDescriptors::answer_about(Opening& opening, const SystemCall& call) {
  const auto [first, second, third, fourth, fifth, sixth] = call.arguments;
  const SystemCall real_call = call.with(0, opening.real);
  const auto failure = [](long result) {
    require(result < 0);
    return result;
  };
  switch (call.number) {
    case SYS_read:
      return read(opening, at_address(second), third);
    case SYS_write:
      return write(opening, {at_address(second), static_cast<std::size_t>(third)});
    case SYS_writev: {
      long size = 0;
      for (const iovec& part : std::span(at_address<iovec>(second), static_cast<int>(third)))
        size += write(opening, {static_cast<char*>(part.iov_base), part.iov_len});
      return size;
    }
    case SYS_lseek:
      return seek(opening, second, static_cast<int>(third));
    case SYS_fstat:
      return describe(opening, *at_address<struct stat>(second));
    case SYS_newfstatat:
      require(*at_address(second) == 0 && (fourth & AT_EMPTY_PATH) != 0);
      return describe(opening, *at_address<struct stat>(third));
    case SYS_close:
      close(call.descriptor());
      return 0;
    case SYS_dup:
      return take_slot(0, {true, false, table_.slots[call.descriptor()].opening});
    case SYS_dup2:
    case SYS_dup3:
      return duplicate(call.descriptor(), static_cast<int>(second),
                       call.number == SYS_dup3 && (third & O_CLOEXEC) != 0);
    case SYS_fcntl:
      return control(opening, call);
    case SYS_ioctl:  // none of them is a terminal
      require(second == TCGETS || second == TIOCGPGRP || second == TIOCGWINSZ);
      return failure(real_call.make());
    case SYS_connect:
      return failure(real_call.make());
    case SYS_pread64:
    case SYS_getdents64:
      require(!has_kept_ && !opening.is_of_this_run());
      return real_call.make();
    default:
      leave_run_out();
  }
}

std::string_view ImitatedDescriptors::text_of(const Opening& opening) const {
  return opening.kind == Kind::input ? input_ : series_->arguments();
}

long ImitatedDescriptors::open(const SystemCall& call) {
  const char* path = at_address(call.arguments[1]);
  const int flags = static_cast<int>(call.arguments[2]);
  const bool is_input = std::string_view(path) == "/dev/stdin";
  require(call.descriptor() == AT_FDCWD && (flags & (O_CREAT | O_TRUNC | O_PATH)) == 0);
  if (path == native_arguments_path) {
    const long real = system_call(SYS_dup, STDIN_FILENO);
    require(real >= 0);
    return add({.kind = Kind::arguments, .real = static_cast<int>(real)}, false);
  }
  require(is_ordinary_path(path) || std::string_view(path) == "/dev/tty" ||
          (is_input && opening_of(STDIN_FILENO) == table_.openings.data() &&
           table_.openings[0].kind == Kind::input));
  const long real = call.make();
  if (real < 0) return real;
  struct stat status = {};
  require((flags & O_ACCMODE) == O_RDONLY && system_call(SYS_fstat, real, &status) == 0);
  const struct stat& input = statuses_[STDIN_FILENO];
  require(is_input == (status.st_dev == input.st_dev && status.st_ino == input.st_ino));
  require(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
  const Kind kind = is_input ? Kind::input : S_ISDIR(status.st_mode) ? Kind::other : Kind::file;
  return add({.kind = kind, .real = static_cast<int>(real), .size = status.st_size},
             (flags & O_CLOEXEC) != 0);
}

long ImitatedDescriptors::add(const Opening& opening, bool closes_on_exec) {
  // The first places stay the standard streams', even when those are closed.
  Opening* const start = table_.openings.begin() + (opening.is_kept ? 0 : stream_count);
  Opening* free = std::ranges::find(start, table_.openings.end(), Kind::unused, &Opening::kind);
  require(free != table_.openings.end());
  *free = opening;
  const auto place = static_cast<unsigned char>(free - table_.openings.begin());
  return take_slot(0, {true, closes_on_exec, place});
}

long ImitatedDescriptors::take_slot(int lowest, Slot slot) {
  require(lowest >= 0);
  for (int descriptor = lowest; descriptor < slot_count_; ++descriptor) {
    if (table_.slots[descriptor].is_open) continue;
    table_.slots[descriptor] = slot;
    return descriptor;
  }
  leave_run_out();
}

long ImitatedDescriptors::duplicate(int from, int to, bool closes_on_exec) {
  require(from != to);
  if (opening_of(to) != nullptr) close(to);
  return take_slot(to, {true, closes_on_exec, table_.slots[from].opening});
}

void ImitatedDescriptors::close(int descriptor) {
  const unsigned char place = table_.slots[descriptor].opening;
  table_.slots[descriptor] = {};
  const auto shares_it = [&](const Slot& slot) { return slot.is_open && slot.opening == place; };
  if (std::ranges::any_of(table_.slots, shares_it)) return;
  Opening& opening = table_.openings[place];
  if (!opening.is_kept) system_call(SYS_close, opening.real);
  opening = {};
}

long ImitatedDescriptors::control(const Opening& opening, const SystemCall& call) {
  Slot& slot = table_.slots[call.descriptor()];
  const int command = static_cast<int>(call.arguments[1]);
  const int value = static_cast<int>(call.arguments[2]);
  switch (command) {
    case F_GETFD:
      return slot.closes_on_exec ? FD_CLOEXEC : 0;
    case F_SETFD:
      slot.closes_on_exec = (value & FD_CLOEXEC) != 0;
      return 0;
    case F_GETFL:
      return call.with(0, opening.real).make();
    case F_DUPFD:
    case F_DUPFD_CLOEXEC:
      return take_slot(value, {true, command == F_DUPFD_CLOEXEC, slot.opening});
    default:
      leave_run_out();
  }
}

long ImitatedDescriptors::read(Opening& opening, char* buffer, long room) {
  // The kernel refuses a buffer that would pass the end of the address space.
  constexpr std::uintptr_t last_address = 0x7FFF'FFFF'F000;
  const auto start = reinterpret_cast<std::uintptr_t>(buffer);
  require(room >= 0 && start < last_address && start + room <= last_address);
  if (opening.is_of_this_run()) {
    const std::string_view text = text_of(opening);
    const long size = std::min(room, std::ssize(text) - opening.position);
    std::memcpy(buffer, text.data() + opening.position, size);
    opening.position += size;
    return size;
  }
  require(opening.kind == Kind::file);
  std::array<char, 8192> piece;
  for (long size = 0;;) {
    const long got = system_call(SYS_pread64, opening.real, piece.data(),
                                 std::min(room - size, std::ssize(piece)), opening.position);
    require(got >= 0);
    std::memcpy(buffer + size, piece.data(), got);
    opening.position += got;
    size += got;
    if (got < std::ssize(piece)) return size;
  }
}

long ImitatedDescriptors::write(const Opening& opening, std::string_view bytes) {
  require(opening.kind == Kind::output && series_->add_output(opening.real, bytes));
  return std::ssize(bytes);
}

long ImitatedDescriptors::seek(Opening& opening, long offset, int origin) const {
  if (opening.kind == Kind::output) return -ESPIPE;
  require(opening.kind != Kind::other);
  require(origin == SEEK_SET || origin == SEEK_CUR || origin == SEEK_END);
  const long size = opening.is_of_this_run() ? std::ssize(text_of(opening)) : opening.size;
  const long base = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? opening.position : size;
  require(offset >= -base && offset <= size - base);
  return opening.position = base + offset;
}

long ImitatedDescriptors::describe(const Opening& opening, struct stat& status) const {
  struct stat found = {};
  if (opening.is_of_this_run()) {
    found = statuses_[STDIN_FILENO];
    found.st_size = std::ssize(text_of(opening));
  } else if (opening.kind == Kind::output) {
    found = statuses_[opening.real];
  } else {
    require(system_call(SYS_fstat, opening.real, &found) == 0);
  }
  status = found;
  return 0;
}

// A file is always ready, and so is a pipe with room in it.
long ImitatedDescriptors::poll(std::span<pollfd> watched) {
  require(!watched.empty());
  for (pollfd& one : watched) {
    const Opening* opening = opening_of(one.fd);
    require(opening != nullptr && opening->kind != Kind::other &&
            one.events == (opening->kind == Kind::output ? POLLOUT : POLLIN));
    one.revents = one.events;
  }
  return std::ssize(watched);
}

}  // namespace golfjudge::native

#endif

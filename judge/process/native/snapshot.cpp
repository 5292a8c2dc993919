#include "judge/process/native/snapshot.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "judge/process/native/system.hpp"

namespace golfjudge::native {
namespace {

bool protect(std::uintptr_t start, std::uintptr_t end, int protection) {
  return start >= end || system_call(SYS_mprotect, start, end - start, protection) == 0;
}

}  // namespace

bool Snapshot::Ranges::add(const Range& range) {
  if (count == items.size()) return false;
  items[count++] = range;
  return true;
}

Snapshot::Range* Snapshot::Ranges::holding(std::uintptr_t address) {
  Range* found = std::find_if(begin(), end(), [&](const Range& one) { return one.holds(address); });
  return found == end() ? nullptr : found;
}

bool Snapshot::find_writable_memory() {
  const long file = system_call(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
  const std::size_t size = read_all(file, map_text_.data(), map_text_.size());
  system_call(SYS_close, file);
  if (size == 0 || size == map_text_.size()) return false;
  const char* const end = map_text_.data() + size;
  for (const char* line = map_text_.data(); line < end; line = std::find(line, end, '\n') + 1) {
    Range range{};  // from "START-END rwxp ..."
    const char* dash = std::from_chars(line, end, range.start, 16).ptr;
    const char* access = std::from_chars(dash + 1, end, range.end, 16).ptr + 1;
    range.protection = PROT_READ | PROT_WRITE | (access[2] == 'x' ? PROT_EXEC : 0);
    const bool is_ours = range.start - own_memory_start < own_memory_size;
    if (access[1] == 'w' && !is_ours && !guarded_.add(range)) return false;
  }
  return true;
}

bool Snapshot::take(std::uintptr_t stack_pointer) {
  // A stack grows unseen, so it is grown now, and closed. A deeper run is not made in place.
  constexpr std::uintptr_t stack_room = 16 << 20;
  static_cast<void>(*at_address<volatile char>(stack_pointer - stack_room));
  if (!find_writable_memory()) return false;
  Range* stack = guarded_.holding(stack_pointer);
  if (stack == nullptr || !protect(stack->start, stack->start + page_size, PROT_NONE)) return false;
  stack->start += page_size;

  // The kernel writes to the thread's block by itself, and our handlers to errno, just below it.
  const auto thread = reinterpret_cast<std::uintptr_t>(__builtin_thread_pointer());
  thread_block_ = {page_of(reinterpret_cast<std::uintptr_t>(&errno)),
                   page_after(thread + page_size)};
  first_break_ = break_ = system_call(SYS_brk, 0L);
  guard_all();
  return true;
}

void Snapshot::guard_all() {
  saved_count_ = usual_count_ = 0;
  for (const Range& range : guarded_) {
    const int read_only = range.protection & ~PROT_WRITE;
    if (!protect(range.start, std::min(range.end, thread_block_.start), read_only) ||
        !protect(std::max(range.start, thread_block_.end), range.end, read_only))
      end_process(1);
  }
  for (std::uintptr_t page = thread_block_.start; page < thread_block_.end; page += page_size)
    allow_write(page);
}

bool Snapshot::allow_write(std::uintptr_t address) {
  const Range* range = guarded_.holding(address);
  if (range == nullptr || hidden_.holding(address) != nullptr || saved_count_ == most_pages)
    return false;
  const std::uintptr_t page = page_of(address);
  std::memcpy(saved_pages_[saved_count_].data(), at_address(page), page_size);
  saved_addresses_[saved_count_++] = page;
  return protect(page, page + page_size, range->protection);
}

bool Snapshot::note_mapping(std::uintptr_t start, std::size_t size) {
  return added_.add({start, page_after(start + size)});
}

bool Snapshot::hide(std::uintptr_t start, std::uintptr_t end) {
  const Range* range = guarded_.holding(start);
  return start == end ||
         (range != nullptr && end <= range->end && hidden_.add({start, end, range->protection}) &&
          protect(start, end, PROT_NONE));
}

bool Snapshot::unmap(std::uintptr_t start, std::size_t size, bool is_checked) {
  const std::uintptr_t end = page_after(start + size);
  Range* added = added_.holding(start);
  if (added == nullptr) return is_checked ? hide(start, end) : guarded_.holding(start) != nullptr;
  // An allocator may take more than it needs, and trim the ends.
  if (added->start == start && end < added->end) {
    added->start = end;
  } else if (added->start < start && end == added->end) {
    added->end = start;
  } else if (!forget_mapping(start, size)) {
    return false;
  }
  return system_call(SYS_munmap, start, size) == 0;
}

bool Snapshot::forget_mapping(std::uintptr_t start, std::size_t size) {
  Range* added = added_.holding(start);
  if (added == nullptr || added->start != start || added->end != page_after(start + size))
    return false;
  *added = added_.items[--added_.count];
  return true;
}

bool Snapshot::move_break(std::uintptr_t& wanted) {
  if (wanted == 0) wanted = break_;
  if (wanted == break_) return true;
  // What comes back must be zeroed, which hidden memory is not.
  if (break_ < first_break_ && wanted > break_) return false;
  const std::uintptr_t real = std::max(wanted, first_break_);
  if (static_cast<std::uintptr_t>(system_call(SYS_brk, real)) != real) return false;
  const std::uintptr_t guarded_end = std::min(break_, first_break_);
  break_ = wanted;
  return wanted >= guarded_end || hide(page_after(wanted), page_after(guarded_end));
}

void Snapshot::restore() {
  for (const Range& range : added_) system_call(SYS_munmap, range.start, range.end - range.start);
  if (break_ > first_break_) system_call(SYS_brk, first_break_);
  for (const Range& range : hidden_)
    protect(range.start, range.end, range.protection & ~PROT_WRITE);
  for (std::size_t at = 0; at < saved_count_; ++at) {
    const std::uintptr_t page = saved_addresses_[at];
    if (const Range* range = hidden_.holding(page))
      protect(page, page + page_size, range->protection);
    std::memcpy(at_address(page), saved_pages_[at].data(), page_size);
  }
  break_ = first_break_;
  added_.count = hidden_.count = 0;

  // Runs that write all over a large array would otherwise each pay for all the earlier ones.
  constexpr std::size_t cheap_count = 256;
  if (usual_count_ == 0) usual_count_ = saved_count_;
  if (saved_count_ > 2 * usual_count_ + cheap_count) guard_all();
}

}  // namespace golfjudge::native

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace golfjudge::native {

// The entry's memory as it was at one moment. All of it is made read-only then, and each page is
// saved when it is first written to, so going back costs only what the runs have touched.
//
// It starts as zeroed memory. Where it can't undo something it says false, and is then of no use.
class Snapshot {
 public:
  bool take(std::uintptr_t stack_pointer);
  void restore();

  // For a write that has faulted. False if it would have in any run.
  bool allow_write(std::uintptr_t address);
  // These stand for the system calls, once it is taken.
  bool note_mapping(std::uintptr_t start, std::size_t size);
  // Memory that was there at the snapshot stays. If `is_checked`, any further use of it faults.
  bool unmap(std::uintptr_t start, std::size_t size, bool is_checked);
  // For a mapping of this run that is about to be moved. False if it is not one.
  bool forget_mapping(std::uintptr_t start, std::size_t size);
  bool move_break(std::uintptr_t& wanted);

 private:
  static constexpr std::size_t page_size = 4096;
  static constexpr std::size_t most_pages = 8192;

  struct Range {
    std::uintptr_t start;
    std::uintptr_t end;
    int protection;

    bool holds(std::uintptr_t address) const { return start <= address && address < end; }
  };

  struct Ranges {
    std::array<Range, 256> items;
    std::size_t count;

    Range* begin() { return items.data(); }
    Range* end() { return items.data() + count; }
    bool add(const Range& range);
    Range* holding(std::uintptr_t address);
  };

  static std::uintptr_t page_of(std::uintptr_t address) { return address & ~(page_size - 1); }
  static std::uintptr_t page_after(std::uintptr_t end) { return page_of(end + page_size - 1); }
  bool find_writable_memory();
  void guard_all();
  bool hide(std::uintptr_t start, std::uintptr_t end);

  Ranges guarded_;
  Ranges added_;   // mapped by this run
  Ranges hidden_;  // guarded memory that this run has given back
  Range thread_block_;
  std::uintptr_t first_break_;
  std::uintptr_t break_;
  std::size_t saved_count_;
  std::size_t usual_count_;  // of the pages that one run writes to
  std::array<std::uintptr_t, most_pages> saved_addresses_;
  alignas(page_size) std::array<std::array<char, page_size>, most_pages> saved_pages_;
  std::array<char, 1 << 16> map_text_;
};

}  // namespace golfjudge::native

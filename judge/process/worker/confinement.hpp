#pragma once

#include <list>
#include <optional>

#include "judge/process/worker/landlock.hpp"
#include "judge/process/worker/process_tree.hpp"
#include "judge/process/worker/scratch.hpp"
#include "judge/process/worker/syscall_filter.hpp"

namespace golfjudge {

// Sets up one level of isolation. What can be done once is done to the worker itself, and its
// programs inherit it; that is why a case costs little more than a bare start.
class Confinement {
 public:
  explicit Confinement(const Sandbox& sandbox);

  // The rest, for each program. Safe between vfork and exec; -1 on failure.
  int confine_child(const Limits& limits) const noexcept;

  const std::string& home() const { return folders_.front().path(); }
  // For the levels where no file system caps it.
  bool scratch_is_overfull(const std::vector<ProcessSample>& running = {}) const;
  void reset_scratch();

 private:
  std::int64_t scratch_bytes_;
  std::int64_t machine_bytes_ = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  bool is_capped_ = false;
  std::list<ScratchFolder> folders_;
  std::optional<LandlockRules> landlock_;
  std::optional<SyscallFilter> child_filter_;
};

}  // namespace golfjudge

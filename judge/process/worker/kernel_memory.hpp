#pragma once

#include "judge/process/worker/process_tree.hpp"

namespace golfjudge {

// Measures the memory that the kernel holds for some processes, and that is not resident in any.
// How full a buffer or a shared mapping is can't be seen, so each counts as full.
class KernelMemory {
 public:
  KernelMemory();
  std::int64_t bytes_held_for(const std::vector<ProcessSample>& processes);

 private:
  std::int64_t buffer_bytes(const std::vector<ProcessSample>& processes) const;
  std::int64_t unmapped_shared_bytes(const std::vector<ProcessSample>& processes);

  int socket_buffer_bytes_ = 0;
  // By inode. Unmapping a part frees nothing, so these are the largest sizes seen.
  std::map<ino_t, std::int64_t> shared_sizes_;
};

}  // namespace golfjudge

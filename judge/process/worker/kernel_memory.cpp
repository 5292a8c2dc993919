#include "judge/process/worker/kernel_memory.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <sstream>

#include "judge/process/wire.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// How /proc names a mapping that is shared and has no file.
constexpr std::string_view shared_mapping_name = " /dev/zero (deleted)";

}  // namespace

KernelMemory::KernelMemory() {
  socklen_t size = sizeof socket_buffer_bytes_;
  getsockopt(wire::worker_socket, SOL_SOCKET, SO_SNDBUF, &socket_buffer_bytes_, &size);
}

std::int64_t KernelMemory::bytes_held_for(const std::vector<ProcessSample>& processes) {
  std::int64_t bytes = buffer_bytes(processes) + unmapped_shared_bytes(processes);
  for (const ProcessSample& process : processes)
    bytes += kib_after("\nVmPTE:", read_process_file(process.id, "status")) * 1024;
  return bytes;
}

std::int64_t KernelMemory::buffer_bytes(const std::vector<ProcessSample>& processes) const {
  const std::int64_t pipe_buffer_bytes = 16 * sysconf(_SC_PAGESIZE);
  std::int64_t bytes = 0;
  for (const struct stat& file : open_files_of(processes)) {
    if (S_ISSOCK(file.st_mode)) bytes += socket_buffer_bytes_;
    if (S_ISFIFO(file.st_mode)) bytes += pipe_buffer_bytes;
  }
  return bytes;
}

std::int64_t KernelMemory::unmapped_shared_bytes(const std::vector<ProcessSample>& processes) {
  std::map<ino_t, std::int64_t> sizes;
  std::int64_t resident = 0;
  for (const ProcessSample& process : processes) {
    // The second file walks the page tables, and few programs need it.
    if (read_process_file(process.id, "maps").find(shared_mapping_name) == std::string::npos)
      continue;
    const std::string mappings = read_process_file(process.id, "smaps");
    bool is_shared = false;
    for (const std::string_view line : split_lines(mappings)) {
      if (line.starts_with("Pss:") && std::exchange(is_shared, false))
        resident += kib_after("Pss:", std::string(line)) * 1024;
      if (!line.ends_with(shared_mapping_name)) continue;
      is_shared = true;
      std::int64_t start = 0;
      std::int64_t end = 0;
      std::int64_t offset = 0;
      ino_t inode = 0;
      char dash = 0;
      std::string skipped;
      std::istringstream(std::string(line)) >> std::hex >> start >> dash >> end >> skipped >>
          offset >> skipped >> std::dec >> inode;
      sizes[inode] = std::max({sizes[inode], shared_sizes_[inode], offset + end - start});
    }
  }
  shared_sizes_ = std::move(sizes);

  // One may have been filled and cut short between two samples, so many small ones are suspect.
  constexpr int taken_at_face_value = 8;
  constexpr std::int64_t filled_unseen = 16 * mebibyte;
  std::int64_t bytes = 0;
  for (int count = 0; const auto& [inode, size] : shared_sizes_)
    bytes += ++count <= taken_at_face_value ? size : std::max(size, filled_unseen);
  return std::max<std::int64_t>(0, bytes - resident);
}

}  // namespace golfjudge

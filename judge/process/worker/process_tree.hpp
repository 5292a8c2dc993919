#pragma once

#include <dirent.h>
#include <sys/stat.h>
#include <sys/types.h>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace golfjudge {

struct ProcessSample {
  pid_t id = 0;
  pid_t parent = 0;
  int threads = 0;
  double cpu_seconds = 0;  // with that of the children it has waited for
  std::int64_t resident_bytes = 0;
  bool is_runnable = false;  // of its first thread
  std::int64_t touched_bytes =
      0;  // by its page faults so far, and those of the children it has waited for
};

// Finds this process's descendants in /proc. Orphans count, since it adopts them.
class ProcessTree {
 public:
  ProcessTree();
  std::vector<ProcessSample> descendants();

 private:
  std::unique_ptr<DIR, int (*)(DIR*)> listing_;
  // Processes known not to be ours, with the inode that tells when an id has been reused.
  std::map<pid_t, ino_t> strangers_;
};

// Empty if that folder can't be listed.
std::vector<std::string> names_in(int folder, const std::string& within = ".");
// From its folder in /proc. Empty if it has gone.
std::string read_process_file(pid_t process, const std::string& name);
// The figure after a label in such a file, or 0.
std::int64_t kib_after(std::string_view label, const std::string& text);

// Shared pages are split among those who share them, and a vfork child has none of its own. Slow:
// it walks the page tables.
std::int64_t proportional_bytes(const ProcessSample& process);
// Whether any of its threads is running or waiting for a processor.
bool wants_processor(const ProcessSample& process);
// Whether it is stopped, with no signal that would reach it when it goes on.
bool is_stopped_in_peace(pid_t process);
// Each file, pipe and socket once.
std::vector<struct stat> open_files_of(const std::vector<ProcessSample>& processes);
// How long a process has been ready to run while the processors were busy with others.
double seconds_kept_waiting(pid_t process);
// The most memory that this process has had. The kernel gives its programs no lower peak, since
// they start in its memory.
std::int64_t own_peak_kib();
// The threads that this user has, on the whole system.
int own_user_thread_count();

}  // namespace golfjudge

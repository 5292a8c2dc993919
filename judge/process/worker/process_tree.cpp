#include "judge/process/worker/process_tree.hpp"

#include <linux/kcmp.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>

#include "judge/process/posix.hpp"

namespace golfjudge {
namespace {

std::string process_path(pid_t process, const std::string& name) {
  return "/proc/" + std::to_string(process) + "/" + name;
}

// A process's name, which comes before its state, may hold anything.
bool says_runnable(const std::string& stat) {
  const std::size_t name_end = stat.rfind(')');
  return name_end != std::string::npos && stat.compare(name_end, 3, ") R") == 0;
}

std::optional<ProcessSample> sample_process(pid_t id) {
  std::string text = read_process_file(id, "stat");
  const std::size_t name_end = text.rfind(')');
  if (name_end == std::string::npos || name_end + 3 > text.size()) return std::nullopt;
  std::array<std::int64_t, 25> field{};  // numbered as in proc(5)
  char* rest = &text[name_end + 3];
  for (std::size_t i = 4; i < field.size(); ++i) field[i] = std::strtoll(rest, &rest, 10);
  const auto ticks = static_cast<double>(field[14] + field[15] + field[16] + field[17]);
  return ProcessSample{id,
                       static_cast<pid_t>(field[4]),
                       static_cast<int>(field[20]),
                       ticks / sysconf(_SC_CLK_TCK),
                       field[24] * sysconf(_SC_PAGESIZE),
                       says_runnable(text),
                       (field[10] + field[11]) * sysconf(_SC_PAGESIZE)};
}

}  // namespace

std::vector<std::string> names_in(int folder, const std::string& within) {
  std::vector<std::string> names;
  DIR* listing = fdopendir(openat(folder, within.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (listing == nullptr) return names;
  while (const dirent* item = readdir(listing)) {
    const std::string_view name = item->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  closedir(listing);
  return names;
}

std::string read_process_file(pid_t process, const std::string& name) {
  const Descriptor file(open(process_path(process, name).c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 4096> chunk;
  for (ssize_t size = 0; (size = read(file.get(), chunk.data(), chunk.size())) > 0;)
    text.append(chunk.data(), size);
  return text;
}

std::int64_t kib_after(std::string_view label, const std::string& text) {
  const std::size_t at = text.find(label);
  return at == std::string::npos ? 0 : std::strtoll(&text[at + label.size()], nullptr, 10);
}

ProcessTree::ProcessTree() : listing_(opendir("/proc"), closedir) {
  checked(listing_ ? 0 : -1, "open /proc");
}

std::vector<ProcessSample> ProcessTree::descendants() {
  const pid_t self = getpid();
  std::map<pid_t, ino_t> strangers;
  std::map<pid_t, std::pair<ProcessSample, ino_t>> unknown;
  rewinddir(listing_.get());
  while (const dirent* item = readdir(listing_.get())) {
    const auto id = static_cast<pid_t>(std::strtol(item->d_name, nullptr, 10));
    if (id == 0 || id == self) continue;
    if (const auto known = strangers_.find(id);
        known != strangers_.end() && known->second == item->d_ino) {
      strangers.insert(*known);
    } else if (const auto sample = sample_process(id)) {
      unknown[id] = {*sample, item->d_ino};
    }
  }
  std::vector<ProcessSample> ours;
  for (const auto& [id, found] : unknown) {
    pid_t ancestor = found.first.parent;
    for (std::size_t steps = 0; steps < unknown.size(); ++steps) {
      if (strangers.contains(ancestor) || !unknown.contains(ancestor)) break;
      ancestor = unknown.at(ancestor).first.parent;
    }
    if (ancestor == self) ours.push_back(found.first);
    // Only init and the kernel's first thread truly have no parent. Any other process that shows
    // none is being reaped, which says nothing about its children.
    if (strangers.contains(ancestor) || (ancestor == 0 && id <= 2)) strangers[id] = found.second;
  }
  strangers_ = std::move(strangers);
  return ours;
}

std::int64_t proportional_bytes(const ProcessSample& process) {
  if (syscall(SYS_kcmp, process.id, process.parent, KCMP_VM, 0, 0) == 0) return 0;
  if (const std::int64_t kib = kib_after("\nPss:", read_process_file(process.id, "smaps_rollup")))
    return kib * 1024;
  const auto again = sample_process(process.id);
  return again ? again->resident_bytes : 0;
}

bool wants_processor(const ProcessSample& process) {
  if (process.is_runnable || process.threads == 1) return process.is_runnable;
  return std::ranges::any_of(
      names_in(AT_FDCWD, process_path(process.id, "task")), [&](const std::string& thread) {
        return says_runnable(read_process_file(process.id, "task/" + thread + "/stat"));
      });
}

bool is_stopped_in_peace(pid_t process) {
  const std::string status = read_process_file(process, "status");
  const auto is_empty = [&](const std::string& signals) {
    const std::size_t at = status.find(signals);
    return at != std::string::npos && std::strtoull(&status[at + signals.size()], nullptr, 16) == 0;
  };
  return status.find("\nState:\tT") != std::string::npos && is_empty("\nSigPnd:") &&
         is_empty("\nShdPnd:");
}

std::vector<struct stat> open_files_of(const std::vector<ProcessSample>& processes) {
  std::set<std::pair<dev_t, ino_t>> seen;
  std::vector<struct stat> files;
  for (const ProcessSample& process : processes) {
    for (const std::string& descriptor : names_in(AT_FDCWD, process_path(process.id, "fd"))) {
      struct stat file = {};
      if (stat(process_path(process.id, "fd/" + descriptor).c_str(), &file) == 0 &&
          seen.emplace(file.st_dev, file.st_ino).second)
        files.push_back(file);
    }
  }
  return files;
}

double seconds_kept_waiting(pid_t process) {
  const std::string times = read_process_file(process, "schedstat");
  const std::size_t second = std::min(times.find(' '), times.size());
  return std::strtod(times.c_str() + second, nullptr) / 1e9;
}

std::int64_t own_peak_kib() { return kib_after("\nVmHWM:", read_process_file(getpid(), "status")); }

int own_user_thread_count() {
  int threads = 0;
  for (const std::string& name : names_in(AT_FDCWD, "/proc")) {
    struct stat status = {};
    if (stat(("/proc/" + name + "/task").c_str(), &status) == 0 && status.st_uid == getuid())
      threads += static_cast<int>(status.st_nlink) - 2;
  }
  return threads;
}

}  // namespace golfjudge

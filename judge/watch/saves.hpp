#pragma once

#include <chrono>
#include <map>
#include <set>

#include "judge/base/files.hpp"
#include "judge/process/posix.hpp"

namespace golfjudge {

// Hears of saved files. It watches their folders, since many editors save by renaming a new file.
class Saves {
 public:
  Saves();

  // The file need not exist yet.
  void watch_file(const fs::path& file);
  // Its own files, and the cases under it.
  void watch_folder(const fs::path& folder);
  // The files, as `watch_file` or a folder named them. Empty if the time ran out, or on `wake`.
  std::set<fs::path> wait(std::chrono::milliseconds patience);
  // From any thread.
  void wake() const;

 private:
  int add_watch(const fs::path& folder);

  Descriptor events_;
  Descriptor alarm_;
  std::map<std::pair<int, std::string>, fs::path> files_;  // by their folder's watch and their name
  std::map<int, fs::path> case_folders_;
};

}  // namespace golfjudge

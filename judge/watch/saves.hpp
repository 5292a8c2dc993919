#pragma once

#include <chrono>
#include <map>
#include <set>

#include "judge/base/files.hpp"
#include "judge/process/posix.hpp"

namespace golfjudge {

// Hears of saved files. It watches their folders, since many editors save by renaming a new file.
// What that misses, such as a link that is made to lead elsewhere, it finds a little later by
// looking.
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
  using Stamp = std::array<std::int64_t, 4>;  // zeros for a file that is not there
  struct Sightings {
    Stamp reported;
    Stamp latest;
  };

  static Stamp stamp_of(const fs::path& file);
  int add_watch(const fs::path& folder);
  void watch_places_of(const fs::path& file);
  std::set<fs::path> read_events();

  Descriptor events_;
  Descriptor alarm_;
  std::map<std::pair<int, std::string>, fs::path> files_;  // by their folder's watch and their name
  std::map<int, fs::path> case_folders_;
  std::map<fs::path, Sightings> sightings_;
};

}  // namespace golfjudge

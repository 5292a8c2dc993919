#pragma once

#include "judge/base/files.hpp"

namespace golfjudge {

// Keeps what compilers made, one file for each build. Any trouble with it only costs a rebuild.
class BuildCache {
 public:
  explicit BuildCache(fs::path folder, std::uintmax_t most_bytes = 256 << 20)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}

  // The key of what `recipe` makes of the files in `build`.
  static std::string key_of(std::string_view recipe, const fs::path& build);

  // Adds the kept files to `build`. False if there are none, or they are damaged.
  bool restore(const std::string& key, const fs::path& build) const;
  // Drops the builds that have gone unused longest, to stay under the cap.
  void keep(const std::string& key, const fs::path& build) const;

 private:
  void trim() const;

  fs::path folder_;
  std::uintmax_t most_bytes_;
};

// Changes when the file does, or any file under the folder.
std::string stamp_of(const fs::path& path);

}  // namespace golfjudge

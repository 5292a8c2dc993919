#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace golfjudge {

namespace fs = std::filesystem;

// These throw UserError, naming the file and the cause. The path "-" reads stdin.
void read_chunks(const fs::path& path, const std::function<void(std::string_view)>& take);
std::string read_file(const fs::path& path, std::size_t max_mib = 64);
// The file is either replaced whole or left as it was. Missing folders are made.
void write_file(const fs::path& path, std::string_view content);

// A folder's files, "case-2" before "case-10", without dot-files. Empty if there is no such folder.
std::vector<fs::path> files_in(const fs::path& folder, bool recursive = false);

// Whether `path` is `folder` or is under it, once links are followed. Neither need exist.
bool is_within(const fs::path& folder, const fs::path& path);

// TMPDIR, or the system's. Throws UserError if there is no such folder.
fs::path temporary_root();

// It is removed even if this process gets SIGKILL.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& prefix = temporary_root() / "golfjudge-");
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  int lifeline_ = -1;
  int shell_ = 0;  // the process that would remove it
};

}  // namespace golfjudge

#include "judge/app/versions.hpp"

#include <algorithm>

#include "judge/base/digest.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// With a dot, so that `rank` does not take them for entries.
fs::path versions_folder(const fs::path& entry) {
  return entry.parent_path() / ".golfjudge-versions" / entry.filename();
}

}  // namespace

Version keep_version(const fs::path& entry, const std::string& bytes, const EntrySummary& summary) {
  const fs::path file =
      versions_folder(entry) /
      (summary.score_text() + "-" + sha256(bytes).substr(0, 8) + entry.extension().string());
  if (std::error_code error; !fs::exists(file, error)) write_file(file, bytes);
  return {file, summary.score()};
}

std::vector<Version> kept_versions(const fs::path& entry) {
  std::vector<Version> versions;
  if (std::error_code error; !fs::is_directory(versions_folder(entry), error)) return versions;
  for (const fs::path& file : files_in(versions_folder(entry))) {
    const std::string name = file.filename();
    if (is_digit(name[0])) versions.push_back({file, std::strtod(name.c_str(), nullptr)});
  }
  std::ranges::stable_sort(versions, {}, &Version::score);
  return versions;
}

}  // namespace golfjudge

// The new files are written to a draft folder, which one rename makes pending. From then on the
// commit counts as made, and moving them into place can be repeated until it is done.

#include "judge/serve/questions/commit.hpp"

#include <fcntl.h>

#include <set>

#include "judge/process/posix.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr const char* draft_name = ".draft";
constexpr const char* pending_name = ".pending";
constexpr const char* removals_name = ".removed";

void flush_to_disk(const fs::path& path, Outlasting mishap) {
  if (mishap != Outlasting::power_cut) return;
  const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), path.native()));
  checked(fsync(file.get()), path.native());
}

// It may be a link itself, which is then replaced and not followed.
fs::path place_within(const fs::path& folder, const fs::path& name) {
  fs::path path = folder / name;
  if (!is_within(folder, path.parent_path()))
    throw UserError(path.string() + " leads out of its question's folder");
  return path;
}

void write_draft(const fs::path& folder, const FileChanges& changes, Outlasting mishap) {
  const fs::path draft = folder / draft_name;
  fs::remove_all(draft);
  std::set<fs::path> written{draft};
  std::vector<std::string> removals;
  for (const auto& [name, content] : changes) {
    if (fs::is_directory(place_within(folder, name)))
      throw UserError((folder / name).string() + " is a folder, and a file must go there");
    if (!content) {
      removals.push_back(name);
      continue;
    }
    write_file(draft / name, *content);
    for (fs::path path = draft / name; path != draft; path = path.parent_path())
      written.insert(path);
  }
  if (!removals.empty()) {
    write_file(draft / removals_name, join_lines(removals));
    written.insert(draft / removals_name);
  }
  for (const fs::path& path : written) flush_to_disk(path, mishap);
}

}  // namespace

void commit(const fs::path& folder, const FileChanges& changes, Outlasting mishap) try {
  if (changes.empty()) return;
  write_draft(folder, changes, mishap);
  fs::rename(folder / draft_name, folder / pending_name);
  flush_to_disk(folder, mishap);
  finish_commit(folder, mishap);
} catch (const std::system_error& error) {
  throw UserError("can't save in " + folder.string() + ": " + error.code().message());
}

void finish_commit(const fs::path& folder, Outlasting mishap) try {
  const fs::path pending = folder / pending_name;
  if (!fs::is_directory(fs::symlink_status(pending))) return;
  std::set<fs::path> changed;
  for (const fs::path& file : files_in(pending, true)) {
    const fs::path place = place_within(folder, file.lexically_relative(pending));
    fs::create_directories(place.parent_path());
    fs::rename(place_within(folder, file.lexically_relative(folder)), place);
    changed.insert(place.parent_path());
  }
  const std::string removals =
      fs::exists(pending / removals_name) ? read_file(pending / removals_name) : "";
  for (const std::string_view name : split_lines(removals)) {
    const fs::path place = place_within(folder, name);
    if (fs::remove(place)) changed.insert(place.parent_path());
  }
  for (const fs::path& one : changed) flush_to_disk(one, mishap);
  fs::remove_all(pending);
} catch (const std::system_error& error) {
  throw UserError("can't finish saving in " + folder.string() + ": " + error.code().message());
}

}  // namespace golfjudge

#include "judge/process/worker/scratch.hpp"

#include <dirent.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <vector>

#include "judge/process/worker/process_tree.hpp"

namespace golfjudge {
namespace {

Descriptor open_folder(int parent, const std::string& name) {
  return Descriptor(openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

bool unlink_item(int folder, const std::string& name) {
  return unlinkat(folder, name.c_str(), 0) == 0 ||
         unlinkat(folder, name.c_str(), AT_REMOVEDIR) == 0;
}

// Inner folders are moved up to `top` and not entered, so no depth can exhaust descriptors.
void remove_items(int top, std::vector<std::string> names) {
  for (unsigned lifted = 0; !names.empty();) {
    const std::string name = std::move(names.back());
    names.pop_back();
    if (unlink_item(top, name)) continue;
    fchmodat(top, name.c_str(), 0700, 0);
    const Descriptor folder = open_folder(top, name);
    for (const std::string& inner : names_in(folder.get())) {
      if (unlink_item(folder.get(), inner)) continue;
      fchmodat(folder.get(), inner.c_str(), 0700, 0);
      std::string place;
      do {
        place = ".lifted-" + std::to_string(lifted++);
      } while (faccessat(top, place.c_str(), F_OK, AT_SYMLINK_NOFOLLOW) == 0);
      checked(renameat(folder.get(), inner.c_str(), top, place.c_str()),
              "clear the scratch folder");
      names.push_back(place);
    }
    checked(unlinkat(top, name.c_str(), AT_REMOVEDIR), "clear the scratch folder");
  }
}

std::int64_t bytes_in(int folder, int depth) {
  constexpr std::int64_t least_item_cost = 4096;
  constexpr std::int64_t too_deep_to_measure = std::int64_t{1} << 40;
  if (depth > 100) return too_deep_to_measure;
  std::int64_t bytes = 0;
  for (const std::string& name : names_in(folder)) {
    struct stat status = {};
    if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0) continue;
    bytes += std::max<std::int64_t>(status.st_blocks * 512, least_item_cost);
    if (S_ISDIR(status.st_mode)) bytes += bytes_in(open_folder(folder, name).get(), depth + 1);
  }
  return bytes;
}

}  // namespace

ScratchFolder::ScratchFolder(std::string path, bool is_temporary)
    : path_(std::move(path)), is_temporary_(is_temporary), folder_(open_folder(AT_FDCWD, path_)) {
  checked(folder_.get(), "open " + path_);
  for (std::string& name : names_in(folder_.get())) kept_.insert(std::move(name));
  mark_clean();
}

ScratchFolder::~ScratchFolder() {
  if (!is_temporary_) return;
  try {
    reset();
    rmdir(path_.c_str());
  } catch (const std::exception&) {
    // The judge has gone, so there is nobody to tell.
  }
}

bool ScratchFolder::was_used() const {
  struct stat now = {};
  fstat(folder_.get(), &now);
  return now.st_mtime != clean_.st_mtime || now.st_size != clean_.st_size ||
         now.st_mode != clean_.st_mode;
}

std::int64_t ScratchFolder::bytes_held() const {
  return was_used() ? bytes_in(folder_.get(), 0) : 0;
}

void ScratchFolder::reset() {
  if (!was_used()) return;
  fchmod(folder_.get(), clean_.st_mode);
  std::vector<std::string> names = names_in(folder_.get());
  std::erase_if(names, [&](const std::string& name) { return kept_.contains(name); });
  remove_items(folder_.get(), std::move(names));
  mark_clean();
}

// File times are coarser than a case is long, so only a time in the past is sure to change.
void ScratchFolder::mark_clean() {
  const std::array<timespec, 2> a_minute_ago{{{0, UTIME_OMIT}, {time(nullptr) - 60, 0}}};
  checked(futimens(folder_.get(), a_minute_ago.data()), "date the scratch folder");
  fstat(folder_.get(), &clean_);
}

std::string make_temporary_folder() {
  std::string path = std::filesystem::absolute(std::filesystem::temp_directory_path()) /
                     "golfjudge-scratch-XXXXXX";
  checked(mkdtemp(path.data()) == nullptr ? -1 : 0, "make " + path);
  return path;
}

}  // namespace golfjudge

#include "judge/entry/building/build_cache.hpp"

#include <fmt/format.h>
#include <fts.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "judge/base/digest.hpp"
#include "judge/process/wire.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t largest_build_mib = 64;
constexpr std::size_t digest_length = 64;

std::set<fs::path> all_under(const fs::path& folder) {
  return {fs::recursive_directory_iterator(folder), fs::recursive_directory_iterator()};
}

// A link is kept as a link: what it points to is not the compiler's to give away.
std::string archive_of(const fs::path& folder) {
  wire::Encoder archive;
  for (const fs::path& path : all_under(folder)) {
    const fs::file_status status = fs::symlink_status(path);
    archive(path.lexically_relative(folder).native(), status.type(),
            status.permissions() & fs::perms::all,
            fs::is_symlink(status)        ? fs::read_symlink(path).native()
            : fs::is_regular_file(status) ? read_file(path, largest_build_mib)
                                          : std::string());
    if (archive.bytes.size() > largest_build_mib << 20) throw UserError("the build is too large");
  }
  return std::move(archive.bytes);
}

void unpack(std::string_view bytes, const fs::path& folder) {
  for (wire::Decoder archive{bytes}; !archive.bytes.empty();) {
    std::string name;
    fs::file_type type{};
    fs::perms permissions{};
    std::string content;
    archive(name, type, permissions, content);
    const fs::path path = folder / name;
    if (type != fs::file_type::directory || fs::is_symlink(path)) fs::remove(path);
    if (type == fs::file_type::directory) {
      fs::create_directory(path);
    } else if (type == fs::file_type::symlink) {
      fs::create_symlink(content, path);
    } else {
      write_file(path, content);
      fs::permissions(path, permissions | fs::perms::owner_read);
    }
  }
}

}  // namespace

std::string BuildCache::key_of(std::string_view recipe, const fs::path& build) {
  return sha256(sha256(recipe) + archive_of(build));
}

bool BuildCache::restore(const std::string& key, const fs::path& build) const try {
  if (!fs::is_regular_file(folder_ / key)) return false;
  const std::string kept = read_file(folder_ / key, largest_build_mib + 1);
  const std::string_view archive =
      std::string_view(kept).substr(std::min(kept.size(), digest_length));
  if (!kept.starts_with(sha256(key + sha256(archive)))) return false;
  unpack(archive, build);
  std::error_code read_only;
  fs::last_write_time(folder_ / key, fs::file_time_type::clock::now(), read_only);
  return true;
} catch (const std::runtime_error&) {
  return false;
}

void BuildCache::keep(const std::string& key, const fs::path& build) const try {
  const std::string archive = archive_of(build);
  // The next build's folder has another name.
  if (archive.find(build.filename().native()) != std::string::npos) return;
  fs::create_directories(folder_);
  fs::permissions(folder_, fs::perms::owner_all);
  write_file(folder_ / key, sha256(key + sha256(archive)) + archive);
  trim();
} catch (const std::runtime_error&) {
  return;
}

void BuildCache::trim() const {
  std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
  for (const auto& kept : fs::directory_iterator(folder_))
    newest_first.emplace(kept.last_write_time(), kept);
  std::uintmax_t bytes = 0;
  for (const auto& [time, kept] : newest_first) {
    bytes += kept.file_size();
    if (bytes > most_bytes_) fs::remove(kept);
  }
}

// The time of a file's last change of status can't be set back, as `cp -p` does that of its
// content.
std::string stamp_of(const fs::path& path) {
  std::string root = path;
  const std::array<char*, 2> roots{root.data(), nullptr};
  const std::unique_ptr<FTS, int (*)(FTS*)> walk(fts_open(roots.data(), FTS_LOGICAL, nullptr),
                                                 fts_close);
  std::string stamp;
  while (const FTSENT* item = walk ? fts_read(walk.get()) : nullptr) {
    if (item->fts_info != FTS_F) continue;
    const struct stat& file = *item->fts_statp;
    stamp += fmt::format("{} {} {}.{}\n", item->fts_path, file.st_size, file.st_ctim.tv_sec,
                         file.st_ctim.tv_nsec);
  }
  return stamp;
}

}  // namespace golfjudge

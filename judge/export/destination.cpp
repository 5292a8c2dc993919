#include "judge/export/destination.hpp"

#include <fmt/format.h>

#include "judge/base/digest.hpp"
#include "judge/base/settings.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

// Not a dot-file, which problemtools would refuse.
constexpr std::string_view record_name = "golfjudge-export.toml";
constexpr std::size_t largest_export_mib = 4096;

using Digests = std::map<fs::path, std::string>;

std::string seal_of(std::string_view script) {
  return fmt::format("# Written by 'golfjudge export'; format = {}; sha256 = {}\n", stored_format,
                     sha256(script));
}

bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }
bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

bool is_sealed_script(const fs::path& path) {
  const std::size_t seal_size = seal_of("").size();
  if (!is_plain_file(path) || fs::file_size(path) < seal_size) return false;
  const std::string text = read_file(path, largest_export_mib);
  return text.ends_with(seal_of(std::string_view(text).substr(0, text.size() - seal_size)));
}

[[noreturn]] void refuse_to_replace(const fs::path& path) {
  throw UserError(path.string() +
                  " is in the way: no export wrote it, or it has been changed since. Move it, or "
                  "choose another --out");
}

void write_exported(const fs::path& path, const ExportedFile& file) {
  write_file(path, file.content);
  if (!file.is_executable) return;
  // Whoever may read it may run it, so the umask is obeyed.
  const auto readers = static_cast<unsigned>(fs::status(path).permissions()) & 0444U;
  fs::permissions(path, static_cast<fs::perms>(readers >> 2), fs::perm_options::add);
}

Digests read_record(const fs::path& folder) {
  const fs::path path = folder / record_name;
  if (!is_taken(path)) return {};
  if (!is_plain_file(path)) refuse_to_replace(path);
  const Settings record = Settings::read(path);
  record.allow_only({"format", "sha256"});
  const Settings table = record.table("sha256");
  Digests digests;
  for (const std::string& key : table.keys()) {
    const fs::path name = key;
    if (name.is_absolute() || contains(name, fs::path(".."))) {
      table.fail(key, "this is outside the export");
    }
    digests[name] = table.text(key);
  }
  return digests;
}

void write_record(const fs::path& folder, const ExportedFiles& files) {
  std::string text = fmt::format(
      "# What 'golfjudge export' wrote here, and so may replace.\nformat = {}\n\n[sha256]\n",
      stored_format);
  for (const auto& [name, file] : files) {
    text += fmt::format("{} = \"{}\"\n", toml_quote(name.native()), sha256(file.content));
  }
  write_file(folder / record_name, text);
}

// A link could lead out of the folder, so none is followed.
void require_replaceable(const fs::path& folder, const fs::path& name, const Words& digests) {
  for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
    if (is_taken(folder / above) && !fs::is_directory(fs::symlink_status(folder / above))) {
      refuse_to_replace(folder / above);
    }
  }
  const fs::path path = folder / name;
  if (!is_taken(path)) return;
  if (!is_plain_file(path) || !contains(digests, sha256(read_file(path, largest_export_mib)))) {
    refuse_to_replace(path);
  }
}

void remove_with_empty_folders(const fs::path& folder, fs::path name) {
  fs::remove(folder / name);
  std::error_code not_empty;
  for (name = name.parent_path(); !name.empty() && !not_empty; name = name.parent_path()) {
    fs::remove(folder / name, not_empty);
  }
}

}  // namespace

void write_script(const fs::path& path, const std::string& script) {
  if (fs::is_directory(path) || !path.has_filename()) {
    throw UserError(fmt::format("--out: {} is a folder, and this format is one file, such as {}",
                                path.string(), (path / "test").string()));
  }
  if (is_taken(path) && !is_sealed_script(path)) refuse_to_replace(path);
  write_exported(path, {script + seal_of(script), true});
}

void write_folder(const fs::path& folder, const ExportedFiles& files) {
  if (is_taken(folder) && !fs::is_directory(folder)) {
    throw UserError("--out: " + folder.string() + " is not a folder");
  }
  const Digests earlier = read_record(folder);
  // The new content counts as ours too, so that an export that was cut short can be run again.
  std::map<fs::path, Words> ours;
  for (const auto& [name, digest] : earlier) ours[name].push_back(digest);
  for (const auto& [name, file] : files) ours[name].push_back(sha256(file.content));
  for (const auto& [name, digests] : ours) require_replaceable(folder, name, digests);

  for (const auto& [name, digest] : earlier) {
    if (!files.contains(name)) remove_with_empty_folders(folder, name);
  }
  for (const auto& [name, file] : files) write_exported(folder / name, file);
  write_record(folder, files);
}

bool is_export(const fs::path& path) {
  return fs::is_directory(path) ? fs::exists(path / record_name) : is_sealed_script(path);
}

}  // namespace golfjudge

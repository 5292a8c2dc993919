#include "judge/package/unpacking.hpp"

#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <climits>
#include <map>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::uint64_t most_zip_entries = 100'000;
constexpr std::uint64_t most_unzipped_bytes = 4ULL << 30;
constexpr std::uint64_t largest_zip_entry = 256 << 20;

struct ZipEntry {
  fs::path name;
  unz_file_info64 info;
};

class Zip {
 public:
  explicit Zip(fs::path path) : path_(std::move(path)), file_(unzOpen64(path_.c_str()), unzClose) {
    if (!file_) refuse("it is not a zip file, or is damaged");
  }

  void for_each(const std::function<void(const ZipEntry&)>& take) {
    int status = unzGoToFirstFile(file_.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(file_.get())) {
      ZipEntry entry{};
      std::array<char, PATH_MAX> name{};
      unzGetCurrentFileInfo64(file_.get(), &entry.info, name.data(), name.size() - 1, nullptr, 0,
                              nullptr, 0);
      entry.name = name.data();
      take(entry);
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) refuse("it is damaged");
  }

  std::string content_of(const ZipEntry& entry) {
    std::string content(entry.info.uncompressed_size, '\0');
    if (unzOpenCurrentFile(file_.get()) != UNZ_OK ||
        unzReadCurrentFile(file_.get(), content.data(), content.size()) != std::ssize(content) ||
        unzCloseCurrentFile(file_.get()) != UNZ_OK)
      refuse(quote(entry.name.native()) + " is damaged, encrypted, or packed in an unknown way");
    return content;
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw UserError(path_.string() + ": " + cause);
  }

 private:
  fs::path path_;
  std::unique_ptr<void, int (*)(unzFile)> file_;
};

}  // namespace

void unzip(const fs::path& archive, const fs::path& folder) {
  Zip zip(archive);
  std::uint64_t entries = 0;
  std::uint64_t bytes = 0;
  zip.for_each([&](const ZipEntry& entry) {
    if (entry.name.is_absolute() || std::ranges::count(entry.name, fs::path("..")) > 0)
      zip.refuse(quote(entry.name.native()) + " leads outside the package");
    bytes += entry.info.uncompressed_size;
    if (++entries > most_zip_entries || entry.info.uncompressed_size > largest_zip_entry ||
        bytes > most_unzipped_bytes)
      zip.refuse("it holds more than 100,000 files, 256 MiB in one or 4 GiB in all");
  });
  // Links come last, so that nothing is written through one.
  std::map<fs::path, std::string> links;
  zip.for_each([&](const ZipEntry& entry) {
    if (S_ISLNK(entry.info.external_fa >> 16)) {
      links[entry.name] = zip.content_of(entry);
    } else if (entry.name.has_filename()) {
      write_file(folder / entry.name, zip.content_of(entry));
    }
  });
  for (const auto& [name, target] : links) {
    const fs::path parent = (folder / name).parent_path();
    if (!is_within(folder, parent)) zip.refuse(quote(name.native()) + " leads outside the package");
    fs::create_directories(parent);
    fs::create_symlink(target, folder / name);
  }
}

void require_links_inside(const fs::path& folder) {
  for (const auto& item : fs::recursive_directory_iterator(folder)) {
    const std::string name = quote(item.path().lexically_relative(folder).native());
    if (!item.is_symlink()) {
      if (item.is_other()) throw UserError(name + " is neither a file nor a folder");
    } else if (!is_within(folder, item.path()) ||
               !is_within(folder, item.path().parent_path() / fs::read_symlink(item))) {
      throw UserError("the link " + name + " leads outside the package");
    } else if (std::error_code dangling;
               item.is_directory(dangling) && is_within(item.path(), item.path().parent_path())) {
      throw UserError("the link " + name + " leads to a folder that holds it");
    }
  }
}

}  // namespace golfjudge

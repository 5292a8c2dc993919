#include "judge/base/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using OpenFile = std::unique_ptr<FILE, int (*)(FILE*)>;

[[noreturn]] void fail_to(std::string_view action, const fs::path& path, int error = errno) {
  throw UserError(fmt::format("can't {} {}: {}", action, path.string(), std::strerror(error)));
}

// Gives errno, or 0.
int write_in_place(const fs::path& path, std::string_view content) {
  const OpenFile file(std::fopen(path.c_str(), "wbe"), std::fclose);
  const bool written =
      file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
      std::fflush(file.get()) == 0;
  return written ? 0 : errno;
}

std::string_view take_digits(std::string_view& text) {
  while (text.size() > 1 && text[0] == '0' && is_digit(text[1])) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// In the order that a person expects: "case-2" before "case-10".
bool natural_less(std::string_view left, std::string_view right) {
  const bool plainly_less = left < right;
  while (!left.empty() && !right.empty()) {
    if (is_digit(left[0]) && is_digit(right[0])) {
      const std::string_view one = take_digits(left);
      const std::string_view other = take_digits(right);
      if (one != other) return std::pair(one.size(), one) < std::pair(other.size(), other);
    } else if (left[0] != right[0]) {
      return left < right;
    } else {
      left.remove_prefix(1);
      right.remove_prefix(1);
    }
  }
  return left == right ? plainly_less : left.empty();
}

}  // namespace

void read_chunks(const fs::path& path, const std::function<void(std::string_view)>& take) {
  const OpenFile file(
      path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rbe"), std::fclose);
  if (!file) fail_to("read", path);
  std::array<char, 65536> buffer;
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    take({buffer.data(), size});
  }
  if (std::ferror(file.get()) != 0) fail_to("read", path);
}

std::string read_file(const fs::path& path, std::size_t max_mib) {
  std::string content;
  read_chunks(path, [&](std::string_view chunk) {
    content += chunk;
    if (content.size() > max_mib << 20) {
      throw UserError(fmt::format("{}:{}: the file is larger than the limit of {} MiB",
                                  path == "-" ? "stdin" : path.string(),
                                  std::ranges::count(content, '\n') + 1, max_mib));
    }
  });
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) fail_to("make the folder", path.parent_path(), error.value());
  // Renaming would replace a device, a pipe or a link, and not write through it.
  const fs::file_status status = fs::symlink_status(path, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    if (const int cause = write_in_place(path, content)) fail_to("write", path, cause);
    return;
  }
  const fs::path draft = path.parent_path() / fmt::format(".golfjudge-{}.part", gettid());
  int cause = write_in_place(draft, content);
  if (fs::exists(status)) fs::permissions(draft, status.permissions(), error);
  if (cause == 0 && std::rename(draft.c_str(), path.c_str()) != 0) cause = errno;
  if (cause == 0) return;
  fs::remove(draft, error);
  fail_to("write", path, cause);
}

std::vector<fs::path> files_in(const fs::path& folder, bool recursive) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const auto& item : fs::directory_iterator(folder, error)) {
    if (item.path().filename().native().starts_with('.')) continue;
    if (std::error_code dangling; !item.is_directory(dangling)) {
      files.push_back(item.path());
    } else if (recursive) {
      for (fs::path& inner : files_in(item.path(), true)) files.push_back(std::move(inner));
    }
  }
  if (error && error != std::errc::no_such_file_or_directory)
    fail_to("read", folder, error.value());
  std::ranges::sort(files, natural_less,
                    [](const fs::path& path) -> std::string_view { return path.native(); });
  return files;
}

bool is_within(const fs::path& folder, const fs::path& path) {
  const auto resolved = [](const fs::path& one) {
    std::error_code looping;
    return (fs::weakly_canonical(fs::current_path() / one, looping) / "").native();
  };
  return !resolved(folder).empty() && resolved(path).starts_with(resolved(folder));
}

fs::path temporary_root() {
  std::error_code error;
  fs::path root = fs::temp_directory_path(error);
  if (error) throw UserError("TMPDIR must name a folder for temporary files: " + error.message());
  return root;
}

}  // namespace golfjudge

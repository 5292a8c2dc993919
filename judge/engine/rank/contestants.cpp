#include "judge/engine/rank/contestants.hpp"

#include <set>

#include "judge/post/posted.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// The headers and footers that the folder's options files name.
std::set<fs::path> supporting_files(const std::vector<fs::path>& files) {
  std::set<fs::path> supporting;
  for (const fs::path& path : files) {
    if (path.extension() != ".toml") continue;
    try {
      const EntryOptions options = with_options_file({}, path);
      for (const auto& part : {options.header, options.footer}) {
        if (part) supporting.insert(fs::weakly_canonical(*part));
      }
    } catch (const UserError&) {
      continue;  // reported with its entry
    }
  }
  return supporting;
}

bool is_plainly_no_entry(const fs::path& path) {
  const std::string name = lowercase(path.filename().native());
  const std::string extension = fs::path(name).extension();
  const std::string stem = fs::path(name).stem();
  return stem == "readme" || stem == "license" || name.ends_with('~') || extension == ".in" ||
         extension == ".out" || extension == ".ans" || extension == ".json" ||
         extension == ".html" || extension == ".xml";
}

bool looks_like_entry(const fs::path& path) {
  if (fs::exists(path.string() + ".toml")) return true;
  if (is_plainly_no_entry(path)) return false;
  if (lowercase(path.extension().native()) != ".txt") return true;
  return fs::is_regular_file(path) && fs::file_size(path) < mebibyte &&
         is_answer_link(trim(decode_text(read_file(path))));
}

Contestants contestants_in_folder(const fs::path& folder, bool trusts_options) {
  const std::vector<fs::path> files = files_in(folder, true);
  // A stranger could name a rival's entry as a header, to take it off the board.
  const std::set<fs::path> supporting =
      trusts_options ? supporting_files(files) : std::set<fs::path>();
  Contestants found;
  for (const fs::path& path : files) {
    std::error_code dangling;
    if (path.extension() == ".toml" || supporting.contains(fs::weakly_canonical(path, dangling)))
      continue;
    if (looks_like_entry(path)) {
      found.entries.push_back(
          {path.lexically_relative(folder), std::nullopt, [=](const EntryOptions& options) {
             if (!fs::is_regular_file(path)) throw UserError("it is not a file that can be read");
             if (!trusts_options && !is_within(folder, path))
               throw UserError("it is a link out of the folder, which needs --trust-options");
             return load_entry(path, options);
           }});
    } else {
      found.ignored.push_back(path.lexically_relative(folder));
    }
  }
  if (found.entries.empty()) throw UserError(folder.string() + " has no entries");
  return found;
}

}  // namespace

Contestants contestants_in_thread(const fs::path& file, const std::string& bytes) {
  Contestants found;
  try {
    for (const ThreadPost& post : read_thread(decode_source(bytes))) {
      const std::string name =
          "answer " + std::to_string(post.answer_id.value_or(std::ssize(found.entries) + 1));
      found.entries.push_back({name, post.answer_id, [name, post](const EntryOptions& options) {
                                 return posted_entry(name, post, options);
                               }});
    }
  } catch (const UserError& error) {
    throw UserError(file.string() + ": " + error.what());
  }
  return found;
}

Contestants find_contestants(const fs::path& place, bool trusts_options) {
  constexpr std::size_t largest_thread_mib = 32;
  if (place != "-" && !fs::exists(place))
    throw UserError("there is no folder or file " + place.string());
  return fs::is_directory(place)
             ? contestants_in_folder(place, trusts_options)
             : contestants_in_thread(place, read_file(place, largest_thread_mib));
}

}  // namespace golfjudge

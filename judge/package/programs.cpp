#include "judge/package/programs.hpp"

#include "judge/base/pattern.hpp"
#include "judge/package/library/sources.hpp"
#include "judge/process/installation.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using ProgramFiles = std::map<fs::path, std::string>;

void add_files(const ProblemPackage& package, const fs::path& path, ProgramFiles& files) {
  if (fs::is_regular_file(path)) files[path.filename()] = package.read_text(path);
  for (const fs::path& file :
       fs::is_directory(path) ? files_in(path, true) : std::vector<fs::path>())
    files[file.lexically_relative(path)] = package.read_text(file);
}

const Language& language_of_scripts() {
  static const Language scripts{
      .id = "scripts",
      .name = "sh",
      .folder = installation().languages,
      .programs = {"sh"},
      .source = "golfjudge-unused",
      .compile = {"{program}", "-c", R"(cd "$0" && { [ ! -f build ] || ./build; } && ls run)",
                  "{build}"},
      // Through the shell, which also runs a script that has no "#!" line.
      .run = {"{program}", "-c", R"(exec ./run "$@")", "run"}};
  return scripts;
}

const Language* language_of_source(const fs::path& name, const std::string& code) {
  return name.extension() == ".C" ? &language_by_id("cpp") : language_of_file(name, code);
}

const Language* commonest_language(const ProgramFiles& files) {
  std::map<const Language*, int> counts{{nullptr, 0}};
  const Language* commonest = nullptr;
  for (const auto& [name, code] : files) {
    const Language* language = language_of_source(name, code);
    if (language != nullptr && ++counts[language] > counts[commonest]) commonest = language;
  }
  return commonest;
}

// The one that is named so, or else the first that looks like a whole program.
fs::path main_file(const Words& sources, const Entry& entry, const std::string& entry_point) {
  const auto rank = [&](const fs::path& name) {
    const std::string stem = lowercase(name.stem().native());
    const std::string& sign = entry.language->program_sign;
    return std::tuple(name == entry_point || name.stem() == entry_point,
                      stem == "main" || stem == "__main__",
                      !sign.empty() && pattern_matches(sign, entry.files.at(name)));
  };
  return *std::ranges::max_element(sources, {}, rank);
}

// Makes one of its files the code.
void choose_main(Entry& entry, const std::string& entry_point) {
  Words sources;
  for (const auto& [name, code] : entry.files) {
    if (language_of_source(name, code) == entry.language || name == entry_point ||
        entry.files.size() == 1)
      sources.push_back(name);
  }
  if (entry.language == nullptr || sources.empty()) {
    entry.language = nullptr;
    entry.unknown_language =
        entry.files.size() == 1 ? entry.files.begin()->first.extension().string() : "";
    if (entry.unknown_language.empty()) entry.unknown_language = "of " + entry.name;
    return;
  }
  const fs::path main = main_file(sources, entry, entry_point);
  entry.code = decode_source(entry.files.at(main));
  entry.subfolder = main.parent_path();
  std::erase(sources, main.native());
  entry.more_sources = sources;
  if (entry.files.size() == 1) entry.files.clear();
}

// Gives whether there are any.
bool add_included(const ProblemPackage& package, Entry& entry) {
  if (entry.language == nullptr) return false;
  fs::path folder = package.root / "include" / entry.language->id;
  if (!fs::is_directory(folder)) folder = package.root / "include/default";
  add_files(package, folder, entry.files);
  return fs::is_directory(folder);
}

Entry program_at(const ProblemPackage& package, const fs::path& path) {
  Entry entry{.name = path.lexically_relative(package.root), .is_for_contest = true};
  add_files(package, path, entry.files);
  entry.language = commonest_language(entry.files);
  return entry;
}

}  // namespace

Entry validator_at(const ProblemPackage& package, const fs::path& path) {
  if (package.library) return library_program(package, path.lexically_relative(package.root));
  Entry entry = program_at(package, path);
  if (entry.files.contains("build") || entry.files.contains("run")) {
    entry.language = &language_of_scripts();
  } else {
    choose_main(entry, "");
  }
  entry.runs_among_its_files = !entry.files.empty();
  return entry;
}

Entry submission_at(const ProblemPackage& package, const fs::path& path,
                    const std::string& language, const std::string& entry_point) {
  Entry entry = program_at(package, path);
  if (!language.empty()) entry.language = language_by_title(language);
  add_included(package, entry);
  choose_main(entry, entry_point);
  entry.runs_among_its_files = !entry.files.empty() && !package.allows_file_writing;
  return entry;
}

Entry as_submission(const ProblemPackage& package, Entry entry) {
  if (entry.is_for_contest || entry.language == nullptr) return entry;
  entry.is_for_contest = true;
  if (package.library) return as_library_submission(package, std::move(entry));
  const fs::path own_name = entry.file.empty() || entry.is_posted ? fs::path(entry.language->source)
                                                                  : entry.file.filename();
  Entry whole = entry;
  whole.files[own_name] = entry.code;
  if (!add_included(package, whole)) return entry;
  choose_main(whole, "");
  whole.runs_among_its_files = !package.allows_file_writing;
  return whole;
}

}  // namespace golfjudge

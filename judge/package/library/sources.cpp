#include "judge/package/library/sources.hpp"

#include "judge/base/pattern.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr const char* common_in_a_build = "golfjudge-common";
constexpr const char* grader_source = "grader/grader.cpp";

Words included_names(std::string_view code) {
  Words names;
  for (std::string_view line : split_lines(code)) {
    line = trim(line);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
    const std::size_t start = line.find_first_of("\"<") + 1;
    names.emplace_back(line.substr(start, line.find_first_of("\">", start) - start));
  }
  return names;
}

// A build gets only what it includes, so the checker that most problems share is built only once.
class IncludeFinder {
 public:
  IncludeFinder(const ProblemPackage& package, Entry& entry, bool is_problems_own)
      : package_(package), entry_(entry), is_problems_own_(is_problems_own) {}

  void add_program(bool is_function) {
    if (is_function) {
      search_path_.emplace_back("grader");
      add(grader_source);
      entry_.more_sources = {grader_source};
    }
    follow(entry_.code, entry_.subfolder);
    for (const fs::path& folder : search_path_) {
      const fs::path from_source = folder.lexically_relative(entry_.subfolder);
      if (!entry_.files.empty()) entry_.build_flags.push_back("-I{build}/" + from_source.string());
    }
  }

 private:
  void follow(const std::string& code, const fs::path& folder) {
    for (const std::string& name : included_names(code)) {
      const auto is_found_in = [&](const fs::path& one) { return add(one / name); };
      if (is_found_in(folder) || std::ranges::any_of(search_path_, is_found_in)) continue;
      if (is_problems_own_ && package_.library->common.empty() &&
          (name == "testlib.h" || name == "random.h")) {
        throw UserError(entry_.name + " includes " + name +
                        ", but there is no common/testlib.h in the problem's folder or the two "
                        "above it; copy the repository's common/ there");
      }
    }
  }

  // Takes a place in the build, and gives whether the problem has a file for it.
  bool add(const fs::path& given) {
    const fs::path place = given.lexically_normal();
    if (entry_.files.contains(place)) return true;
    const auto content = content_for(place);
    if (content) follow(entry_.files[place] = *content, place.parent_path());
    return content.has_value();
  }

  std::optional<std::string> content_for(const fs::path& place) const {
    if (place == "params.h") return package_.library->params_header;
    if (place.empty() || place.is_absolute() || *place.begin() == "..") return std::nullopt;
    const bool is_common = *place.begin() == common_in_a_build;
    const fs::path& home = is_common ? package_.library->common : package_.root;
    const fs::path path = home / (is_common ? place.lexically_relative(common_in_a_build) : place);
    const bool may_have_it = is_problems_own_ || is_common || *place.begin() == "grader";
    if (std::error_code unreachable; !may_have_it || home.empty() ||
                                     !fs::is_regular_file(path, unreachable) ||
                                     !is_within(home, path))
      return std::nullopt;
    return decode_source(read_file(path));
  }

  const ProblemPackage& package_;
  Entry& entry_;
  const bool is_problems_own_;
  std::vector<fs::path> search_path_{common_in_a_build};
};

bool is_in_cpp(const Entry& entry) { return entry.language == &language_by_id("cpp"); }

}  // namespace

Entry library_program(const ProblemPackage& package, const fs::path& file, bool is_function) {
  Entry entry{
      .name = file, .code = decode_source(read_file(package.root / file)), .is_for_contest = true};
  entry.language = language_of_file(file, entry.code);
  if (entry.language == nullptr) entry.unknown_language = "of " + entry.name;
  if (!is_in_cpp(entry)) return entry;
  // As the repository builds them. Names that a newer standard adds may clash with theirs.
  entry.flags = {"-std=c++17"};
  entry.subfolder = file.parent_path();
  IncludeFinder(package, entry, true).add_program(is_function);
  return entry;
}

Entry as_library_submission(const ProblemPackage& package, Entry entry) {
  if (!is_in_cpp(entry)) return entry;
  const bool is_problems_own =
      !entry.file.empty() && !entry.is_posted && is_within(package.root, entry.file);
  const bool is_function =
      fs::exists(package.root / grader_source) && !entry.options.calling.call &&
      !pattern_matches(entry.language->program_sign, entry.header + entry.code + entry.footer) &&
      pattern_matches("solve", entry.code);
  Entry whole = entry;
  whole.subfolder = is_problems_own
                        ? fs::canonical(entry.file).lexically_relative(package.root).parent_path()
                        : "sol";
  IncludeFinder(package, whole, is_problems_own).add_program(is_function);
  return whole.files.empty() ? entry : whole;
}

}  // namespace golfjudge

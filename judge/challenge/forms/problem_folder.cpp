#include "judge/challenge/forms/problem_folder.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <map>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Only ASCII letters and digits are kept, so that a name is never a path, an option or a command.
std::string plain_name(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string name;
  for (const char c : lowercase(text)) {
    const bool is_kept = is_digit(c) || (c >= 'a' && c <= 'z');
    if (is_kept || (!name.empty() && name.back() != '-')) name += is_kept ? c : '-';
  }
  name.resize(std::min(name.size(), longest));
  return name.substr(0, name.find_last_not_of('-') + 1);
}

std::string folder_name_of(const ProblemTerms& terms) {
  const std::string_view url = terms.url;
  const std::string_view path = url.substr(0, url.find_last_not_of('/') + 1);
  for (const std::string_view text :
       {std::string_view(terms.title), path.substr(path.rfind('/') + 1)}) {
    if (std::string name = plain_name(text); !name.empty()) return name;
  }
  return "problem";
}

std::string settings_of_problem(const ProblemTerms& terms) {
  std::string text = fmt::format("# Written by 'golfjudge receive'.\nformat = {}\n", stored_format);
  if (!terms.title.empty()) text += fmt::format("title = {}\n", toml_quote(terms.title));
  text += fmt::format("url = {}\nrules = \"contest\"\n", toml_quote(terms.url));
  if (terms.seconds) text += fmt::format("time-limit = {}\n", *terms.seconds);
  if (terms.memory_mib) text += fmt::format("memory-limit = {}\n", *terms.memory_mib);
  if (terms.is_interactive) text += "interactive = true\n";
  for (const auto& [key, file] :
       {std::pair("input-file", terms.input_file), {"output-file", terms.output_file}}) {
    if (!file.empty()) text += fmt::format("{} = {}\n", key, toml_quote(file));
  }
  return text;
}

// False if anything has that name, even a link that leads nowhere.
bool claims_folder(const fs::path& folder) {
  if (mkdir(folder.c_str(), ACCESSPERMS) == 0) return true;
  if (errno == EEXIST) return false;
  throw UserError(
      fmt::format("can't make the folder {}: {}", folder.string(), std::strerror(errno)));
}

fs::path new_folder_like(const fs::path& wanted) {
  fs::path folder = wanted;
  for (int copy = 2; !claims_folder(folder); ++copy)
    folder = fmt::format("{}-{}", wanted.string(), copy);
  return folder;
}

}  // namespace

fs::path write_problem_folder(const fs::path& home, const Tests& problem) {
  constexpr std::int64_t most_samples = 1000;
  if (std::ssize(problem.cases) > most_samples)
    throw UserError("a problem may have at most " + count_of(most_samples, "sample"));
  const fs::path draft = new_folder_like(home / ".receiving");
  fs::path folder;
  try {
    write_file(draft / "challenge.toml", settings_of_problem(*problem.problem));
    for (std::size_t at = 0; at < problem.cases.size(); ++at) {
      const std::string stem = draft / "examples" / problem.names[at];
      write_file(stem + ".in", problem.cases[at].input_text + "\n");
      write_file(stem + ".out", problem.cases[at].output_text + "\n");
    }
    folder = new_folder_like(home / folder_name_of(*problem.problem));
    fs::rename(draft, folder);
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    fs::remove_all(draft, ignored);
    rmdir(folder.c_str());
    throw;
  }
  return folder;
}

std::optional<ProblemTerms> problem_terms_in(const Settings& file) {
  const ProblemTerms terms{.title = file.text("title"),
                           .url = file.text("url"),
                           .is_interactive = file.flag("interactive") && !file.has("interactor"),
                           .input_file = file.text("input-file"),
                           .output_file = file.text("output-file")};
  return file.has("url") || !terms.cautions().empty() ? std::optional(terms) : std::nullopt;
}

}  // namespace golfjudge

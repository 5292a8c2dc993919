#include "judge/export/package.hpp"

#include <fmt/format.h>

#include <set>

#include "judge/base/in_order.hpp"
#include "judge/base/settings.hpp"
#include "judge/entry/language/language.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// A name that every judge allows and no shell needs quoted.
std::string unused_plain_name(std::string name, std::set<std::string>& used) {
  const auto is_alphanumeric = [](char c) {
    return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
  };
  std::ranges::replace_if(
      name, [&](char c) { return !is_alphanumeric(c) && c != '_'; }, '-');
  if (name.size() < 2 || !is_alphanumeric(name.front())) name.insert(0, "case-");
  if (!is_alphanumeric(name.back())) name += '1';
  std::string unused = name;
  for (int copy = 2; !used.insert(unused).second; ++copy) unused = fmt::format("{}-{}", name, copy);
  return unused;
}

bool is_plain_program(const fs::path& path) {
  if (path.extension() == ".toml" || path.extension() == ".md") return false;
  if (const fs::path options = path.string() + ".toml"; fs::exists(options)) {
    for (const std::string& key : Settings::read(options).keys()) {
      if (key != "format" && key != "no-guess") return false;
    }
  }
  // Other languages are missing from some judges, or run there on another engine.
  const Language* language = language_of_file(path, read_file(path));
  return language != nullptr && contains(Words{"c", "cpp", "python3"}, language->id) &&
         contains(language->extensions, path.extension().string());
}

}  // namespace

Package start_package(const Challenge& challenge, Tiers tiers, Effort effort, int jobs) {
  const Cases cases = read_test_set(challenge, tiers);
  const std::size_t example_count = read_examples(challenge).size();
  Package package{challenge};
  std::set<std::string> names;
  std::set<std::string> inputs;  // ICPC tools refuse a repeated one
  Words unproven;
  std::size_t taken = 0;
  bool has_values = false;  // which the judge takes in several spellings
  InOrder<Answer>{
      .work = [&](const Turn& turn) -> std::optional<Answer> {
        if (turn.index >= std::ssize(cases)) return std::nullopt;
        return challenge.rules->solve(*cases[turn.index].input, effort);
      },
      .take =
          [&](Answer&& answer) {
            const Case& one = cases[taken++];
            if (!inputs.insert(one.input->text()).second) return true;
            has_values |= answer.value.has_value();
            if (answer.doubt.empty()) {
              package.cases.push_back({unused_plain_name(one.name, names), one.input->text(),
                                       std::move(answer.text), taken <= example_count});
            } else {
              unproven.push_back(one.name);
            }
            return true;
          }}
      .run(jobs);
  if (!unproven.empty()) {
    package.notes.push_back("left out for want of a proven answer (--effort N searches longer): " +
                            join(unproven, ", "));
  }
  const std::string& comparison = challenge.rules->info.comparison;
  if (comparison != "checker" && (comparison != "exact" || has_values))
    package.notes.emplace_back(
        "the export compares exact texts, so it refuses some spellings that golfjudge allows");
  if (package.cases.empty()) {
    throw UserError(challenge.id() + " has no case with a proven answer to export");
  }
  return package;
}

std::string statement_of(const Challenge& challenge) {
  const fs::path path = challenge.folder / "statement.md";
  if (!challenge.folder.empty() && fs::exists(path)) return decode_text(read_file(path));
  const RulesInfo& info = challenge.rules->info;
  return fmt::format("# {}\n\n{}\n", info.title, info.summary);
}

std::optional<fs::path> host_program(const Challenge& challenge, std::string_view role) {
  const fs::path path = challenge.folder / "challenge.toml";
  const std::string name =
      !challenge.folder.empty() && fs::exists(path) ? Settings::read(path).text(role) : "";
  if (name.empty()) return std::nullopt;
  return fs::path(name).lexically_normal();
}

void add_submissions(Package& package) {
  const fs::path& own = package.challenge.folder;
  const std::map<fs::path, fs::path> folders{{"accepted", "accepted"},
                                             {"wrong_answer", "wrong_answer"},
                                             {"time_limit", "time_limit_exceeded"},
                                             {"runtime_error", "run_time_error"},
                                             {"memory_limit", "run_time_error"}};
  std::map<fs::path, std::set<std::string>> names;  // by folder and extension
  bool has_accepted = false;
  for (const auto& [verdict, folder] : folders) {
    std::vector<fs::path> paths =
        own.empty() ? std::vector<fs::path>() : files_in(own / "entries" / verdict);
    if (const auto reference = host_program(package.challenge, "reference");
        reference && verdict == "accepted") {
      paths.push_back(own / *reference);
    }
    for (const fs::path& path : paths) {
      if (!is_plain_program(path)) continue;
      const std::string extension = path.extension();
      const std::string name =
          unused_plain_name(path.stem(), names[folder / extension]) + extension;
      package.files["submissions" / folder / name] = {decode_source(read_file(path))};
      has_accepted |= verdict == "accepted";
    }
  }
  if (!has_accepted) {
    package.notes.emplace_back(
        "there is no accepted submission: put a C, C++ or Python 3 program in "
        "submissions/accepted/, or in the challenge's "
        "entries/accepted/");
  }
}

}  // namespace golfjudge

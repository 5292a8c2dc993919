#include "judge/package/oddities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/package/library/problem.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using Oddities = std::set<std::string>;

constexpr std::string_view problem_keys =
    "problem_format_version type name uuid version credits author source source_url license "
    "rights_owner embargo_until limits keywords languages allow_file_writing constants validation "
    "validator_flags grading";
constexpr std::string_view limit_keys =
    "time_multipliers time_limit time_resolution time_multiplier time_safety_margin memory output "
    "code compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";
constexpr std::string_view grading_keys =
    "objective show_test_data_groups accept_score reject_score range on_reject";
constexpr std::string_view data_keys =
    "max_score score_aggregation require_pass args input_validator_args output_validator_args "
    "input_visualizer_args output_visualizer_args full_feedback hint description on_reject grading "
    "grader_flags input_validator_flags output_validator_flags accept_score reject_score range";

void note_unknown_keys(const Yaml& settings, const std::string& place, std::string_view known,
                       Oddities& found) {
  for (const std::string& key : settings.keys()) {
    if (!contains(split_words(known), key))
      found.insert(fmt::format("{}: the key {} is not known", place, quote(key)));
  }
}

void look_at_data(const ProblemPackage& package, Oddities& found) {
  for (const fs::path& folder : paths_in(package.root / "data")) {
    if (fs::is_directory(folder) &&
        !contains(Words{"sample", "secret", "invalid_input", "invalid_output", "valid_output"},
                  folder.filename().native()))
      found.insert("data/" + folder.filename().string() +
                   " was left out, as the format has no such folder");
  }
  for (const fs::path& file : files_in(package.root / "data", true)) {
    const std::string name = file.lexically_relative(package.root);
    if (file.extension() == ".ans" && !fs::exists(fs::path(file).replace_extension(".in")))
      found.insert(name + " has no input");
    if (file.extension() == ".yaml")
      note_unknown_keys(package.read_yaml(file), name, data_keys, found);
    if (package.is_legacy && file.filename() == "test_group.yaml")
      found.insert(name + " was left out, as the version is legacy");
  }
  const auto validators = paths_in(package.root / "input_validators");
  for (const PackageCase& one : package.cases) {
    for (const auto& given : one.input_validator_arguments) {
      const auto is_named = [&](const fs::path& path) {
        return path.stem() == given.first || path.filename() == given.first;
      };
      if (!given.first.empty() && std::ranges::none_of(validators, is_named))
        found.insert("there are arguments for " + quote(given.first) +
                     ", but no such input validator");
    }
  }
}

void look_at_submissions(const ProblemPackage& package, const std::vector<Submission>& submissions,
                         Oddities& found) {
  for (const fs::path& path : paths_in(package.root / "submissions")) {
    if (!fs::is_directory(path) && path.filename() != "submissions.yaml")
      found.insert("submissions/" + path.filename().string() +
                   " was left out, as it is in no folder");
  }
  for (const std::string& pattern : described_submissions(package).keys()) {
    if (std::ranges::none_of(
            submissions, [&](const Submission& one) { return glob_matches(pattern, one.name); }))
      found.insert("submissions.yaml: " + quote(pattern) + " matches no submission");
  }
  for (const Submission& one : submissions) {
    if (one.expectations.empty() && one.overall.empty() && !one.is_partial)
      found.insert("nothing is expected of " + one.name + ", so any verdict passes");
    for (const Expectation& expected : one.expectations) {
      if (std::ranges::none_of(package.cases,
                               [&](const PackageCase& test) { return expected.covers(test); }))
        found.insert("submissions.yaml: " + quote(expected.cases) + " matches no case");
    }
  }
}

}  // namespace

Words oddities_of(const ProblemPackage& package, const std::vector<Submission>& submissions) {
  if (package.library) return package.library->oddities;
  Oddities found(package.overruled.begin(), package.overruled.end());
  note_unknown_keys(package.settings, "problem.yaml", problem_keys, found);
  note_unknown_keys(package.settings["limits"], "problem.yaml: limits", limit_keys, found);
  note_unknown_keys(package.settings["grading"], "problem.yaml: grading", grading_keys, found);
  for (const std::string folder : {"output_validator", "output_validators"}) {
    if (!package.output_validator && !paths_in(package.root / folder).empty())
      found.insert(folder + " was left out: a legacy package needs 'validation: custom' for it");
  }
  if (!paths_in(package.root / "answer_validators").empty())
    found.insert("answer_validators was left out, as it is not part of the format");
  look_at_data(package, found);
  look_at_submissions(package, submissions, found);
  return {found.begin(), found.end()};
}

}  // namespace golfjudge

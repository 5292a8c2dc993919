#include "judge/package/submissions.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <cmath>

#include "judge/package/default_validator.hpp"
#include "judge/package/library/sources.hpp"
#include "judge/package/programs.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

const std::map<std::string, Expectation>& usual_expectations() {
  static const std::map<std::string, Expectation> by_folder{
      {"accepted", {.permitted = {"AC"}}},
      {"rejected", {.required = {"RTE", "TLE", "WA"}}},
      {"wrong_answer", {.permitted = {"AC", "WA"}, .required = {"WA"}}},
      {"time_limit_exceeded", {.permitted = {"AC", "TLE"}, .required = {"TLE"}}},
      {"run_time_error", {.permitted = {"AC", "RTE"}, .required = {"RTE"}}},
      {"brute_force", {.permitted = {"AC", "RTE", "TLE"}, .required = {"RTE", "TLE"}}}};
  return by_folder;
}

Words read_grades(const Yaml& list) {
  const Words known = Expectation().permitted;
  for (const std::string& grade : list.words()) {
    if (!contains(known, grade)) list.fail(unknown_name("verdict", grade, known).what());
  }
  return list.words();
}

Expectation read_expectation(const Yaml& keys, Expectation expected) {
  if (keys["permitted"]) expected.permitted = read_grades(keys["permitted"]);
  if (keys["required"]) expected.required = read_grades(keys["required"]);
  expected.message = keys["message"].text();
  if (const Words range = keys["score"].words(); !range.empty()) {
    const auto least = read_float(range.front());
    const auto most = read_float(range.back());
    if (!least || !most || range.size() > 2) keys["score"].fail("this must be a number, or two");
    expected.score = {*least, *most};
  }
  const std::string use = keys["use_for_time_limit"].text();
  expected.sets_time_limit = lowercase(use) != "false";
  if (use == "lower") std::erase(expected.permitted, "TLE");
  if (use == "upper") expected.required = {"TLE"};
  return expected;
}

Submission read_submission(const ProblemPackage& package, const fs::path& path,
                           const Yaml& described) {
  const std::string folder = path.parent_path().filename();
  Submission submission{folder + "/" + path.filename().string()};
  submission.is_partial = package.is_scoring && folder == "partially_accepted";
  const auto usual = usual_expectations().find(folder);
  if (package.is_legacy) {
    submission.overall = submission.is_partial ? "AC" : usual->second.required[0];
    if (folder == "accepted") submission.expectations.push_back(usual->second);
  } else if (usual != usual_expectations().end() && !described[folder]) {
    submission.expectations.push_back(usual->second);
  }
  const Words own_keys{"language", "entrypoint", "authors", "model_solution",    "permitted",
                       "required", "score",      "message", "use_for_time_limit"};
  std::string language;
  std::string entry_point;
  for (const std::string& pattern : described.keys()) {
    if (!glob_matches(pattern, submission.name)) continue;
    const Yaml keys = described[pattern];
    language = keys["language"].text(language);
    entry_point = keys["entrypoint"].text(entry_point);
    const bool overrides = pattern == folder && usual != usual_expectations().end();
    submission.expectations.push_back(
        read_expectation(keys, overrides ? usual->second : Expectation()));
    for (const std::string& cases : keys.keys()) {
      if (!contains(own_keys, cases))
        submission.expectations.push_back(read_expectation(keys[cases], {cases}));
    }
  }
  submission.entry = submission_at(package, path, language, entry_point);
  return submission;
}

std::vector<Submission> library_submissions(const ProblemPackage& package) {
  std::vector<Submission> submissions;
  for (const auto& [file, expected, is_function] : package.library->solutions)
    submissions.push_back({file, library_program(package, file, is_function), {expected}});
  return submissions;
}

std::optional<std::string> unmet_on_cases(const ProblemPackage& package,
                                          const Expectation& expected, const CaseGrades& grades) {
  bool has_required = false;
  bool has_message = expected.message.empty();
  for (std::size_t at = 0; at < grades.size(); ++at) {
    const CaseGrade& one = grades[at];
    if (one.grade.empty() || !expected.covers(package.cases[at])) continue;
    if (!contains(expected.permitted, one.grade))
      return fmt::format("{} gets {}, where only {} is permitted{}{}", package.cases[at].name,
                         one.grade, join(expected.permitted, " or "),
                         one.message.empty() ? "" : ": ", one.message);
    has_required |= contains(expected.required, one.grade);
    has_message |= one.message.find(expected.message) != std::string::npos;
  }
  if (!has_required && expected.required != Expectation().required)
    return fmt::format("no case {}gets {}",
                       expected.cases.empty() ? "" : "of " + expected.cases + " ",
                       join(expected.required, " or "));
  if (!has_message) return "no case's message holds " + quote(expected.message);
  return std::nullopt;
}

}  // namespace

bool Expectation::covers(const PackageCase& one) const {
  return cases.empty() || glob_matches(cases, one.name);
}

bool Submission::bounds_time_limit(const PackageCase& one) const {
  return (overall == "AC" && !is_partial) ||
         std::ranges::any_of(expectations, [&](const Expectation& expected) {
           return expected.sets_time_limit && !contains(expected.permitted, "TLE") &&
                  expected.covers(one);
         });
}

bool Submission::must_be_right() const {
  return (overall == "AC" && !is_partial) ||
         std::ranges::any_of(expectations, [](const Expectation& expected) {
           return expected.cases.empty() && expected.permitted == Words{"AC"};
         });
}

bool Submission::must_be_slow() const {
  return overall == "TLE" || std::ranges::any_of(expectations, [](const Expectation& expected) {
           return expected.sets_time_limit && expected.required == Words{"TLE"};
         });
}

std::string Submission::expected_failure() const {
  for (const Expectation& expected : expectations) {
    if (expected.required.size() == 1 && expected.required[0] != "AC") return expected.required[0];
  }
  return overall.empty() || overall == "AC" ? "WA" : overall;
}

Yaml described_submissions(const ProblemPackage& package) {
  const std::string name = "submissions/submissions.yaml";
  if (package.is_legacy || !fs::is_regular_file(package.root / name)) return {};
  return Yaml::parse(decode_text(read_file(package.root / name, 1)), name);
}

std::vector<Submission> submissions_of(const ProblemPackage& package, Words& left_out) {
  if (package.library) return library_submissions(package);
  const Yaml described = described_submissions(package);
  const Words legacy_folders{"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"};
  std::vector<Submission> submissions;
  for (const fs::path& folder : paths_in(package.root / "submissions")) {
    const std::string kind = folder.filename();
    if (package.is_legacy && fs::is_directory(folder) && !contains(legacy_folders, kind) &&
        !(package.is_scoring && kind == "partially_accepted")) {
      left_out.push_back("submissions/" + kind +
                         " was left out, as the legacy version has no such folder");
      continue;
    }
    for (const fs::path& path : paths_in(folder)) {
      if (path.extension() != ".disabled" && path.extension() != ".template")
        submissions.push_back(read_submission(package, path, described));
    }
  }
  return submissions;
}

std::optional<std::string> unmet_expectation(const ProblemPackage& package,
                                             const Submission& submission,
                                             const CaseGrades& grades) {
  const auto groups = grade_groups(package, grades);
  const GroupGrade& whole = groups.at("");
  if (!submission.overall.empty() && whole.grade != submission.overall) {
    const auto failed = std::ranges::find(grades, whole.grade, &CaseGrade::grade);
    if (whole.grade == "AC" || failed == grades.end()) return "no case gets " + submission.overall;
    return fmt::format("{} gets {}: {}", package.cases[failed - grades.begin()].name, whole.grade,
                       failed->message);
  }
  if (submission.is_partial && whole.score == best_score(package)) return "it gets the best score";
  for (const Expectation& expected : submission.expectations) {
    if (auto unmet = unmet_on_cases(package, expected, grades)) return unmet;
    for (const auto& [name, group] : groups) {
      const bool is_meant = expected.cases.empty()
                                ? name.empty()
                                : glob_matches(expected.cases, name) &&
                                      !glob_matches(expected.cases, fs::path(name).parent_path());
      const double slack = 1e-6 * std::max(1.0, std::abs(group.score));
      if (expected.score && is_meant &&
          (group.score < expected.score->first - slack ||
           group.score > expected.score->second + slack))
        return fmt::format("it scores {:g}{}, not {:g} to {:g}", group.score,
                           name.empty() ? "" : " on " + name, expected.score->first,
                           expected.score->second);
    }
  }
  return std::nullopt;
}

bool glob_matches(const std::string& pattern, const std::string& path) {
  // As an extended pattern, which needs no list of all that the braces stand for.
  std::string extended;
  int depth = 0;
  for (const char c : pattern) {
    depth += static_cast<int>(c == '{') - static_cast<int>(c == '}');
    if (c == '{' || c == '}' || (c == ',' && depth > 0)) {
      extended += c == '{' ? "@(" : c == '}' ? ")" : "|";
    } else if (c != ' ' || depth == 0) {
      extended += c;
    }
  }
  for (fs::path part = path; part.has_filename(); part = part.parent_path()) {
    if (fnmatch(extended.c_str(), part.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0) return true;
  }
  return false;
}

}  // namespace golfjudge

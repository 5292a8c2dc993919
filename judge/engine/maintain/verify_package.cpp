#include <fmt/format.h>

#include <cmath>

#include "judge/challenge/contest/input_validators.hpp"
#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/engine/maintain/library_upkeep.hpp"
#include "judge/engine/maintain/submission_runs.hpp"
#include "judge/engine/maintain/verify.hpp"
#include "judge/package/library/problem.hpp"
#include "judge/package/oddities.hpp"
#include "judge/process/isolation.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using Standing = SubmissionResult::Standing;

void noting_trouble(Verification& found, const std::function<void()>& check) {
  try {
    check();
  } catch (const MissingLanguage& missing) {
    found.unchecked.emplace_back(missing.what());
  } catch (const std::runtime_error& fault) {
    found.faults.emplace_back(fault.what());
  }
}

Hosting hosting_of(const Session& session) {
  return {[&] { return session.isolation; }, session.stop};
}

// Afterwards all the cases are on the disk, unless something was found.
void check_hashes(const Session& session, Verification& found) {
  const ProblemPackage& package = *session.challenge.package;
  std::map<std::string, fs::path> places;
  for (const PackageCase& one : package.cases) {
    for (const fs::path& file : {one.input, one.answer}) places[file.filename()] = file;
  }
  session.show_progress({"making the cases"});
  found.faults = stale_library_files(package);
  append(found.faults, remake_library_cases(session.challenge, hosting_of(session), session.jobs,
                                            [&](const std::string& name, const std::string& bytes) {
                                              if (!fs::exists(places.at(name)))
                                                write_file(places.at(name), bytes);
                                            }));
}

// Judging takes an output that is the answer itself on trust, so this asks the checker.
void check_library_answers(const Session& session, Verification& found) {
  const Challenge& challenge = session.challenge;
  const auto checker = output_validator_of(*challenge.package, hosting_of(session));
  for (const Case& test : challenge.cases) {
    const Briefing briefing = briefing_for(challenge, test);
    const Check check = checker->seat(session.stop)->check(briefing, briefing.answer, session.stop);
    if (check.outcome != Outcome::right)
      found.faults.push_back(test.name + ".out is rejected as an output: " + check.message);
  }
}

void check_inputs(const Session& session, Verification& found) {
  const auto& package = session.challenge.package;
  const InputValidators validators(*package, hosting_of(session));
  const bool is_whole = validators.unchecked.empty();
  found.unchecked = validators.unchecked;
  if (validators.is_empty() && is_whole)
    found.warnings.emplace_back("there is no input validator, so any input passes");
  for (const std::string folder :
       {"sample", "secret", "invalid_input", "invalid_output", "valid_output"}) {
    for (const PackageCase& one : package->cases_in(folder)) {
      const auto objection = validators.objection_to(package_input(package, one)->text(), one);
      if (objection && folder != "invalid_input")
        found.faults.push_back(one.name + ".in: " + *objection);
      if (!objection && folder == "invalid_input" && is_whole)
        found.faults.push_back(one.name + ".in is accepted by every input validator");
    }
  }
}

void check_answers(const Session& session, Verification& found) {
  const Challenge& challenge = session.challenge;
  const auto& package = challenge.package;
  if (package->library) return check_library_answers(session, found);
  if (challenge.referee) {
    challenge.referee->seat(session.stop);  // builds it
    return;
  }
  for (const std::string folder : {"sample", "secret", "invalid_output", "valid_output"}) {
    for (const PackageCase& one : package->cases_in(folder)) {
      const bool has_output = fs::exists(one.file(".out"));
      const char* extension = has_output || folder.ends_with("_output") ? ".out" : ".ans";
      const Check check =
          challenge.rules->check(*package_input(package, one), read_file(one.file(extension)));
      const bool is_right = check.outcome == Outcome::right;
      if (is_right == (folder != "invalid_output")) continue;
      // A secret answer file may hold anything that its validator wants.
      (folder == "secret" && !has_output ? found.warnings : found.faults)
          .push_back(one.name + extension +
                     (is_right ? " is accepted as an output"
                               : " is rejected as an output: " + check.message));
    }
  }
}

Verdict verdict_of_grade(const std::string& grade) {
  return grade == "AC"    ? Verdict::accepted
         : grade == "WA"  ? Verdict::wrong_answer
         : grade == "TLE" ? Verdict::time_limit
                          : Verdict::runtime_error;
}

void add_grades(const ProblemPackage& package, const CaseGrades& grades, SubmissionResult& result) {
  const auto groups = grade_groups(package, grades);
  const auto result_in = [&](const std::string& name) {
    GroupResult one{verdict_of_grade(groups.at(name).grade)};
    for (std::size_t at = 0; at < grades.size(); ++at) {
      if (is_under(package.cases[at].group, name))
        one.seconds = std::max(one.seconds, grades[at].seconds);
    }
    if (package.is_scoring && name != "sample") one.score = groups.at(name).score;
    return one;
  };
  static_cast<GroupResult&>(result) = result_in("");
  for (const auto& [name, group] : groups) {
    if (!name.empty() && !group.grade.empty()) result.groups[name] = result_in(name);
  }
}

SubmissionResult result_of(const ProblemPackage& package, const Submission& submission,
                           const SubmissionRun& run) {
  SubmissionResult result{
      {},
      submission.name,
      submission.entry.language != nullptr ? submission.entry.language->id : ""};
  std::optional<Judgement> trouble = run.trouble;
  try {
    if (!trouble) add_grades(package, run.grades, result);
    if (const auto unmet =
            trouble ? std::nullopt : unmet_expectation(package, submission, run.grades)) {
      result.standing = Standing::unexpected;
      const bool passes_all =
          std::ranges::count(run.grades, "AC", &CaseGrade::grade) == std::ssize(run.grades);
      result.message = *unmet + (passes_all ? ", so no case tells it from a right one" : "");
    }
  } catch (const std::runtime_error& error) {
    trouble = {Verdict::undecided, error.what()};
  }
  if (!trouble) return result;
  result.verdict = trouble->verdict;
  result.message = trouble->message;
  result.standing =
      trouble->verdict == Verdict::unavailable ? Standing::unknown : Standing::unexpected;
  return result;
}

void add_warnings_about(const ProblemPackage& package, const Submission& submission,
                        const SubmissionRun& run, const SubmissionResult& result,
                        Verification& found) {
  const double limit = found.time_limit;
  const double bounding = bounding_seconds(package, submission, run);
  if (bounding * package.accepted_margin > limit)
    found.warnings.push_back(
        fmt::format("{} takes {:.2f} s, and the limit of {:g} s should be {:g} times that",
                    submission.name, bounding, limit, package.accepted_margin));
  if (result.standing != Standing::as_expected) return;
  if (submission.must_be_slow() && result.seconds < limit * package.slow_margin)
    found.warnings.push_back(
        fmt::format("{} takes only {:.2f} s, and should take {:g} times the limit of {:g} s",
                    submission.name, result.seconds, package.slow_margin, limit));
  if (const auto left = std::ranges::count(run.grades, "", &CaseGrade::grade);
      left > 0 && !package.is_legacy)
    found.warnings.push_back(
        fmt::format("{} was too slow, and so was not run on {}; --all runs every one",
                    submission.name, count_of(left, "more case")));
  if (const auto best = best_score(package); package.is_scoring && submission.must_be_right() &&
                                             best && result.score &&
                                             std::abs(*result.score - *best) > 1e-6)
    found.warnings.push_back(fmt::format("{} scores {:g}, where the best is {:g}", submission.name,
                                         *result.score, *best));
  const auto secret = result.groups.find("secret");
  if (result.verdict != Verdict::accepted && secret != result.groups.end() &&
      secret->second.verdict == Verdict::accepted)
    found.warnings.push_back("no secret case tells " + submission.name + " from a right one");
}

}  // namespace

Verification verify_package(const Session& session, bool runs_all) {
  const ProblemPackage& package = *session.challenge.package;
  Verification found{session.challenge.id(), isolation_name(session.isolation),
                     std::ssize(package.cases)};
  for (const PackageCase& one : package.cases) {
    if (!contains(found.groups, one.group)) found.groups.push_back(one.group);
  }
  found.time_limit = package.time_limit.value_or(0);
  if (package.library) noting_trouble(found, [&] { check_hashes(session, found); });
  if (found.fails() || !found.is_whole()) return found;
  const std::vector<Submission> submissions = submissions_of(package, found.warnings);
  Verification of_inputs;
  Verification of_answers;
  const SubmissionRuns all = run_submissions(
      session, submissions, runs_all,
      {[&] { noting_trouble(of_answers, [&] { check_answers(session, of_answers); }); },
       [&] { noting_trouble(of_inputs, [&] { check_inputs(session, of_inputs); }); }});
  for (const Verification* part : {&of_inputs, &of_answers}) {
    append(found.faults, part->faults);
    append(found.unchecked, part->unchecked);
    append(found.warnings, part->warnings);
  }
  append(found.warnings, oddities_of(package, submissions));
  if (!package.library && paths_in(package.root / "submissions/accepted").empty())
    found.faults.emplace_back("there is no submission in submissions/accepted");
  if (!package.library && !is_under(package.cases.back().group, "secret"))
    found.faults.emplace_back("there is no case in data/secret");
  found.time_limit = all.time_limit;
  for (std::size_t at = 0; at < submissions.size(); ++at) {
    found.submissions.push_back(result_of(package, submissions[at], all.runs[at]));
    add_warnings_about(package, submissions[at], all.runs[at], found.submissions.back(), found);
  }
  return found;
}

}  // namespace golfjudge

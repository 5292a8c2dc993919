#include <fmt/format.h>

#include "judge/engine/jobs/assess.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/maintain/verify.hpp"
#include "judge/process/isolation.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

constexpr std::array folders_of_cases{"examples", "regressions", "cases"};

// Every faulty file is named, where reading the set would stop at the first.
void check_stored_inputs(const Challenge& challenge, Verification& found) {
  for (const char* folder : folders_of_cases) {
    for (const fs::path& path : challenge.folder.empty()
                                    ? std::vector<fs::path>()
                                    : input_files_in(challenge.folder / folder)) {
      try {
        read_input(challenge, path);
      } catch (const UserError& error) {
        found.faults.emplace_back(error.what());
      }
    }
  }
}

void check_stored_answers(const Session& session, const Cases& cases, Verification& found) {
  if (session.challenge.referee) return;
  for (const Case& one : cases) {
    throw_if_stopped(session.stop);
    if (!one.stored_answer) continue;
    const Check check =
        session.challenge.rules->check(*one.input, *one.stored_answer, {.effort = session.effort});
    if (check.outcome != Outcome::right)
      (check.outcome == Outcome::wrong ? found.faults : found.unchecked)
          .push_back("the answer of " + one.name + ": " + check.message);
  }
}

SubmissionResult result_of_entry(const Session& session, const JudgePlan& plan,
                                 const fs::path& file, std::size_t examples) {
  using enum SubmissionResult::Standing;
  const Verdict expected = verdict_named(file.parent_path().filename().native());
  const Report report =
      assess(session, load_entry(file, {.trusts_options_file = false}), judging(plan));
  if (report.interrupted) throw Stopped();
  const auto [verdict, message, doubts] = report.conclusion();
  SubmissionResult result{
      {verdict}, file.parent_path().filename() / file.filename(), report.language};
  for (const CaseResult& one : report.cases) {
    GroupResult& group =
        result.groups[one.index < static_cast<std::int64_t>(examples) ? "examples" : "cases"];
    if (group.verdict == Verdict::accepted) group.verdict = one.verdict();
    group.seconds = std::max(group.seconds,
                             (one.usage.cpu_ms > 0 ? one.usage.cpu_ms : one.usage.wall_ms) / 1e3);
    result.seconds = std::max(result.seconds, group.seconds);
  }
  if (verdict == expected) return result;
  const bool is_accepted = verdict == Verdict::accepted;
  result.standing = is_accepted || is_rejection(verdict) ? unexpected : unknown;
  const CaseResult* deciding = report.deciding_case();
  result.message = is_accepted ? "no case tells it from a right one"
                               : (deciding != nullptr ? deciding->name + ": " : "") + message;
  return result;
}

}  // namespace

Verification verify_folder(const Session& session, bool runs_all) {
  constexpr double margin = 2;
  const Challenge& challenge = session.challenge;
  Verification found{challenge.id(), isolation_name(session.isolation), 0,
                     challenge.rules->info.limits.seconds};
  check_stored_inputs(challenge, found);
  if (found.fails()) return found;
  const JudgePlan plan{read_test_set(challenge, session.tiers), runs_all};
  found.case_count = std::ssize(plan.cases);
  check_stored_answers(session, plan.cases, found);
  std::vector<fs::path> entries;
  for (const fs::path& folder :
       challenge.folder.empty() ? std::vector<fs::path>() : paths_in(challenge.folder / "entries"))
    std::ranges::copy_if(fs::is_directory(folder) ? files_in(folder) : std::vector<fs::path>(),
                         std::back_inserter(entries),
                         [](const fs::path& file) { return file.extension() != ".toml"; });
  if (entries.empty())
    found.warnings.emplace_back(
        "there is no entry in a folder such as entries/accepted or entries/wrong_answer");
  const std::size_t examples =
      challenge.folder.empty() ? 0 : input_files_in(challenge.folder / "examples").size();
  if (examples > 0) found.groups.emplace_back("examples");
  if (examples < plan.cases.size()) found.groups.emplace_back("cases");
  Session alone = session;
  alone.jobs = 1;
  alone.show_progress = Session().show_progress;
  InOrder<SubmissionResult>{
      .work = [&](const Turn& turn) -> std::optional<SubmissionResult> {
        if (turn.index >= std::ssize(entries)) return std::nullopt;
        return result_of_entry(alone, plan, entries[turn.index], examples);
      },
      .take =
          [&](SubmissionResult&& result) {
            if (result.verdict == Verdict::accepted && result.seconds * margin > found.time_limit)
              found.warnings.push_back(
                  fmt::format("{} takes {:.2f} s, which is close to the limit of {:g} s",
                              result.name, result.seconds, found.time_limit));
            found.submissions.push_back(std::move(result));
            session.show_progress({"verifying", std::ssize(found.submissions),
                                   static_cast<double>(found.submissions.size()) /
                                       static_cast<double>(entries.size())});
            return true;
          }}
      .run(session.jobs);
  return found;
}

}  // namespace golfjudge

#include "judge/engine/maintain/submission_runs.hpp"

#include <fmt/format.h>

#include <cmath>
#include <deque>

#include "judge/engine/run/runner.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

// For a submission that must be quick, while the limit is not yet known.
constexpr double seconds_before_a_limit = 30;

using Tasks = std::vector<std::function<void()>>;

void run_tasks(const Tasks& tasks, const Session& session) {
  InOrder<std::size_t>{
      .work = [&](const Turn& turn) -> std::optional<std::size_t> {
        if (turn.index >= std::ssize(tasks)) return std::nullopt;
        tasks[turn.index]();
        return turn.index + 1;
      },
      .take =
          [&](std::size_t&& done) {
            session.show_progress({"verifying", static_cast<std::int64_t>(done),
                                   static_cast<double>(done) / static_cast<double>(tasks.size())});
            return true;
          }}
      .run(session.jobs);
}

// One submission, built once and run in up to two stages.
class SubmissionRunner {
 public:
  SubmissionRunner(const Session& session, const Submission& submission, bool runs_all)
      : run{CaseGrades(session.challenge.cases.size())},
        session_(session),
        package_(*session.challenge.package),
        submission_(submission),
        runs_all_(runs_all) {}

  // Those that are wanted and have not been run yet. A run is cut off after `seconds`.
  void run_cases(const std::function<bool(const PackageCase&)>& is_wanted, double seconds,
                 int jobs) try {
    std::vector<std::size_t> wanted;
    for (std::size_t at = 0; at < package_.cases.size(); ++at) {
      if (run.grades[at].grade.empty() && is_wanted(package_.cases[at])) wanted.push_back(at);
    }
    if (wanted.empty() || !build()) return;
    Entry entry = program_->entry();
    entry.options.time_limit = seconds;
    const auto executor = executor_for(session_.challenge, *program_, false);
    const Runner runner(session_, entry, *executor);
    for (std::size_t next = 0; next < wanted.size() && !run.trouble;) {
      run_until_slow(runner, wanted, next, jobs);
      const std::string& group = package_.cases[wanted[next - 1]].group;
      while (next < wanted.size() &&
             (!package_.is_scoring || package_.cases[wanted[next]].group == group))
        ++next;
    }
  } catch (const MissingLanguage& missing) {
    run.trouble = {Verdict::unavailable, missing.what()};
  } catch (const std::runtime_error& error) {
    run.trouble = {Verdict::undecided, error.what()};
  }

  double seconds_on(const Input& input) {
    if (!build()) return 0;
    Entry entry = program_->entry();
    entry.options.time_limit = seconds_before_a_limit;
    const auto executor = executor_for(session_.challenge, *program_, false);
    const Case test{"generated", InputPtr(InputPtr(), &input)};
    return Runner(session_, entry, *executor).run(test, {}).usage.cpu_ms / 1e3;
  }

  SubmissionRun run;

 private:
  bool build() {
    if (program_ || run.trouble) return !run.trouble;
    const auto& failure =
        program_
            .emplace(submission_.entry, session_.isolation, session_.all_secrets(), session_.stop)
            .failure();
    if (failure)
      run.trouble = {failure->is_entrys_fault ? Verdict::compile_error : Verdict::unavailable,
                     submission_.entry.language == nullptr
                         ? "its language is not known here"
                         : failure->message + (failure->compiler_output.empty() ? "" : ":\n") +
                               failure->compiler_output};
    return !failure;
  }

  // Each further case that is too slow would cost as long again, and most can tell nothing new.
  bool may_stop_after(std::size_t at) const {
    if (runs_all_ || run.grades[at].grade != "TLE") return false;
    if (package_.is_scoring && !is_all_or_nothing(package_, package_.cases[at].group)) return false;
    return std::ranges::none_of(submission_.expectations, [&](const Expectation& expected) {
      const bool is_for_others = !expected.covers(package_.cases[at]) && !package_.is_scoring;
      const auto is_covered = [&](const PackageCase& one) { return expected.covers(one); };
      if (is_for_others)
        return std::any_of(package_.cases.begin() + at, package_.cases.end(), is_covered);
      return contains(expected.permitted, "TLE") &&
             (!contains(expected.required, "TLE") || !expected.message.empty());
    });
  }

  void run_until_slow(const Runner& runner, const std::vector<std::size_t>& wanted,
                      std::size_t& next, int jobs) {
    const std::size_t first = next;
    InOrder<CaseResult>{
        .work = [&](const Turn& turn) -> std::optional<CaseResult> {
          if (first + turn.index >= wanted.size()) return std::nullopt;
          return runner.run(session_.challenge.cases[wanted[first + turn.index]], {}, {}, turn);
        },
        .take =
            [&](CaseResult&& result) {
              const std::size_t at = wanted[next++];
              run.grades[at] = grade_of(result);
              if (result.verdict() == Verdict::output_limit)
                run.grades[at].grade = submission_.expected_failure();
              if (result.verdict() == Verdict::time_limit)
                run.grades[at].seconds = std::max(run.grades[at].seconds, runner.limits().seconds);
              if (run.grades[at].grade.empty()) run.trouble = result.judgement;
              return !run.trouble && !may_stop_after(at);
            }}
        .run(jobs);
  }

  const Session& session_;
  const ProblemPackage& package_;
  const Submission& submission_;
  const bool runs_all_;
  std::optional<Program> program_;
};

using SubmissionRunners = std::deque<SubmissionRunner>;

// With few submissions, each runs several cases at once.
int jobs_for_each(const Session& session, std::size_t count) {
  return std::max(1, session.jobs / std::max(1, static_cast<int>(count)));
}

double limit_after(double slowest, const ProblemPackage& package) {
  return std::max(1.0, std::ceil(slowest * package.accepted_margin / package.time_resolution)) *
         package.time_resolution;
}

double run_for_a_limit(const Session& session, const std::vector<Submission>& submissions,
                       SubmissionRunners& runners, Tasks tasks) {
  const ProblemPackage& package = *session.challenge.package;
  for (std::size_t at = 0; at < submissions.size(); ++at) {
    tasks.emplace_back([&, at] {
      runners[at].run_cases(
          [&](const PackageCase& one) { return submissions[at].bounds_time_limit(one); },
          seconds_before_a_limit, jobs_for_each(session, submissions.size()));
    });
  }
  run_tasks(tasks, session);
  double slowest = 0;
  for (std::size_t at = 0; at < submissions.size(); ++at)
    slowest = std::max(slowest, bounding_seconds(package, submissions[at], runners[at].run));
  return limit_after(slowest, package);
}

SubmissionRunners runners_of(const Session& session, const std::vector<Submission>& submissions,
                             bool runs_all) {
  SubmissionRunners runners;
  for (const Submission& one : submissions) runners.emplace_back(session, one, runs_all);
  return runners;
}

}  // namespace

SubmissionRuns run_submissions(const Session& session, const std::vector<Submission>& submissions,
                               bool runs_all, const std::vector<std::function<void()>>& beside) {
  const ProblemPackage& package = *session.challenge.package;
  SubmissionRunners runners = runners_of(session, submissions, runs_all);
  const double limit = package.time_limit ? *package.time_limit
                                          : run_for_a_limit(session, submissions, runners, beside);
  Tasks tasks = package.time_limit ? beside : Tasks();
  // The slow ones go first, so that none is left to run alone at the end.
  for (const bool is_slow : {true, false}) {
    for (std::size_t at = 0; at < submissions.size(); ++at) {
      if (submissions[at].must_be_slow() != is_slow) continue;
      tasks.emplace_back([&, at] {
        runners[at].run_cases([](const PackageCase& /*one*/) { return true; },
                              limit * package.slow_margin,
                              jobs_for_each(session, submissions.size()));
      });
    }
  }
  run_tasks(tasks, session);
  SubmissionRuns all{limit};
  for (SubmissionRunner& runner : runners) {
    for (CaseGrade& one : runner.run.grades) {
      if (one.seconds > limit)
        one = {"TLE", one.seconds, fmt::format("it took over the limit of {:g} s", limit)};
    }
    all.runs.push_back(std::move(runner.run));
  }
  return all;
}

double infer_time_limit(const Session& session) {
  Words left_out;
  const auto submissions = submissions_of(*session.challenge.package, left_out);
  SubmissionRunners runners = runners_of(session, submissions, false);
  const double limit = run_for_a_limit(session, submissions, runners, {});
  for (std::size_t at = 0; at < submissions.size(); ++at) {
    if (submissions[at].must_be_right() && !runners[at].run.trouble) return limit;
  }
  throw JudgeError(
      "the time limit follows from the accepted submissions, and none runs here; give "
      "--time-limit");
}

double time_limit_for(const Session& session, const Input& input) {
  Words left_out;
  auto submissions = submissions_of(*session.challenge.package, left_out);
  std::erase_if(submissions, [](const Submission& one) { return !one.must_be_right(); });
  SubmissionRunners runners = runners_of(session, submissions, false);
  std::vector<double> seconds(runners.size() + 1);
  Tasks tasks;
  for (std::size_t at = 0; at < runners.size(); ++at)
    tasks.emplace_back([&, at] { seconds[at] = runners[at].seconds_on(input); });
  run_tasks(tasks, session);
  return limit_after(std::ranges::max(seconds), *session.challenge.package);
}

double bounding_seconds(const ProblemPackage& package, const Submission& submission,
                        const SubmissionRun& run) {
  double slowest = 0;
  for (std::size_t at = 0; at < run.grades.size(); ++at) {
    if (run.grades[at].grade != "TLE" && submission.bounds_time_limit(package.cases[at]))
      slowest = std::max(slowest, run.grades[at].seconds);
  }
  return slowest;
}

CaseGrade grade_of(const CaseResult& result) {
  static const std::map<Verdict, std::string> grades{
      {Verdict::accepted, "AC"},       {Verdict::wrong_answer, "WA"},
      {Verdict::output_limit, "WA"},   {Verdict::time_limit, "TLE"},
      {Verdict::runtime_error, "RTE"}, {Verdict::memory_limit, "RTE"}};
  const auto grade = grades.find(result.verdict());
  return {grade == grades.end() ? "" : grade->second, result.usage.cpu_ms / 1e3,
          result.judgement.message, result.judgement.points};
}

}  // namespace golfjudge

#include "judge/app/evaluate.hpp"

#include <fmt/format.h>

#include "judge/app/audited_tests.hpp"
#include "judge/app/auditing.hpp"
#include "judge/app/contents.hpp"
#include "judge/app/counterexample.hpp"
#include "judge/audit/field_names.hpp"
#include "judge/challenge/contest/package_answers.hpp"
#include "judge/challenge/contest/package_challenge.hpp"
#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/challenge/kinds/no_input.hpp"
#include "judge/challenge/open/given_checks.hpp"
#include "judge/engine/interpret/question_doubts.hpp"
#include "judge/engine/jobs/alone.hpp"
#include "judge/engine/jobs/duel.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/engine/jobs/package_fuzzing.hpp"
#include "judge/engine/jobs/slowest.hpp"
#include "judge/engine/jobs/vouching.hpp"
#include "judge/engine/maintain/submission_runs.hpp"
#include "judge/engine/maintain/verify.hpp"
#include "judge/entry/naming.hpp"
#include "judge/process/isolation.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

Isolation demanded_isolation(const std::string& name) {
  Words names;
  for (const Isolation level : isolation_levels) {
    names.push_back(isolation_name(level));
    if (names.back() != name) continue;
    if (const auto refusal = isolation_refusal(level))
      throw JudgeError("--isolation " + name + " is not possible here: " + *refusal);
    return level;
  }
  throw unknown_name("isolation level", name, names);
}

Cases cases_in_folder(const Challenge& challenge, const std::string& folder) {
  if (!fs::is_directory(folder)) throw UserError("--tests: there is no folder " + folder);
  Cases cases = read_cases(challenge, folder);
  if (cases.empty()) throw UserError("--tests: " + folder + " has no NAME.in files");
  return cases;
}

Cases chosen_cases(const JudgeRequest& work, const Session& session, std::uint64_t seed) {
  Cases cases = work.tests ? cases_in_folder(session.challenge, *work.tests)
                           : read_test_set(session.challenge, session.tiers);
  if (work.fresh) {
    for (Case& fresh : CaseStream(session.challenge, seed, session.tiers).fresh(*work.fresh))
      cases.push_back(std::move(fresh));
  }
  const Words known = names_of(cases, &Case::name);
  for (const std::string& name : work.only) {
    if (!contains(known, name)) throw unknown_name("case", name, known);
  }
  if (!work.only.empty())
    std::erase_if(cases, [&](const Case& one) { return !contains(work.only, one.name); });
  return cases;
}

void note_skipped_lines(const Tests& tests, Report& report) {
  // Whoever pastes tests is shown those lines beside them.
  if (tests.skipped_lines.empty() || tests.is_pasted) return;
  report.notes.push_back("not read as cases: " + line_ranges(tests.skipped_lines) +
                         " ('golfjudge cases' shows what was)");
}

void note_points(const ProblemPackage& package, Report& report) {
  CaseGrades grades;
  std::ranges::transform(report.cases, std::back_inserter(grades), grade_of);
  grades.resize(package.cases.size());
  if (std::ranges::count(grades, "", &CaseGrade::grade) > 0) return;
  const auto best = best_score(package);
  report.notes.push_back(fmt::format("its points: {:g}{}",
                                     grade_groups(package, grades).at("").score,
                                     best ? fmt::format(", where the best is {:g}", *best) : ""));
}

Sanitizing sanitizing_for(const Request& request, const Challenge& challenge) {
  const auto* fuzz = std::get_if<FuzzRequest>(&request.work);
  if (fuzz != nullptr && fuzz->seeks_slowest) return Sanitizing::none;
  if (request.sanitizes) return *request.sanitizes ? Sanitizing::all : Sanitizing::none;
  return fuzz != nullptr && challenge.policy->is_timed ? Sanitizing::some : Sanitizing::none;
}

std::optional<std::string> spec_given_in(const Request& request) {
  return std::visit(
      [](const auto& work) -> std::optional<std::string> {
        if constexpr (requires { work.inputs; }) return work.inputs.spec;
        if constexpr (requires { work.plan.inputs; }) return work.plan.inputs.spec;
        return std::nullopt;
      },
      request.work);
}

// Those of a question whose cases give way to generated ones.
std::optional<Freedoms> words_without_cases(const Request& request) {
  const auto* fuzz = std::get_if<FuzzRequest>(&request.work);
  if (fuzz == nullptr || !fuzz->replaces_pasted_cases || !request.challenge) return std::nullopt;
  return words_of_pasted_question(*request.challenge, request.challenge_options);
}

std::vector<Challenge> readings_for(const Request& request, bool has_only_words,
                                    const Hosting& hosting) {
  const ChallengeOptions& options = request.challenge_options;
  if (request.challenge && !has_only_words)
    return open_readings(*request.challenge, hosting, options);
  if (!std::holds_alternative<FuzzRequest>(request.work) &&
      !std::holds_alternative<AuditRequest>(request.work) &&
      (names_the_output(options) || options.checker))
    return {open_without_tests(options)};
  // A pasted question is golf's, with its cases or without.
  const auto rules = has_only_words ? options.rules.value_or("golf") : options.rules;
  return {under_rules(under_terms(blank_challenge(), options.terms), rules)};
}

// Does each kind of work.
struct Evaluator {
  Evaluation operator()(const JudgeRequest& work) {
    if (work.tests) session.secrets.push_back(fs::absolute(*work.tests));
    const Entry entry = work.entry.load();
    const std::uint64_t seed = work.seed.value_or(random_seed());
    const bool is_scored =
        package() != nullptr && package()->is_scoring && !work.tests && work.only.empty() && !shard;
    JudgePlan plan{chosen_cases(work, session, seed), work.all || is_scored, work.shrink, shard,
                   work.most_failures};
    const std::string contents = shard ? digest_of(session.challenge, entry, plan.cases) : "";
    progress.start();
    const Subject subject = interpret(readings(), entry, judging(plan).own_cases);
    if (subject.session.challenge.tests != session.challenge.tests) {
      session = subject.session;
      plan.cases = chosen_cases(work, session, seed);
    }
    Report report = assess(subject, judging(plan));
    // The least limit that there may be is enough for most, and finding the real one is slow.
    if (std::ranges::count(report.cases, Verdict::time_limit, &CaseResult::verdict) > 0 &&
        raise_time_limit(entry.options))
      report = assess(session, entry, judging(plan));
    if (is_scored) note_points(*package(), report);
    if (work.fresh) report.seed = seed;
    describe_counterexample(session.challenge, report);
    if (session.challenge.tests) note_skipped_lines(*session.challenge.tests, report);
    return {std::move(report), contents};
  }

  Evaluation operator()(FuzzRequest work) {
    Challenge& challenge = session.challenge;
    if (challenge.has_no_input()) challenge.require_generator();
    if (challenge.terms.endless)
      throw UserError(
          "an endless output gives no answer to compare with, so there is only 'judge'");
    if (work.seeks_slowest) return slowest(work);
    if (!work.against && challenge.reference) work.against = EntrySource{*challenge.reference};
    const bool is_alone =
        !work.against && challenge.checker && (challenge.tests || !challenge.has_own_answers());
    if (is_alone && work.keep)
      throw UserError("--keep needs a right answer to keep; give --against, or use --save DIR");
    if (!work.against && !is_alone && !challenge.has_own_answers())
      throw UserError(work.replaces_pasted_cases
                          ? "--input needs a --checker, or --against an entry that is right"
                          : "give a CHALLENGE, a --checker, or --against an entry that is right");
    if (!work.against && !is_alone && challenge.tests) challenge.require_generator();
    const Entry entry = work.entry.load();
    const auto other = work.against ? std::optional(work.against->load()) : std::nullopt;
    if ((other || is_alone) && !other_readings.empty()) choose_reading(other.value_or(entry));
    if (other) work.inputs.reference_code = other->code;
    if (other && challenge.referee)
      throw UserError("the validator takes part in each run, so this can't go with --against");
    std::optional<PackageFuzzing> on_package;
    if (challenge.package) on_package.emplace(session, other);
    choose_inputs(work.inputs);
    challenge.require_generator();
    FuzzPlan plan = work.plan;
    plan.shard = shard;
    if (plan.family) challenge.family(*plan.family);
    require_place_for(work, challenge);
    const std::string contents =
        shard ? digest_of(challenge, entry) + (other ? digest_of(challenge, *other) : "") : "";
    progress.start();
    Report report;
    if (on_package) {
      report = on_package->run(session, entry, plan);
    } else if (other) {
      DuelResult result = duel(session, entry, {*other, plan, compare});
      report = std::move(result.report);
      challenge = std::move(result.challenge);
    } else if (is_alone) {
      report = fuzz_alone(session, entry, plan);
    } else {
      report = assess(session, entry, fuzzing(challenge, plan));
    }
    describe_counterexample(challenge, report);
    if (challenge.tests) note_skipped_lines(*challenge.tests, report);
    if (words) doubt_by_words(*words, challenge, entry, report);
    report.seed = plan.seed;
    if (!report.fuzzing) report.fuzzing.emplace();
    std::optional<std::string> trouble;
    try {
      if (report.counterexample && report.verdict() != Verdict::undecided)
        store_counterexample(work, session.challenge, {hosting.isolation}, report);
    } catch (const UserError& error) {
      trouble = error.what();
      report.notes.push_back("not saved: " + *trouble);
    }
    return {std::move(report), contents, trouble};
  }

  Evaluation slowest(const FuzzRequest& work) {
    if (work.against || session.challenge.checker)
      progress.warn("--slowest checks no answer, so it needs no other entry and no checker");
    if (shard) throw UserError("--slowest climbs from case to case, so it can't go with --shard");
    if (work.keep) throw UserError("--slowest knows no answer to keep; use --save DIR");
    const Entry entry = work.entry.load();
    if (!other_readings.empty()) choose_reading(entry);
    choose_inputs(work.inputs);
    session.challenge.require_generator();
    if (work.plan.family) session.challenge.family(*work.plan.family);
    require_place_for(work, session.challenge);
    progress.start();
    raise_time_limit(entry.options);
    auto [report, input, challenge] = find_slowest(session, entry, work.plan);
    describe_counterexample(challenge, report);
    report.seed = work.plan.seed;
    if (!report.fuzzing) report.fuzzing.emplace();
    std::optional<std::string> trouble;
    try {
      if (work.save && input) {
        const char* name = report.counterexample ? "counterexample" : "slowest";
        report.notes.push_back("saved as " +
                               save_case(challenge, *work.save, name, *input).string());
      }
    } catch (const UserError& error) {
      trouble = error.what();
      report.notes.push_back("not saved: " + *trouble);
    }
    return {std::move(report), "", trouble};
  }

  Evaluation operator()(const RankRequest& work) {
    RankPlan plan = work.plan;
    plan.shard = shard.value_or(Shard());
    if (plan.inputs.spec || plan.inputs.generator || needs_filtering(session.challenge))
      choose_inputs(plan.inputs);
    const Contestants contestants =
        work.pasted ? contestants_in_thread(work.entries, *work.pasted)
                    : find_contestants(work.entries, plan.options.trusts_options_file);
    const std::string contents = shard ? digest_of(session.challenge, contestants) : "";
    if (work.entries != "-" && !work.pasted) session.secrets.push_back(fs::absolute(work.entries));
    progress.start();
    raise_time_limit(plan.options);
    Leaderboard board = rank(session, contestants, plan);
    for (Report& report : board.entries) describe_counterexample(session.challenge, report);
    return {std::move(board), contents};
  }

  Evaluation operator()(AuditRequest work) {
    Words notes;
    AuditPlan plan = plan_of_audit(work, session.challenge, request.challenge, hosting, notes);
    plan.compare = compare;
    require_place_for(work, session.challenge, plan);
    if (!other_readings.empty()) choose_reading(plan.right[0]);
    work.inputs.reference_code = plan.right[0].code;
    work.inputs.are_for_tests = true;
    choose_inputs(work.inputs);
    session.challenge.require_generator();
    progress.start();
    raise_time_limit(work.options);
    if (work.right.empty()) plan.right = those_that_run(session, std::move(plan.right), notes);
    if (package() != nullptr) {
      session.challenge = answered_by_solutions(
          session.challenge,
          solutions_among({witness_program(session, plan.right[0])}, session.challenge));
    }
    Audited audited{audit(session, plan), isolation_name(session.isolation)};
    if (auto note = note_on_misfits(audited.audit)) notes.push_back(std::move(*note));
    append(audited.audit.notes, notes);
    add_block_to_post(audited);
    auto trouble = save_audited_tests(request, audited, hosting);
    return {std::move(audited), "", std::move(trouble)};
  }

  Evaluation operator()(const VerifyRequest& work) const {
    progress.start();
    return {package() != nullptr ? verify_package(session, work.all)
                                 : verify_folder(session, work.all)};
  }

  Evaluation operator()(const PostRequest& work) {
    Entry entry = work.entry.load();
    require_postable(entry, work);
    const bool has_cases = session.challenge.has_own_answers();
    if (!has_cases) charge_for_name(entry, [&] { return session.isolation; });
    Evaluation evaluation =
        has_cases ? (*this)(JudgeRequest{work.entry}) : Evaluation{describe_entry(entry)};
    auto& report = std::get<Report>(evaluation.result);
    if (report.interrupted) throw Stopped();
    if (!has_cases) report.obstacle = breach_by(session.challenge.terms, entry);
    if (!report.as_run) report.as_run = std::make_shared<Entry>(entry);
    evaluation.post = finish_post(session, report, work);
    return evaluation;
  }

  const ProblemPackage* package() const { return session.challenge.package.get(); }

  std::vector<Session> readings() const {
    std::vector<Session> all{session};
    for (const Challenge& reading : other_readings) all.emplace_back(session).challenge = reading;
    return all;
  }

  void choose_reading(const Entry& entry) {
    std::vector<Session> all = readings();
    for (Session& one : all) one.sanitizing = Sanitizing::none;
    session.challenge =
        interpret(all, entry, [](std::int64_t /*count*/) { return Cases(); }).session.challenge;
  }

  // To what follows from a package's submissions, if it names none. Gives whether that is more.
  bool raise_time_limit(const EntryOptions& options) {
    if (package() == nullptr || package()->time_limit || options.time_limit) return false;
    const double limit = infer_time_limit(session.unsanitized());
    session.challenge = with_time_limit(session.challenge, limit);
    return limit > package()->limits.seconds;
  }

  void choose_inputs(const InputChoice& inputs) {
    if (inputs.spec && inputs.generator)
      progress.warn("--input gives the inputs, so --generator is not used");
    session.challenge = with_legal_inputs(with_inputs(session.challenge, inputs, hosting));
    if (!inputs.generator || inputs.spec) return;
    constexpr int index = 20;
    const auto made = [&] {
      return CaseStream(session.challenge, 1, {}).at(index, max_size).tree.input()->text();
    };
    if (const std::string first = made(); first != made()) {
      progress.warn(
          "the generator ignores its seed, so no run can be repeated and little can be shrunk; "
          "--save keeps what is found");
    }
  }

  Session session;
  std::vector<Challenge> other_readings;  // of its tests
  std::optional<Shard> shard;
  Progress& progress;
  std::optional<std::string> compare;
  Hosting hosting;
  const Request& request;
  std::optional<Freedoms> words;  // of a question whose cases gave way
};

}  // namespace

Isolation choose_isolation(const std::optional<std::string>& demanded, Progress& progress) {
  const Isolation level = demanded ? demanded_isolation(*demanded) : strongest_isolation();
  if (level == Isolation::limits_only) {
    progress.warn(
        "there is no isolation, only limits: an entry can use your files and the network "
        "('golfjudge doctor' says more)");
  }
  return level;
}

Evaluation evaluate(const Request& request, Progress& progress, const std::stop_token& stop) {
  const Isolation isolation = choose_isolation(request.isolation, progress);
  const Hosting hosting{[=] { return isolation; }, stop, request.trusts_options};
  const auto words = words_without_cases(request);
  std::vector<Challenge> readings = readings_for(request, words.has_value(), hosting);
  for (Challenge& reading : readings) {
    reading = with_given_checks(std::move(reading), request.challenge_options,
                                spec_given_in(request), hosting);
  }
  auto work = request.work;
  std::visit(
      [](auto& one) {
        if constexpr (requires { one.entry; }) one.entry.read_once();
      },
      work);
  // Only one entry can tell readings apart.
  if (readings.size() > 1 &&
      (std::holds_alternative<RankRequest>(work) || std::holds_alternative<VerifyRequest>(work)))
    throw ambiguity_of(readings);
  Evaluator evaluator{{.challenge = readings[0],
                       .isolation = isolation,
                       .jobs = request.jobs,
                       .tiers = request.tiers,
                       .effort = request.effort,
                       .allows_warm = request.allows_warm,
                       .show_progress = [&](const ProgressStep& step) { progress.show(step); },
                       .stop = stop,
                       .sanitizing = sanitizing_for(request, readings[0])},
                      {readings.begin() + 1, readings.end()},
                      request.shard,
                      progress,
                      request.challenge_options.compare,
                      hosting,
                      request,
                      words};
  Evaluation evaluation = std::visit(evaluator, work);
  evaluation.tests = evaluator.session.challenge.tests;
  if (request.explains) return evaluation;
  if (auto* report = std::get_if<Report>(&evaluation.result)) report->interpretation.reset();
  if (auto* board = std::get_if<Leaderboard>(&evaluation.result)) {
    for (Report& report : board->entries) report.interpretation.reset();
  }
  return evaluation;
}

}  // namespace golfjudge

#include "judge/engine/interpret/subject.hpp"

#include "judge/engine/interpret/entry_trier.hpp"
#include "judge/entry/claim.hpp"
#include "judge/execute/refereed_executor.hpp"
#include "judge/execute/sanitizer.hpp"
#include "judge/process/isolation.hpp"
#include "judge/process/stop.hpp"

namespace golfjudge {
namespace {

// Where functions are built too, the build has itself told a fault from a doubt.
bool may_be_bare_function(const Entry& entry, const BuildFailure& failure) {
  const auto names_main = [](const std::string& text) {
    return text.find("main") != std::string::npos;
  };
  const bool was_built_as_one =
      entry.language != nullptr && entry.language->function && entry.footer.empty();
  return !entry.is_for_contest && !was_built_as_one && failure.is_entrys_fault &&
         !names_main(entry.header + entry.code + entry.footer) &&
         (entry.is_posted || names_main(failure.compiler_output));
}

void add_build_failure(const Entry& entry, const BuildFailure& failure, Report& report) {
  report.obstacle = {failure.is_entrys_fault || failure.is_doubtful,
                     failure.is_doubtful ? "no call of it compiles" : failure.message,
                     failure.compiler_output};
  if (failure.is_doubtful) {
    report.doubts.push_back({Cause::calling, Scope::failure, failure.message});
  } else if (may_be_bare_function(entry, failure)) {
    report.doubts.push_back(
        {Cause::calling,
         Scope::failure,
         "it has no main, and may be a function that needs code around it to call it",
         {{"--header", "FILE", "--footer", "FILE"}}});
  }
}

Interpretation given_interpretation(const Challenge& challenge, const Entry& entry) {
  const Tests* tests = challenge.tests.get();
  const bool is_read_as_told =
      tests != nullptr && (tests->options.separator || tests->options.columns);
  Words variant{entry.language != nullptr ? entry.language->name : "a command"};
  append(variant, entry.flags);
  return {.rules = {std::string(challenge.policy->name), challenge.is_policy_named ? By::user
                                                         : challenge.under_contest ? By::guess
                                                                                   : By::tests},
          .reading = {tests != nullptr ? tests->about : "the challenge's own format",
                      is_read_as_told                            ? By::user
                      : tests != nullptr && !tests->is_confirmed ? By::guess
                                                                 : By::tests},
          .variant = {join(variant, " "), entry.language_is_guessed ? By::guess : By::user},
          .comparison = {challenge.rules->info.comparison, challenge.is_comparison_named ? By::user
                                                           : tests != nullptr || challenge.borrowing
                                                               ? By::guess
                                                               : By::tests}};
}

std::shared_ptr<Sanitizer> sanitizer_for(const Session& session, const Entry& entry) {
  if (session.sanitizing == Sanitizing::none || entry.language == nullptr ||
      entry.language->sanitize_flags.empty())
    return nullptr;
  const auto start = [referee = session.challenge.referee, allows_warm = session.allows_warm](
                         const Program& program) -> std::unique_ptr<Executor> {
    if (referee) return std::make_unique<RefereedExecutor>(program, *referee);
    return executor_of_one_build(program, allows_warm);
  };
  auto sanitizer = std::make_shared<Sanitizer>(entry, session.isolation, session.all_secrets(),
                                               session.stop, start);
  if (session.jobs > 1 && session.sanitizing == Sanitizing::all) sanitizer->build_in_background();
  return sanitizer;
}

}  // namespace

bool Subject::compiles() const {
  if (report.obstacle) return !report.obstacle->is_entrys_fault;
  return choice.fit.passes > 0 || !choice.likeliest_calls.empty() || !program ||
         program->has_valid_syntax(session.stop) ||
         (session.challenge.policy->guesses && describe_functions(runner()));
}

Report describe_entry(const Entry& entry) {
  Report report;
  report.entry = entry.name;
  report.code = entry.code;
  report.claimed_score = entry.claimed_score;
  report.exact_claim = entry.fractional_claim;
  report.claim_agrees = claim_agrees(entry);
  report.notes = entry.notes;
  if (const auto remark = claim_remark(entry)) report.notes.push_back(*remark);
  if (entry.language != nullptr) {
    report.language = entry.language->id;
    report.language_name = entry.language->name;
  }
  if (entry.score) {
    report.bytes = entry.score->bytes;
    report.chars = entry.score->chars;
    report.exact_bytes = entry.score->exact;
  }
  return report;
}

void recording_trouble(Report& report, const std::function<void()>& work) {
  try {
    work();
  } catch (const Stopped&) {
    report.interrupted = true;
  } catch (const JudgeError& error) {
    report.doubts.push_back({Cause::reference, Scope::pass, error.what()});
  }
}

Subject unbuilt_subject(const Session& session, const Entry& entry) {
  const Challenge& challenge = session.challenge;
  Subject subject{session, entry, describe_entry(entry)};
  Report& report = subject.report;
  report.challenge = challenge.id();
  report.one_right_answer = challenge.rules->info.one_right_answer;
  report.rules = challenge.policy->name;
  report.compare = challenge.rules->info.comparison;
  report.shows_compare =
      challenge.tests || (report.compare != "exact" && report.compare != "checker");
  report.isolation = isolation_name(session.isolation);
  report.as_run = std::make_shared<Entry>(entry);
  report.interpretation = given_interpretation(challenge, entry);
  return subject;
}

Subject built_subject(const Session& session, const Entry& entry) {
  Subject subject = unbuilt_subject(session, entry);
  subject.sanitizer = sanitizer_for(session, entry);
  subject.program =
      std::make_shared<Program>(entry, session.isolation, session.all_secrets(), session.stop);
  if (const auto& failure = subject.program->failure()) {
    add_build_failure(entry, *failure, subject.report);
  } else {
    subject.executor = executor_for(session.challenge, *subject.program, session.allows_warm);
  }
  return subject;
}

}  // namespace golfjudge

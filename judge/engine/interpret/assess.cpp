#include "judge/engine/interpret/assess.hpp"

#include "judge/challenge/tests/case_types.hpp"
#include "judge/engine/interpret/assessor.hpp"
#include "judge/engine/interpret/doubts.hpp"
#include "judge/entry/claim.hpp"
#include "judge/entry/naming.hpp"
#include "judge/entry/variants.hpp"
#include "judge/package/programs.hpp"
#include "judge/process/isolation.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

void add_build_failure(Report& report, const Entry& entry, const BuildFailure& failure) {
  report.verdict = failure.is_entrys_fault ? Verdict::compile_error : Verdict::unavailable;
  report.message = failure.message;
  report.compiler_output = failure.compiler_output;
  if (failure.is_doubtful) report.verdict = Verdict::undecided;
  // Where functions are built too, that has told a fault from a doubt.
  if (entry.is_for_contest ||
      (entry.language != nullptr && entry.language->function && entry.footer.empty()))
    return;
  const auto names_main = [](const std::string& text) {
    return text.find("main") != std::string::npos;
  };
  if (!failure.is_entrys_fault || names_main(entry.header + entry.code + entry.footer)) return;
  if (names_main(failure.compiler_output)) {
    report.verdict = Verdict::undecided;
    report.message = "it has no main, so it can't run as a program";
  } else if (entry.is_posted) {
    report.verdict = Verdict::undecided;
    report.message =
        "it has no main, and does not compile alone; it may be a function, or for another compiler";
  }
  report.notes.emplace_back(
      "if it is a function, give it a --header and --footer that read the input and call it");
}

Reading assess_reading(const Session& session, const Entry& entry, const Assessment& assessment) {
  Report report = describe_entry(entry);
  report.challenge = session.challenge.id();
  report.one_right_answer = session.challenge.rules->info.one_right_answer;
  report.compare = session.challenge.rules->info.comparison;
  report.shows_compare =
      session.challenge.tests || (report.compare != "exact" && report.compare != "checker");
  report.isolation = isolation_name(session.isolation);
  report.as_run = std::make_shared<Entry>(entry);
  try {
    const Program program(entry, session.isolation, session.all_secrets(), session.stop);
    if (program.failure()) {
      add_build_failure(report, entry, *program.failure());
      return {report};
    }
    const auto executor = executor_for(session.challenge, program, session.allows_warm);
    return assess_built(Runner(session, entry, *executor), assessment, report,
                        [&] { return program.has_valid_syntax(session.stop); });
  } catch (const Stopped&) {
    report.interrupted = true;
    report.conclude();
  } catch (const JudgeError& error) {
    report.verdict = Verdict::undecided;
    report.message = error.what();
  }
  return {report};
}

// A language's id, with a '?' after it if the sign is a weak one. Empty if there is no sign.
std::string language_that_errors_suggest(const Entry& entry, const std::string& errors) {
  if (!entry.language_is_guessed || entry.options.interpreter || entry.language == nullptr)
    return "";
  std::string suggested;
  for (const auto& [complaint, id] : entry.language->other_language_errors) {
    if (errors.find(complaint) != std::string::npos && (suggested.empty() || !id.ends_with('?')))
      suggested = id;
  }
  return suggested;
}

Reading assess_in_other_language(const Session& session, const Entry& entry,
                                 const Assessment& assessment, const std::string& id,
                                 Reading plain) {
  const Language* language = &language_by_id(id.substr(0, id.find('?')));
  Entry translated = entry;
  translated.language = language;
  translated.language_is_guessed = false;
  translated.notes.push_back("it is not " + entry.language->name + ", so it was run with --lang " +
                             language->id);
  Reading other = assess_reading(session, translated, assessment);
  const bool is_missing = other.report.verdict == Verdict::unavailable;
  if (id.ends_with('?') && !other.fits_examples) {
    if (is_missing)
      plain.report.notes.push_back("if it is " + language->name + ", that is not installed");
    return plain;
  }
  if (is_missing) {
    std::ranges::replace(
        other.report.notes, translated.notes.back(),
        "it is not " + entry.language->name + ", and looks like " + language->name);
  }
  return other;
}

Reading assess_best_reading(const Session& session, const Entry& entry,
                            const Assessment& assessment) {
  Reading best = assess_reading(session, entry, assessment);
  const Verdict verdict = best.report.verdict;
  if (best.fits_examples || best.report.interrupted || verdict == Verdict::unavailable) return best;
  if (best.passes == 0) allow_for_broken_interpreter(session, entry, best.report);
  if (entry.options.no_guess || best.report.verdict == Verdict::unavailable) return best;

  const std::string id = language_that_errors_suggest(entry, best.errors);
  // A function that was built and passes some examples has been understood.
  const Language* language = entry.language;
  const bool is_settled = best.passes > 0 && language != nullptr && language->builds_functions() &&
                          !entry.flags_are_from_prose &&
                          contains(best.report.found_options, "--call");
  for (Entry& variant : is_settled ? std::vector<Entry>() : variants_of(entry)) {
    // Flags that read the input read it in the challenge's own format, where there is one.
    variant.options.no_guess = variant.flags != entry.flags && !variant.flags.empty() &&
                               !session.challenge.rules->info.takes_any_format;
    Reading other = assess_reading(session, variant, assessment);
    if (other.fits_examples || other.report.interrupted) return other;
    if (other.passes > best.passes) {
      best = std::move(other);
    } else if (best.report.verdict == Verdict::compile_error &&
               other.report.verdict != Verdict::compile_error && variant.footer != entry.footer) {
      best.report.verdict = Verdict::undecided;
      best.report.message =
          "it compiles only with its link's footer, which does not read these inputs; give it a "
          "--footer that does";
      best.report.compiler_output.clear();
    }
  }
  // A weak sign may come from a guess of ours, and one that passes examples is in its language.
  return id.empty() || (id.ends_with('?') && best.passes > 0)
             ? best
             : assess_in_other_language(session, entry, assessment, id, best);
}

std::string types_for(const Session& session, const Assessment& assessment) {
  constexpr std::int64_t sampled = 40;
  const Challenge& challenge = session.challenge;
  Cases cases = challenge.tests ? challenge.cases : read_examples(challenge);
  if (challenge.has_generator() && (challenge.borrowing || cases.empty())) {
    for (Case& one : assessment.own_cases(sampled)) cases.push_back(std::move(one));
  }
  return types_of(cases, challenge.rules.get());
}

}  // namespace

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

Report assess(const Session& session, Entry entry, const Assessment& assessment) {
  validate_styles(session.challenge, entry.options.calling.styles);
  for (const std::string& fault : entry.options.excuses) {
    if (!contains(excusable_faults, fault)) throw unknown_name("excuse", fault, excusable_faults);
  }
  charge_for_name(entry, [&] { return session.isolation; });
  if (session.challenge.package) entry = as_submission(*session.challenge.package, entry);
  entry.is_for_contest |= session.challenge.rules->info.is_contest;
  if (entry.language != nullptr && entry.language->builds_functions() &&
      (!entry.is_for_contest || entry.options.calling.call))
    entry.types = types_for(session, assessment);
  Reading best = assess_best_reading(session, entry, assessment);
  allow_for_doubts(session, entry, best);
  return std::move(best.report);
}

}  // namespace golfjudge

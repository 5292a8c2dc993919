#include "judge/engine/interpret/assessor.hpp"

#include "judge/base/pattern.hpp"
#include "judge/challenge/contest/outside_checker.hpp"
#include "judge/engine/interpret/chance.hpp"
#include "judge/engine/interpret/entry_trier.hpp"
#include "judge/engine/interpret/other_comparisons.hpp"
#include "judge/engine/jobs/shrink.hpp"
#include "judge/engine/run/reuse.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::int64_t stand_in_examples = 8;
constexpr std::int64_t further_cases = 40;
constexpr std::int64_t reused_cases = 3;

// The assessment under one calling.
struct Trial {
  Calling calling;
  Report report;
  std::optional<Failure> failure;

  // Whether another calling could still change the verdict.
  bool is_open() const { return is_rejection(report.verdict) && !report.interrupted; }
};

void note_false_by_crashing(Report& report) {
  const auto crashed = std::ranges::find_if(
      report.cases, [](const CaseResult& one) { return one.judgement.kind == false_by_crashing; });
  if (crashed == report.cases.end()) return;
  report.notes.push_back(
      "on " + crashed->name +
      " it crashes with no output, which counts as false; --strict-exit rejects that");
}

class Assessor {
 public:
  Assessor(const Runner& runner, const Assessment& assessment, const Report& blank,
           const std::function<bool()>& is_valid_program)
      : runner_(runner),
        entry_(runner.entry()),
        assessment_(assessment),
        blank_(blank),
        is_valid_program_(is_valid_program),
        given_(Calling::of(entry_.options.calling)) {
    given_.require_support(entry_.language);
  }

  Reading run() {
    const Rules& rules = *runner_.session().challenge.rules;
    if (rules.info.is_contest) return in_contest();
    if (!assessment_.tries_examples_first && rules.styles_to_learn.empty() &&
        !rules.info.takes_any_format) {
      try {
        const Trial& plain = under(given_);
        if (!plain.is_open() || is_limit(plain.report.verdict)) return {finished(plain), true};
      } catch (const CheckerFault&) {
        // It may be a function, which printed nothing. If not, the fault comes up again below.
      }
    }
    Cases examples = read_examples(runner_.session().challenge);
    if (examples.empty()) examples = assessment_.own_cases(stand_in_examples);
    EntryTrier trier(runner_, std::move(examples));
    const Choice choice = trier.choose(given_, is_valid_program_);
    likeliest_calls_ = choice.likeliest_calls;
    if (choice.fitting.empty()) {
      const bool was_trusted = !runner_.executor().has_disagreed();
      Reading reading = without_a_fit(choice);
      // Then the search rested on runs that can't be trusted.
      if (was_trusted && runner_.executor().has_disagreed() && !reading.report.interrupted) {
        trials_.clear();
        return run();
      }
      reading.passes = choice.passes;
      return reading;
    }
    if (runner_.session().challenge.tests && !runner_.session().challenge.borrowing &&
        rules.info.takes_any_format &&
        static_cast<double>(choice.tried_before_a_fit) * trier.chance_of_luck() > 0.05) {
      weak_fit_ = "the fit is weak: it passes only after " +
                  count_of(static_cast<std::int64_t>(choice.tried_before_a_fit), "likelier way") +
                  " of calling it failed, and with so few cases that may be luck";
    }

    if (runner_.session().challenge.tests && given_.as_options().empty()) {
      if (const auto plain = trier.plainer_rival(choice.fitting[0]);
          plain && under(*plain).is_open())
        return {in_two_minds(under(*plain), choice.fitting[0]), true};
    }

    const Trial& first = under(choice.fitting[0]);
    try {
      return {finished(first.is_open() ? best_rival(trier, choice.fitting) : first), true};
    } catch (const Stopped&) {
      Report report = first.report;
      report.interrupted = true;
      return {report, true};
    }
  }

 private:
  // Nothing is guessed.
  Reading in_contest() {
    if (runner_.session().challenge.referee && !given_.as_options().empty())
      throw UserError(
          "the validator takes part in each run, so there is no other way to call an entry");
    const Trial& plain = under(given_);
    if (plain.report.verdict != Verdict::runtime_error || is_valid_program_())
      return {finished(plain), true};
    Reading reading = unjudged(Verdict::compile_error, "it does not compile", {});
    reading.report.compiler_output = plain.report.deciding_case()->evidence.stderr_tail;
    reading.fits_examples = true;
    return reading;
  }

  static Report in_two_minds(const Trial& plain, const Calling& fit) {
    Report report = plain.report;
    report.message = "in the plain way it gets " + verdict_name(report.verdict) + " (" +
                     report.message + "). If it is meant to be run with " +
                     shell_join(fit.as_options()) + ", which passes, give that";
    report.verdict = Verdict::undecided;
    return report;
  }

  // The examples may not tell two callings apart, and then only one need pass the rest.
  const Trial& best_rival(EntryTrier& trier, const Callings& fitting) {
    const Trial& first = under(fitting[0]);
    const CaseResult& failure = *first.report.deciding_case();
    const Callings rivals =
        trier.rivals_of(first.calling, failure, {failure.name, first.failure->tree.input()},
                        fitting, [&] { return assessment_.own_cases(further_cases); });
    for (const Calling& rival : rivals) {
      const Trial& other = under(rival);
      if (other.report.interrupted) throw Stopped();
      if (!other.is_open()) return other;
    }
    return rivals.empty() ? first : under(rivals[0]);
  }

  const Trial& under(const Calling& calling) {
    const Words options = calling.as_options();
    if (!trials_.contains(options)) {
      Trial trial{calling, blank_};
      if (options != given_.as_options()) trial.report.found_options = options;
      trial.report.styles = calling.styles.names;
      const auto as_run = std::make_shared<Entry>(entry_);
      as_run->options.calling = calling.options();
      trial.report.as_run = as_run;
      trial.failure = assessment_.run(runner_, calling, trial.report);
      trials_.emplace(options, std::move(trial));
    }
    return trials_.at(options);
  }

  Reading unjudged(Verdict verdict, std::string message, const Choice& choice) const {
    Reading reading{blank_, false, choice.errors};
    reading.report.verdict = verdict;
    reading.report.message = std::move(message);
    return reading;
  }

  Reading without_a_fit(const Choice& choice) {
    if (choice.doubt && (is_valid_program_() || describe_functions(runner_)))
      return unjudged(Verdict::undecided, *choice.doubt, choice);
    const Trial& nearest = under(choice.nearest);
    if (!nearest.is_open()) {
      Reading reading{finished(nearest), true};
      if (choice.advice && !reading.report.found_options.empty())
        reading.report.notes.push_back(*choice.advice);
      return reading;
    }
    const CaseResult& failure = *nearest.report.deciding_case();
    const bool is_silent = trim(failure.evidence.output).empty();
    if (is_silent && failure.verdict() == Verdict::runtime_error && !is_valid_program_() &&
        !describe_functions(runner_)) {
      Reading reading = unjudged(Verdict::compile_error, "it does not compile", choice);
      reading.errors += reading.report.compiler_output = failure.evidence.stderr_tail;
      return reading;
    }
    if (choice.was_silent && is_uncallable_function()) {
      return unjudged(
          Verdict::undecided,
          "it prints nothing and seems to be a function, which can't be called here in " +
              entry_.language->name + "; give it a --footer that reads the input and calls it",
          choice);
    }
    if (is_silent && may_hold_back_terms(nearest.calling, failure)) {
      return unjudged(Verdict::undecided,
                      "it prints nothing in time. If it prints the sequence without end, make it "
                      "flush its output",
                      choice);
    }
    Reading reading{finished(nearest), false, choice.errors + failure.evidence.stderr_tail};
    if (choice.advice && is_rejection(reading.report.verdict))
      reading.report.notes.push_back(*choice.advice);
    return reading;
  }

  bool may_hold_back_terms(const Calling& calling, const CaseResult& failure) const {
    return failure.verdict() == Verdict::time_limit && failure.index == 0 && !calling.call &&
           runner_.session().challenge.rules->info.comparison == "sequence" &&
           (entry_.language == nullptr || entry_.language->unbuffered.empty());
  }

  bool is_uncallable_function() const {
    const Language* language = entry_.language;
    return language != nullptr && !runner_.takes_functions() && entry_.footer.empty() &&
           !language->function_sign.empty() &&
           pattern_matches(language->function_sign, entry_.code);
  }

  Report finished(const Trial& trial) const {
    Report report = trial.report;
    if (trial.failure && trial.failure->is_to_be_shrunk && !report.interrupted) {
      report.counterexample = shrink(runner_, trial.calling, trial.failure->tree,
                                     *report.deciding_case(), report.seed.value_or(0));
      report.interrupted = runner_.session().stop.stop_requested();
      report.conclude();
    }
    if (report.verdict == Verdict::accepted && trial.calling.call)
      check_reuse(trial.calling, report);
    if (report.verdict == Verdict::accepted && trial.calling.styles.has("endless"))
      check_endlessness(trial.calling, report);
    if (runner_.executor().has_disagreed())
      report.notes.push_back(std::string("a warm run and a cold one disagreed, so the entry was ") +
                             (report.fuzzing ? "fuzzed" : "judged") +
                             " cold; that only costs time");
    if (report.verdict == Verdict::accepted) note_false_by_crashing(report);
    if (report.verdict == Verdict::accepted && weak_fit_) report.notes.push_back(*weak_fit_);
    if ((report.verdict == Verdict::wrong_answer || is_limit(report.verdict)) &&
        !report.interrupted && !report.counterexample) {
      Callings callings{trial.calling};
      std::ranges::copy(likeliest_calls_, std::back_inserter(callings));
      allow_for_other_comparisons(runner_, callings, report);
    }
    if (report.verdict == Verdict::wrong_answer && !report.interrupted && trial.failure) {
      allow_for_chance(runner_, trial.calling,
                       {report.deciding_case()->name, trial.failure->tree.input()}, report);
    }
    if (report.verdict == Verdict::wrong_answer && entry_.language != nullptr &&
        !entry_.language->abrupt_exit.empty() &&
        pattern_matches(entry_.language->abrupt_exit, entry_.code)) {
      report.notes.emplace_back(
          "it can exit without flushing its output. What is still buffered then is lost on a pipe, "
          "as here and on TIO, though a terminal would have shown it");
    }
    return report;
  }

  // Each case is cut off at its own term, so none shows whether more would have come.
  void check_endlessness(const Calling& calling, Report& report) const {
    constexpr double seconds = 0.3;
    const Cases& terms = runner_.session().challenge.cases;
    const auto [facts, output] = runner_.capture(
        invocation_of(calling, *terms.at(0).input, entry_.language), {.seconds = seconds});
    if (!facts.ended_well() ||
        split_words(replace_all(output, ",", " ")).size() >= 2 * terms.size())
      return;
    report.verdict = Verdict::undecided;
    report.message =
        "it prints the terms that are known, but then stops; only the question can say whether "
        "that is enough";
  }

  // Without --strict-reuse the verdict rests on first calls, as the author's own tests do.
  void check_reuse(const Calling& calling, Report& report) const {
    if (!assessment_.reuse_index) return;
    auto failure = failure_on_reuse(runner_, calling, assessment_.own_cases(reused_cases));
    if (!failure) return;
    if (!entry_.options.strict_reuse) {
      report.notes.push_back(failure->judgement.message + "; --strict-reuse rejects that");
      return;
    }
    failure->index = *assessment_.reuse_index;
    report.cases.push_back(std::move(*failure));
    report.conclude();
  }

  const Runner& runner_;
  const Entry& entry_;
  const Assessment& assessment_;
  const Report& blank_;
  const std::function<bool()>& is_valid_program_;
  const Calling given_;
  std::map<Words, Trial> trials_;
  Callings likeliest_calls_;
  std::optional<std::string> weak_fit_;
};

}  // namespace

Reading assess_built(const Runner& runner, const Assessment& assessment, const Report& blank,
                     const std::function<bool()>& is_valid_program) {
  return Assessor(runner, assessment, blank, is_valid_program).run();
}

}  // namespace golfjudge

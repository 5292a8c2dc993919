#include "judge/engine/jobs/slowest.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ranges>
#include <unordered_set>

#include "generators/guided/dictionary.hpp"
#include "judge/base/pattern.hpp"
#include "judge/challenge/borrowed/borrowed_answers.hpp"
#include "judge/challenge/borrowed/witness_calling.hpp"
#include "judge/challenge/tests/case_types.hpp"
#include "judge/engine/jobs/alone.hpp"
#include "judge/engine/jobs/shrink.hpp"
#include "judge/engine/jobs/vouching.hpp"
#include "judge/engine/run/tally.hpp"
#include "judge/engine/run/unanswered_runs.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct Timed {
  InputPtr input;
  CaseResult result;

  double milliseconds() const { return result.usage.cpu_ms; }
  bool has_failed() const {
    return result.verdict() == Verdict::unavailable ||
           (is_rejection(result.verdict()) && result.verdict() != Verdict::wrong_answer);
  }
};

// Draws full-size inputs of every family, and edits those that have taken longest. Cases run one at
// a time, so that none slows another.
class Climb {
 public:
  Climb(const Runner& runner, const Calling& calling, const FuzzPlan& plan)
      : runner_(runner),
        calling_(calling),
        plan_(plan),
        challenge_(runner.session().challenge),
        dictionary_(dictionary_of({runner.entry().code})),
        random_(derive_seed(plan.seed, "slowest")),
        tally_(challenge_.rules->info.features) {
    for (const Family& family : challenge_.generator->families) {
      if (plan.family ? family.name == *plan.family
                      : family.tier != Tier::disputed || runner.session().tiers.disputed)
        families_.push_back(&family);
    }
    std::ranges::stable_partition(families_,
                                  [](const Family* one) { return one->tier == Tier::large; });
  }

  void run() {
    constexpr int most_repeats = 500;
    for (int repeats = 0; repeats < most_repeats && fraction_done() < 1 && !has_failed();) {
      const Case next = next_case();
      const bool is_new =
          next.input && seen_.insert(std::hash<std::string>()(next.input->text())).second;
      repeats = is_new ? 0 : repeats + 1;
      if (is_new) take(next);
    }
    if (has_failed()) return;
    // One timing may be chance, and a warm one leaves out the start.
    for (Timed& one : slowest_ | std::views::take(finalists)) {
      one = timed({one.result.name, one.input}, {}, one.result.index);
      if (one.has_failed()) break;
    }
    slowest_.resize(std::min(slowest_.size(), finalists));
    sort();
  }

  const Timed* worst() const { return slowest_.empty() ? nullptr : slowest_.data(); }
  FuzzSummary summary() const { return tally_.summary(); }

 private:
  static constexpr std::size_t finalists = 2;

  bool has_failed() const { return worst() != nullptr && worst()->has_failed(); }

  double fraction_done() const { return count_ == 0 ? 0 : plan_.fraction_done(count_, started_); }

  // Each family has had several turns before the first edit, and goes on having them.
  Case next_case() {
    constexpr std::size_t rounds_before_editing = 8;
    const Generator& generator = *challenge_.generator;
    if (generator.edit && drawn_ >= rounds_before_editing * families_.size() &&
        random_.percent(50)) {
      const Timed& from = random_.percent(50) ? slowest_[0] : random_.pick(slowest_);
      const Stage stage = challenge_.is_modelled ? Stage::like_the_tests : Stage::unusual;
      return {
          from.result.name,
          generator.edit(from.input, {random_.pick(slowest_).input, dictionary_, stage}, random_)};
    }
    const Family& family = *families_[drawn_++ % families_.size()];
    return {family.name, family.make(random_, max_size)};
  }

  Timed timed(const Case& test, RunMode mode, std::int64_t index) const {
    Timed one{test.input, runner_.run(test, calling_, mode)};
    one.result.index = index;
    return one;
  }

  void take(const Case& test) {
    constexpr std::size_t most_kept = 6;
    // A warm run is no verdict, so a long one is not waited for.
    constexpr double warm_seconds = 0.5;
    const bool is_warm = runner_.runs_warm(calling_);
    Timed one = timed(test, is_warm ? RunMode{Purpose::probe, warm_seconds} : RunMode(), count_);
    if (is_warm && one.has_failed()) one = timed(test, {}, count_);
    if (count_ == 0) started_ = std::chrono::steady_clock::now();
    tally_.add(mark_of(*test.input, test.name));
    runner_.session().show_progress({"looking for the slowest input", ++count_, fraction_done()});
    slowest_.push_back(std::move(one));
    sort();
    slowest_.resize(std::min(slowest_.size(), most_kept));
  }

  void sort() {
    std::ranges::stable_sort(slowest_, std::greater(), [](const Timed& one) {
      return std::pair(one.has_failed(), one.milliseconds());
    });
  }

  const Runner& runner_;
  const Calling& calling_;
  const FuzzPlan& plan_;
  const Challenge& challenge_;
  const Dictionary dictionary_;
  Random random_;
  Tally tally_;
  std::vector<const Family*> families_;
  std::size_t drawn_ = 0;
  std::int64_t count_ = 0;
  std::chrono::steady_clock::time_point started_;
  std::unordered_set<std::size_t> seen_;
  std::vector<Timed> slowest_;  // a failure, and then the longest, first
};

// With no answer to go by, the likeliest way of calling it that runs is the one.
Words fix_calling(const Session& session, Entry& entry) {
  constexpr std::size_t inputs_tried = 8;
  const Challenge& challenge = session.challenge;
  const bool may_guess = challenge.policy->guesses && !entry.options.no_guess;
  entry.options.no_guess = true;
  if (!may_guess || entry.language == nullptr) return {};
  // An unoptimised build's times would say little.
  entry.is_for_contest = !challenge.is_policy_named && !entry.language->program_sign.empty() &&
                         !entry.language->optimise_flags.empty() &&
                         pattern_matches(entry.language->program_sign, entry.code);
  const Cases samples = sample_inputs(challenge, inputs_tried);
  Entry tried = entry;
  tried.options.no_guess = false;
  tried.types = types_of(samples, nullptr);
  try {
    const auto found = untested_witness(witness_program(session, tried), *challenge.rules, samples);
    const bool was_given = !entry.options.calling.as_words().empty();
    entry.options.calling = found.witness->calling().options();
    return was_given ? Words() : found.witness->calling().as_options();
  } catch (const JudgeError&) {
    entry.options.no_guess = false;  // then it gets the usual search, and its doubts
    return {};
  }
}

void record_slowest(const Runner& runner, const Calling& calling, Timed worst, Report& report) {
  CaseResult& result = worst.result;
  if (!worst.has_failed()) {
    const std::string text = worst.input->text();
    report.notes.push_back(fmt::format(
        "no answer was checked. The slowest input, from {}, took {:.0f} ms of the {:g} s allowed, "
        "and has {}: {}",
        result.name, worst.milliseconds(), runner.limits().seconds,
        count_of(std::ssize(text), "byte"), quote(trim_end(text))));
    result.judgement = {.message = fmt::format("{:.0f} ms", worst.milliseconds())};
    result.name = "slowest";
    report.cases.push_back(std::move(result));
    return;
  }
  runner.complete_evidence(result, *worst.input, calling);
  if (is_limit(result.verdict())) {
    report.counterexample = {.result = result, .origin = result.name, .input = worst.input};
    report.counterexample->is_at_its_worst = true;
  } else if (is_rejection(result.verdict())) {
    const CaseTree tree = CaseTree::of(*runner.session().challenge.generator, worst.input);
    report.counterexample = shrink(runner, calling, tree, result, 0);
  } else {
    report.cases.push_back(std::move(result));
  }
}

}  // namespace

SlowestResult find_slowest(const Session& session, Entry entry, const FuzzPlan& plan) {
  // A reference may be as slow as the entry, and is not asked.
  Session blind = session;
  blind.challenge = without_answers(session.challenge);
  const bool has_answers = session.challenge.has_own_answers();
  const Words found_options = has_answers ? Words() : fix_calling(session, entry);
  const Session& known = has_answers ? session : blind;
  SlowestResult found{.challenge = blind.challenge};
  Assessment assessment = fuzzing(known.challenge, plan);
  assessment.reuse_index.reset();
  assessment.run = [&](const Runner& judging, const Calling& calling, Report& report) {
    const Runner runner(blind, judging.entry(), judging.executor());
    Climb climb(runner, calling, plan);
    try {
      climb.run();
    } catch (const Stopped&) {
      report.interrupted = true;
    }
    report.fuzzing = climb.summary();
    if (climb.worst() != nullptr) {
      record_slowest(runner, calling, *climb.worst(), report);
      found.slowest = report.counterexample ? report.counterexample->input : climb.worst()->input;
    }
    return report.counterexample
               ? std::optional(Failure{CaseTree::of(*blind.challenge.generator, found.slowest)})
               : std::nullopt;
  };
  Report& report = found.report = assess(known, entry, assessment);
  if (!found_options.empty()) report.found_options = found_options;
  report.shows_compare = false;
  if (const std::string doubt = doubt_of_inputs(session.challenge); !doubt.empty())
    report.doubts.push_back({Cause::input, Scope::counterexample, doubt, {{"--input", "SPEC"}}});
  if (session.challenge.is_modelled)
    report.modelled_spec = session.challenge.input_spec.value_or("");
  return found;
}

}  // namespace golfjudge

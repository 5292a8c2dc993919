#include "judge/engine/jobs/fuzz.hpp"

#include <atomic>
#include <chrono>

#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/engine/run/tally.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using Clock = std::chrono::steady_clock;

// Passing fewer cases than this, for want of time, shows nothing.
constexpr std::int64_t fewest_that_show = 20;

struct Tried {
  CaseTree tree;
  CaseResult result;
  CaseMark mark;
  bool cold_disagrees = false;
};

// One pass over the stream, from its start.
class Hunt {
 public:
  Hunt(const Runner& runner, const Calling& calling, const FuzzPlan& plan)
      : runner_(runner),
        calling_(calling),
        plan_(plan),
        stream_(runner.session().challenge, plan.seed, runner.session().tiers, plan.family),
        was_trusted_(!runner.executor().has_disagreed()),
        tally_(runner.session().challenge.rules->info.features),
        foreseen_(runner.session().jobs) {}

  void run() {
    InOrder<Tried>{
        .work = [this](const Turn& turn) { return try_case(turn); },
        .is_last = ends_the_hunt,
        .take = [this](Tried&& tried) { return take(std::move(tried)); },
        .foresee = [this](const Turn& first, std::int64_t count) { foresee(first, count); }}
        .run(runner_.session().jobs);
  }

  FuzzSummary summary() const {
    FuzzSummary summary = tally_.summary();
    summary.warm = runner_.runs_warm(calling_);
    summary.marks = marks_;
    summary.first_undecided = first_undecided_;
    return summary;
  }

  bool ran_out_early() const {
    return plan_.seconds && !last && taken_ < fewest_that_show &&
           taken_ < plan_.cases.value_or(stream_.count_of_all().value_or(unlimited));
  }

  Words notes() const {
    Words notes;
    if (unanswered_ > 0)
      notes.push_back(count_of(unanswered_, "input") + " had no answer to compare with. First, " +
                      first_gap_);
    if (!last && !plan_.shard && stream_.count_of_all() && taken_ >= *stream_.count_of_all())
      notes.emplace_back("every input that the spec allows was tried");
    return notes;
  }

  std::optional<Tried> last;  // the case that ended it

 private:
  bool has_lost_trust() const { return was_trusted_ && runner_.executor().has_disagreed(); }

  static bool ends_the_hunt(const Tried& tried) {
    const Verdict verdict = tried.result.verdict();
    return tried.cold_disagrees || is_rejection(verdict) || verdict == Verdict::unavailable;
  }

  double fraction_done(std::int64_t index) const {
    const std::chrono::duration<double> elapsed = Clock::now() - started_.load();
    return std::max(plan_.cases ? static_cast<double>(index) / *plan_.cases : 0,
                    plan_.seconds ? elapsed.count() / *plan_.seconds : 0);
  }

  std::int64_t index_of(std::int64_t turn) const {
    return plan_.shard.value_or(Shard()).index_of(turn);
  }

  bool is_past_the_end(std::int64_t index) const {
    return fraction_done(index) >= 1 ||
           (!plan_.cases && index >= stream_.count_of_all().value_or(unlimited));
  }

  void foresee(const Turn& first, std::int64_t count) {
    // Large cases gain nothing from going together, and would fill the memory.
    constexpr std::size_t most_bytes = 1 << 18;
    auto& made = foreseen_[first.lane];
    made.clear();
    std::vector<InputPtr> inputs;
    std::size_t bytes = 0;
    for (std::int64_t turn = first.index;
         turn < first.index + count && bytes < most_bytes && !is_past_the_end(index_of(turn));
         ++turn) {
      inputs.push_back(made.emplace(turn, stream_.at(index_of(turn))).first->second.tree.input());
      bytes += inputs.back()->text().size();
    }
    runner_.expect(inputs, calling_, first);
  }

  std::optional<Tried> try_case(const Turn& turn) {
    const std::int64_t index = index_of(turn.index);
    if (is_past_the_end(index)) return std::nullopt;
    auto made = foreseen_[turn.lane].extract(turn.index);
    const auto [family, tree] = made ? std::move(made.mapped()) : stream_.at(index);
    const Case test{family->name, tree.input()};
    Tried tried{tree,
                runner_.run(test, calling_,
                            {.purpose = Purpose::sweep, .is_sample = is_sampled(turn.index)}, turn),
                mark_of(*test.input, family->name), has_lost_trust()};
    tried.result.index = tried.mark.index = index;
    tried.mark.is_excused = tried.result.judgement.is_excused;
    tried.mark.is_undecided =
        tried.result.verdict() == Verdict::undecided && !tried.mark.is_excused;
    return tried;
  }

  bool take(Tried&& tried) {
    if (taken_ == 0) started_ = Clock::now();
    tally_.add(tried.mark);
    if (tried.mark.is_undecided && !first_undecided_)
      runner_.complete_evidence(first_undecided_.emplace(tried.result), *tried.tree.input(),
                                calling_);
    if (plan_.shard) marks_.push_back(tried.mark);
    runner_.session().show_progress({"fuzzing", ++taken_, fraction_done(tried.mark.index)});
    const Judgement& judgement = tried.result.judgement;
    if (judgement.kind != unanswered) {
      excused_ += judgement.is_excused;
    } else if (++unanswered_ == 1) {
      first_gap_ = judgement.message;
    }
    if (ends_the_hunt(tried)) last = std::move(tried);
    return excused_ != plan_.most_excused;
  }

  const Runner& runner_;
  const Calling& calling_;
  const FuzzPlan& plan_;
  const CaseStream stream_;
  const bool was_trusted_;
  // The time is for cases, and the first may wait for a host's programs to be built.
  std::atomic<Clock::time_point> started_ = Clock::time_point::max();
  Tally tally_;
  std::vector<std::map<std::int64_t, GeneratedCase>> foreseen_;  // by lane, and then by turn
  std::vector<CaseMark> marks_;
  std::int64_t taken_ = 0;
  std::int64_t excused_ = 0;
  std::int64_t unanswered_ = 0;
  std::string first_gap_;
  std::optional<CaseResult> first_undecided_;
};

void record_failure(const Runner& runner, const Calling& calling, CaseResult result,
                    const InputPtr& input, Report& report) {
  runner.complete_evidence(result, *input, calling);
  if (is_rejection(result.verdict())) {
    report.counterexample = Counterexample{.result = result, .origin = result.name, .input = input};
  } else {
    report.cases.push_back(result);
  }
}

std::optional<Failure> try_suspects(const Runner& runner, const Calling& calling,
                                    const FuzzPlan& plan, Report& report) {
  std::int64_t tried = 0;
  for (const InputPtr& input : plan.suspects) {
    ++tried;
    const CaseResult result = runner.run({"an earlier run", input}, calling);
    if (!is_rejection(result.verdict())) continue;
    report.fuzzing = {tried, tried};
    record_failure(runner, calling, result, input, report);
    return Failure{CaseTree::of(*runner.session().challenge.generator, input), true};
  }
  return std::nullopt;
}

std::optional<Failure> fuzz(const Runner& runner, const Calling& calling, const FuzzPlan& plan,
                            Report& report) {
  report.seed = plan.seed;
  if (auto failure = try_suspects(runner, calling, plan, report)) return failure;
  Hunt hunt(runner, calling, plan);
  try {
    hunt.run();
  } catch (const Stopped&) {
    report.interrupted = true;
  }
  report.fuzzing = hunt.summary();
  const std::optional<Tried>& last = hunt.last;
  if (hunt.ran_out_early()) {
    report.doubts.push_back(
        {Cause::too_few,
         Scope::pass,
         "there was time for only " + count_of(report.fuzzing->cases_run, "case"),
         {{"--cases", std::to_string(fewest_that_show)}}});
  }
  append(report.notes, hunt.notes());
  if (last && !last->cold_disagrees)
    record_failure(runner, calling, last->result, last->tree.input(), report);
  return report.counterexample ? std::optional(Failure{last->tree, true}) : std::nullopt;
}

}  // namespace

Assessment fuzzing(const Challenge& challenge, const FuzzPlan& plan) {
  Assessment assessment{
      .run = [&plan](const Runner& runner, const Calling& calling,
                     Report& report) { return fuzz(runner, calling, plan, report); },
      .own_cases =
          [&challenge](std::int64_t count) { return CaseStream(challenge, 1, {}).fresh(count); },
      .reuse_index = plan.cases.value_or(0)};
  if (plan.shard && plan.shard->number > 1) assessment.reuse_index.reset();
  return assessment;
}

}  // namespace golfjudge

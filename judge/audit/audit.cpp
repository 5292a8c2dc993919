#include "judge/audit/audit.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ranges>

#include "generators/guided/dictionary.hpp"
#include "generators/guided/guided_generator.hpp"
#include "judge/audit/mutant_gaps.hpp"
#include "judge/audit/plain_gaps.hpp"
#include "judge/audit/simple_rules.hpp"
#include "judge/challenge/borrowed/borrowed_answers.hpp"
#include "judge/engine/interpret/interpret.hpp"
#include "judge/engine/jobs/duel.hpp"
#include "judge/engine/jobs/judge.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// For the first right entries in turn. The rest only have to agree.
constexpr std::array<std::size_t, 3> most_mutants{60, 25, 25};
constexpr std::chrono::seconds time_for_more_mutants{12};

// The cases that it fails, by their places.
std::map<std::size_t, CaseResult> failures_of(const Subject& subject, Cases cases, int most) {
  Report report;
  const JudgePlan plan{.cases = std::move(cases), .all = true, .most_failures = most};
  judging(plan).run(subject.runner(), subject.calling(), report);
  if (report.interrupted) throw Stopped();
  std::map<std::size_t, CaseResult> failures;
  for (CaseResult& result : report.cases) {
    if (is_rejection(result.verdict())) failures.emplace(result.index, std::move(result));
  }
  return failures;
}

class Auditor {
 public:
  Auditor(Session session, const AuditPlan& plan) : session_(std::move(session)), plan_(plan) {}

  Audit run() {
    const auto started = std::chrono::steady_clock::now();
    const CorpusPlan search = borrow_answers();
    for (const Entry& entry : plan_.right) admit_right(entry);
    if (right_.empty())
      throw JudgeError("none of the right entries can be run: " + found_.notes[0]);
    corpus_ = gather_corpus(session_, found_.old_cases, {right_[0].entry, right_[0].calling()},
                            search, needs_);
    found_.inputs_tried = corpus_.tried;
    if (corpus_.found.empty() && corpus_.tried > std::ssize(corpus_.old))
      throw JudgeError(right_[0].entry.name + " has no answer to any input that was generated");
    drop_disputed_inputs();
    add_plain_needs(session_.challenge, dictionary_of({right_[0].entry.code}), corpus_, needs_);
    add_simple_rules(session_.challenge, corpus_, needs_);
    for (std::size_t at = 0; at < std::min(right_.size(), most_mutants.size()); ++at) {
      session_.show_progress({"trying mutants of " + right_[at].entry.name});
      mutants_.emplace_back(right_[at], most_mutants[at], corpus_, needs_, found_);
      // Each further entry would cost as much again.
      if (std::chrono::steady_clock::now() > started + time_for_more_mutants) break;
    }
    for (const Entry& entry : plan_.wrong) add_wrong_entry(entry);
    try_mutants_on_likely_cases();
    const std::vector<std::size_t> chosen = choose_agreed_cases();
    describe(chosen);
    if (plan_.minimizes) find_needless(chosen);
    found_.challenge = session_.challenge;
    found_.seed = plan_.seed;
    return std::move(found_);
  }

 private:
  CorpusPlan borrow_answers() {
    Challenge& challenge = session_.challenge;
    const bool has_tests = challenge.has_own_answers();
    if (has_tests) found_.old_cases = read_test_set(challenge, session_.tiers);
    const bool is_guess = challenge.is_modelled && !challenge.objection_to &&
                          guard_in(plan_.right[0].code) == Guard::none;
    if (is_guess) {
      found_.notes.emplace_back(
          "nothing says which inputs are legal, so only those like the tests were tried, and zero, "
          "empty and negative ones; a spec, a validator or assertions in the entry would widen "
          "that");
    }
    const CorpusPlan search{
        plan_.seed, is_guess,
        !session_.tiers.large && (!has_tests || (challenge.tests && !challenge.tests->is_raw))};
    if (challenge.tests || !has_tests)
      challenge = answered_by_entry(session_, plan_.right[0], plan_.compare);
    return search;
  }

  Subject subject_for(const Entry& entry) const {
    return interpret({&session_, 1}, entry, [&](std::int64_t count) {
      Cases cases = found_.old_cases.empty() ? session_.challenge.cases : found_.old_cases;
      cases.resize(std::min<std::size_t>(cases.size(), count));
      return cases;
    });
  }

  bool can_run(const Subject& subject) {
    if (subject.report.interrupted) throw Stopped();
    if (!subject.executor)
      found_.notes.push_back(subject.entry.name +
                             " was left out: " + subject.report.conclusion().message);
    return subject.executor != nullptr;
  }

  void admit_right(const Entry& entry) {
    session_.show_progress({"building " + entry.name});
    Subject subject = subject_for(entry);
    if (!can_run(subject)) return;
    // Its mutants would be caught for the same reason.
    const auto failures = right_.size() < most_mutants.size()
                              ? failures_of(subject, found_.old_cases, 1)
                              : std::map<std::size_t, CaseResult>();
    for (const auto& [at, result] : failures) {
      throw JudgeError(fmt::format("{} is no right entry, as it gets {} on {}: {}", entry.name,
                                   verdict_name(result.verdict()), result.name,
                                   result.judgement.message));
    }
    found_.entries.push_back(entry.name);
    right_.push_back(std::move(subject));
  }

  // Gives whether all the right entries pass them. Any that one fails is taken out of the corpus.
  bool keep_agreed(const std::vector<std::size_t>& places, std::size_t entries, int most_failures) {
    std::set<std::size_t> disputed;
    Cases cases;
    for (const std::size_t at : places) cases.push_back(corpus_.found[at].test);
    for (std::size_t at = 0; at < std::min(entries, right_.size()); ++at) {
      const std::string& name = right_[at].entry.name;
      const bool gives_answers = at == 0 && session_.challenge.borrowing;
      if (gives_answers && std::ssize(places) > most_failures) continue;  // a few will show it
      for (const auto& [index, result] : failures_of(right_[at], cases, most_failures)) {
        if (gives_answers && result.verdict() == Verdict::wrong_answer)
          throw JudgeError(name + " gives another answer each time, so its tests need a --checker");
        disputed.insert(places[index]);
        if (std::ranges::count(found_.disagreements, name, &Disagreement::entry) == 0)
          found_.disagreements.push_back(
              {name, corpus_.found[places[index]], result.judgement.message});
      }
    }
    for (const std::size_t at : disputed | std::views::reverse)
      corpus_.found.erase(corpus_.found.begin() + at);
    return disputed.empty();
  }

  // The shortest inputs and a spread of the rest, as far as a second or two allows.
  std::vector<std::size_t> spread_of_corpus() const {
    const auto most = static_cast<std::size_t>(
        std::clamp(1.5 / (corpus_.seconds_an_input + 1e-9), 100.0, 3000.0));
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < corpus_.found.size(); ++at) {
      if (at < 50 || at % (1 + corpus_.found.size() / most) == 0 || corpus_.found[at].origin)
        places.push_back(at);
    }
    return places;
  }

  // So that no mutant is exposed by an input on which the right entries differ.
  void drop_disputed_inputs() {
    constexpr int most_failures = 8;
    // The first entry is asked again about the last few, in case its answers vary.
    std::vector<std::size_t> last = spread_of_corpus();
    std::erase_if(last, [&](std::size_t at) { return corpus_.found[at].origin.has_value(); });
    last.erase(last.begin(),
               last.end() - std::min<std::ptrdiff_t>(std::ssize(last), most_failures));
    keep_agreed(last, 1, most_failures);
    keep_agreed(spread_of_corpus(), most_mutants.size(), most_failures);
  }

  void add_wrong_entry(const Entry& entry) {
    constexpr int most_failures = 30;
    session_.show_progress({"trying " + entry.name});
    const Subject subject = subject_for(entry);
    const auto& obstacle = subject.report.obstacle;
    if ((obstacle && obstacle->is_entrys_fault) || !can_run(subject)) return;
    Need need{{"wrong_entry", entry.name + " passes, and is known to be wrong."},
              "it catches " + entry.name,
              20};
    std::vector<Specimen*> catchers;
    for (const auto& [at, result] : failures_of(subject, found_.old_cases, 1))
      catchers.push_back(&corpus_.old[at]);
    const Cases all = catchers.empty() ? cases_in(corpus_.found) : Cases();
    for (const auto& [at, result] : failures_of(subject, all, most_failures)) {
      if (!need.gap.exposed_by) need.gap.wrong_output = failure_in_words(result);
      if (!need.gap.exposed_by) need.gap.exposed_by = corpus_.found[at];
      catchers.push_back(&corpus_.found[at]);
    }
    if (catchers.empty()) need.gap.what += " No input was found that shows it.";
    const std::size_t place = needs_.add(std::move(need));
    for (Specimen* catcher : catchers) catcher->meets.push_back(place);
  }

  // What the old cases leave wanted.
  std::vector<int> still_wanted() {
    std::vector<int> wanted = needs_.counts_wanted();
    for (Specimens* specimens : {&corpus_.old, &corpus_.found}) {
      for (Specimen& one : *specimens) {
        std::ranges::sort(one.meets);
        one.meets.erase(std::ranges::unique(one.meets).begin(), one.meets.end());
      }
    }
    for (const Specimen& test : corpus_.old) {
      for (const std::size_t place : test.meets) --wanted[place];
    }
    return wanted;
  }

  // Running every mutant on every input would take too long, so this takes a few good sets.
  void try_mutants_on_likely_cases() {
    constexpr int sets = 3;
    const std::vector<int> wanted = still_wanted();
    Specimens left = corpus_.found;
    std::vector<std::size_t> likely;
    for (int set = 0; set < sets; ++set) {
      std::vector<int> own = wanted;
      for (const std::size_t at : choose_cases(left, needs_, own, 2 * plan_.most_added, true)) {
        left[at].meets.clear();
        if (!left[at].origin) likely.push_back(at);
      }
    }
    for (MutantGaps& mutants : mutants_) mutants.try_on(corpus_.found, likely);
  }

  // Nobody has to read a package's secret data, and its solutions may be nothing like the mutants.
  // So the room that is left goes to cases of many sizes, the larger half more closely.
  void add_variety(std::vector<std::size_t>& chosen) const {
    const std::size_t room = plan_.most_added - chosen.size();
    const std::size_t last = corpus_.found.size() - 1;
    for (std::size_t step = 0; step < room; ++step) {
      const std::size_t at = last - last * step * step / (room * room);
      if (!contains(chosen, at)) chosen.push_back(at);
    }
  }

  std::vector<std::size_t> choose_agreed_cases() {
    constexpr int most_tries = 5;
    for (int tries = 1;; ++tries) {
      std::vector<int> wanted = still_wanted();
      std::vector<std::size_t> chosen =
          choose_cases(corpus_.found, needs_, wanted, plan_.most_added, false);
      if (!chosen.empty()) {
        const auto extras =
            choose_cases(corpus_.found, needs_, wanted, plan_.most_added - chosen.size(), true);
        chosen.insert(chosen.end(), extras.begin(), extras.end());
        if (session_.challenge.package) add_variety(chosen);
      }
      // After that many, the disputed ones are dropped and none takes their place.
      Specimens as_chosen;
      for (const std::size_t at : chosen) as_chosen.push_back(corpus_.found[at]);
      if (keep_agreed(chosen, right_.size(), static_cast<int>(chosen.size()))) return chosen;
      if (tries >= most_tries) {
        std::erase_if(corpus_.found, [&](const Specimen& one) {
          return std::ranges::count(as_chosen, one.input, &Specimen::input) == 0;
        });
      }
    }
  }

  std::string reason_for(std::vector<const Need*> met) const {
    constexpr std::size_t most_reasons = 3;
    std::ranges::stable_sort(met, std::greater(), [](const Need* need) {
      return std::pair(need->is_required, need->weight);
    });
    Words reasons;
    for (const Need* need : met) {
      if (!need->reason.empty() && !contains(reasons, need->reason))
        reasons.push_back(need->reason);
    }
    if (reasons.empty()) return "it adds variety, in the room that was left";
    reasons.resize(std::min(reasons.size(), most_reasons));
    return join(reasons, "; ");
  }

  void describe(std::vector<std::size_t> chosen) {
    const std::vector<int> lacking = still_wanted();
    std::vector<int> wanted = lacking;
    std::map<std::size_t, std::vector<const Need*>> met;  // by specimen
    std::map<std::size_t, std::size_t> closers;           // by need
    for (const std::size_t at : chosen) {
      for (const std::size_t place : corpus_.found[at].meets) {
        if (wanted[place]-- > 0) met[at].push_back(&needs_.all[place]);
        if (lacking[place] > 0) closers.emplace(place, at);
      }
    }
    std::ranges::sort(chosen);
    for (const std::size_t at : chosen)
      found_.added.emplace_back(corpus_.found[at]).why = reason_for(met[at]);
    std::map<std::size_t, const Specimen*> simplest;  // by need
    for (const Specimen& one : corpus_.found) {
      for (const std::size_t place : one.meets) simplest.emplace(place, &one);
    }
    std::multimap<double, Gap, std::greater<>> by_weight;
    for (std::size_t place = 0; place < needs_.all.size(); ++place) {
      const Need& need = needs_.all[place];
      const bool can_be_shown = simplest.contains(place) || need.gap.kind == "wrong_entry";
      if (!need.is_required || lacking[place] <= 0 || !can_be_shown) continue;
      Gap& gap = by_weight.emplace(need.weight, need.gap)->second;
      if (!gap.exposed_by && simplest.contains(place)) gap.exposed_by = *simplest[place];
      if (closers.contains(place))
        gap.closed_by = std::ranges::find(chosen, closers[place]) - chosen.begin();
    }
    for (auto& [weight, gap] : by_weight) found_.gaps.push_back(std::move(gap));
  }

  void find_needless(const std::vector<std::size_t>& chosen) {
    for (MutantGaps& mutants : mutants_) mutants.try_caught_on(corpus_.old, needs_);
    still_wanted();
    std::vector<int> wanted = needs_.counts_wanted();
    for (const std::size_t at : chosen) {
      for (const std::size_t place : corpus_.found[at].meets) --wanted[place];
    }
    const auto kept = choose_cases(corpus_.old, needs_, wanted, SIZE_MAX, true);
    for (std::size_t at = 0; at < corpus_.old.size(); ++at) {
      if (!contains(kept, at)) found_.needless.push_back(at);
    }
  }

  Session session_;
  const AuditPlan& plan_;
  Audit found_;
  std::deque<Subject> right_;
  Needs needs_;
  Corpus corpus_;
  std::deque<MutantGaps> mutants_;
};

}  // namespace

Audit audit(Session session, const AuditPlan& plan) {
  return Auditor(std::move(session), plan).run();
}

}  // namespace golfjudge

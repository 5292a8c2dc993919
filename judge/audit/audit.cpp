#include "judge/audit/audit.hpp"

#include <chrono>

#include "generators/guided/dictionary.hpp"
#include "generators/guided/guided_generator.hpp"
#include "judge/audit/known_entries.hpp"
#include "judge/audit/mutant_gaps.hpp"
#include "judge/audit/plain_gaps.hpp"
#include "judge/audit/simple_rules.hpp"
#include "judge/challenge/borrowed/borrowed_answers.hpp"
#include "judge/engine/jobs/duel.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::array<std::size_t, most_mutated> most_mutants{60, 25, 25};
constexpr std::chrono::seconds time_for_more_mutants{12};

class Auditor {
 public:
  Auditor(Session session, const AuditPlan& plan) : session_(std::move(session)), plan_(plan) {}

  Audit run() {
    const auto started = std::chrono::steady_clock::now();
    const CorpusPlan search = borrow_answers();
    right_ = right_subjects(session_, plan_.right, found_);
    corpus_ = gather_corpus(session_, found_.old_cases, {right_[0].entry, right_[0].calling()},
                            search, needs_);
    require_passes(right_, corpus_);
    found_.inputs_tried = corpus_.tried;
    if (corpus_.found.empty() && corpus_.tried > std::ssize(corpus_.old))
      throw JudgeError(right_[0].entry.name + " has no answer to any input that was generated");
    session_.show_progress({"comparing the right entries"});
    drop_disputed(right_, corpus_, found_);
    add_plain_needs(session_.challenge, dictionary_of({right_[0].entry.code}), corpus_, needs_);
    add_simple_rules(session_.challenge, corpus_, needs_);
    for (std::size_t at = 0; at < std::min(right_.size(), most_mutants.size()); ++at) {
      session_.show_progress({"trying mutants of " + right_[at].entry.name});
      mutants_.emplace_back(right_[at], most_mutants[at], corpus_, needs_, found_);
      // Each further entry would cost as much again.
      if (std::chrono::steady_clock::now() > started + time_for_more_mutants) break;
    }
    add_wrong_entries(session_, plan_.wrong, corpus_, needs_, found_);
    session_.show_progress({"choosing cases"});
    drop_repeated_meetings();
    try_mutants_on_likely_cases();
    drop_repeated_meetings();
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
      const bool has_samples = !challenge.tests || challenge.tests->is_raw;
      found_.notes.push_back(
          std::string("nothing says which inputs are legal, so only those ") +
          (has_samples ? "within the bounds that the samples suggest were tried"
                       : "like the tests were tried, and zero, empty and negative ones") +
          "; a spec, a validator or assertions in the entry would widen that");
    }
    const CorpusPlan search{
        plan_.seed, is_guess,
        !session_.tiers.large && (!has_tests || (challenge.tests && !challenge.tests->is_raw))};
    if (challenge.tests || !has_tests)
      challenge = answered_by_entry(session_, plan_.right[0], plan_.compare);
    return search;
  }

  // Several runs may each have noted the same.
  void drop_repeated_meetings() {
    for (Specimens* specimens : {&corpus_.old, &corpus_.found}) {
      for (Specimen& one : *specimens) {
        std::ranges::sort(one.meets);
        one.meets.erase(std::ranges::unique(one.meets).begin(), one.meets.end());
      }
    }
  }

  // What the old cases leave wanted.
  std::vector<int> still_wanted() const {
    std::vector<int> wanted = needs_.counts_wanted();
    for (const Specimen& test : corpus_.old) {
      for (const std::size_t place : test.meets) --wanted[place];
    }
    return wanted;
  }

  // Running every mutant on every input would take too long, so this takes a few good sets.
  void try_mutants_on_likely_cases() {
    constexpr int sets = 3;
    const std::vector<int> wanted = still_wanted();
    std::map<std::size_t, std::vector<std::size_t>> set_aside;  // what each chosen one meets
    for (int set = 0; set < sets; ++set) {
      std::vector<int> own = wanted;
      for (const std::size_t at :
           choose_cases(corpus_.found, needs_, own, 2 * plan_.most_added, true))
        set_aside[at].swap(corpus_.found[at].meets);
    }
    Places likely;
    for (auto& [at, meets] : set_aside) {
      corpus_.found[at].meets.swap(meets);
      if (!corpus_.found[at].origin) likely.push_back(at);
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
      if (keep_if_agreed(right_, chosen, corpus_, found_)) return chosen;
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
    drop_repeated_meetings();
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

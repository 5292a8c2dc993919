#include "judge/audit/mutant_gaps.hpp"

#include <fmt/format.h>

#include "judge/audit/trying.hpp"
#include "judge/base/in_parallel.hpp"
#include "judge/challenge/helpers/unanswered.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Cases short_samples(const Corpus& corpus) {
  constexpr std::size_t count = 4;
  Cases samples;
  for (const Specimens* specimens : {&corpus.old, &corpus.found}) {
    for (const Specimen& one : *specimens) {
      if (samples.size() < count && one.bytes < full_size_bytes) samples.push_back(one.test);
    }
  }
  return samples;
}

// For each mutant, the place of the simplest specimen that was found to expose it, if any was.
std::vector<std::optional<std::size_t>> simplest_exposers(MutantBench& bench,
                                                          const std::vector<std::size_t>& mutants,
                                                          const Specimens& specimens, int jobs) {
  constexpr double seconds = 6;
  std::vector<std::optional<std::size_t>> exposers(mutants.size());
  // Each further failure of such a one would take until its limit again.
  std::vector<char> has_passed_a_limit(mutants.size());
  in_waves(specimens, seconds, [&](const Places& wave) {
    const Cases cases = cases_at(specimens, wave);
    in_parallel_for(mutants.size(), jobs, [&](std::size_t at) {
      const std::size_t simpler =
          std::ranges::lower_bound(wave, exposers[at].value_or(SIZE_MAX)) - wave.begin();
      if (simpler == 0 || has_passed_a_limit[at] != 0) return;
      for (const MutantFailure& failure :
           bench.run(mutants[at], std::span(cases).first(simpler), Until::first_failure).failures) {
        exposers[at] = wave[failure.index];
        has_passed_a_limit[at] = static_cast<char>(is_limit(failure.verdict));
      }
    });
    return true;
  });
  return exposers;
}

}  // namespace

MutantGaps::MutantGaps(const Subject& right, std::size_t most, Corpus& corpus, Needs& needs,
                       Audit& found)
    : bench_(right.session, right.entry, right.calling(), mutants_of(right.entry, most),
             short_samples(corpus)) {
  const std::vector<Mutant>& mutants = bench_.mutants();
  std::vector<std::size_t> by_size = places_below(corpus.old.size());
  std::ranges::stable_sort(by_size, {}, [&](std::size_t at) { return corpus.old[at].bytes; });
  const auto on_tests = bench_.run_each(places_below(mutants.size()), cases_at(corpus.old, by_size),
                                        Until::first_failure);
  std::vector<std::size_t> survivors;
  for (std::size_t at = 0; at < mutants.size(); ++at)
    (on_tests[at].failures.empty() ? survivors : caught_).push_back(at);

  const auto exposers = simplest_exposers(bench_, survivors, corpus.found, right.session.jobs);
  std::vector<CaseResult> confirmed(survivors.size());
  const auto killer_of = [&](std::size_t at) -> Specimen& { return corpus.found[*exposers[at]]; };
  in_parallel_for(survivors.size(), right.session.jobs, [&](std::size_t at) {
    if (exposers[at]) confirmed[at] = bench_.confirm(survivors[at], killer_of(at).test);
  });
  for (std::size_t at = 0; at < survivors.size(); ++at) {
    const Mutant& mutant = mutants[survivors[at]];
    const ShownMutant shown{
        right.entry.name, mutant.line, mutant.before,
        mutant.after,     mutant.what, std::ssize(right.entry.code) - std::ssize(mutant.code)};
    const CaseResult& result = confirmed[at];
    if (!is_rejection(result.verdict())) {
      if (mutant.is_shorter && !right.session.challenge.policy->is_timed && !exposers[at])
        found.savings.push_back(shown);
      continue;
    }
    const std::size_t place = needs.add(
        {{"mutant",
          fmt::format("{} passes with {} in line {}.", shown.entry, shown.what, shown.line), shown,
          killer_of(at), failure_in_words(result)},
         fmt::format("it catches {} in line {}", shown.what, shown.line),
         3});
    killer_of(at).meets.push_back(place);
    exposed_[survivors[at]] = place;
  }
  found.mutants.of.push_back(right.entry.name);
  found.mutants.made += std::ssize(mutants);
  found.mutants.caught += std::ssize(caught_);
  found.mutants.exposed += std::ssize(exposed_);
  found.mutants.alike += std::ssize(survivors) - std::ssize(exposed_);
}

void MutantGaps::note_failures(const std::map<std::size_t, std::size_t>& needs_by_mutant,
                               Specimens& specimens, const std::vector<std::size_t>& chosen) {
  std::vector<std::size_t> mutants;
  mutants.reserve(needs_by_mutant.size());
  for (const auto& [mutant, need] : needs_by_mutant) mutants.push_back(mutant);
  const auto results = bench_.run_each(mutants, cases_at(specimens, chosen), Until::last_case);
  for (std::size_t at = 0; at < mutants.size(); ++at) {
    for (const MutantFailure& failure : results[at].failures)
      specimens[chosen[failure.index]].meets.push_back(needs_by_mutant.at(mutants[at]));
  }
}

void MutantGaps::try_on(Specimens& specimens, const std::vector<std::size_t>& chosen) {
  note_failures(exposed_, specimens, chosen);
}

void MutantGaps::try_caught_on(Specimens& old, Needs& needs) {
  std::map<std::size_t, std::size_t> places;
  for (const std::size_t mutant : caught_) places[mutant] = needs.add({.weight = 3});
  note_failures(places, old, places_below(old.size()));
}

}  // namespace golfjudge

#include "judge/audit/mutant_gaps.hpp"

#include <fmt/format.h>

#include <numeric>

#include "judge/challenge/helpers/unanswered.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::vector<std::size_t> places_below(std::size_t count) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

Cases cases_at(const Specimens& specimens, const std::vector<std::size_t>& places) {
  Cases cases;
  for (const std::size_t at : places) cases.push_back(specimens[at].test);
  return cases;
}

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

// All of them if there is time, and else the first and an even spread of the rest.
std::vector<std::size_t> affordable(const Corpus& corpus, std::size_t survivors) {
  constexpr double seconds = 12;
  constexpr std::size_t fewest = 150;
  const auto most =
      std::max(fewest, static_cast<std::size_t>(
                           std::min(1e6, seconds / (corpus.seconds_an_input * survivors + 1e-9))));
  std::vector<std::size_t> places = places_below(corpus.found.size());
  std::erase_if(places, [&, step = 1 + places.size() / most](std::size_t at) {
    return at >= fewest / 3 && at % step != 0 && !corpus.found[at].origin;
  });
  return places;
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

  const std::vector<std::size_t> tried = affordable(corpus, survivors.size());
  const auto on_corpus =
      bench_.run_each(survivors, cases_at(corpus.found, tried), Until::first_failure);
  std::vector<CaseResult> confirmed(survivors.size());
  const auto killer_of = [&](std::size_t at) -> Specimen& {
    return corpus.found[tried[on_corpus[at].failures[0].index]];
  };
  in_parallel_for(survivors.size(), right.session.jobs, [&](std::size_t at) {
    if (!on_corpus[at].failures.empty())
      confirmed[at] = bench_.confirm(survivors[at], killer_of(at).test);
  });
  for (std::size_t at = 0; at < survivors.size(); ++at) {
    const Mutant& mutant = mutants[survivors[at]];
    const ShownMutant shown{
        right.entry.name, mutant.line, mutant.before,
        mutant.after,     mutant.what, std::ssize(right.entry.code) - std::ssize(mutant.code)};
    const CaseResult& result = confirmed[at];
    if (!is_rejection(result.verdict())) {
      if (mutant.is_shorter && !right.session.challenge.policy->is_timed &&
          on_corpus[at].failures.empty())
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

#include "judge/engine/other_comparisons.hpp"

#include "judge/engine/entry_trier.hpp"

namespace golfjudge {
namespace {

std::optional<std::string> comparison_that_would_pass(const Runner& runner,
                                                      const Callings& callings) {
  Session session = runner.session();
  for (const auto& rules : runner.session().challenge.alternatives) {
    session.challenge.rules = rules;
    const Runner lenient(session, runner.entry(), runner.executor());
    EntryTrier trier(lenient, session.challenge.cases);
    std::vector<Styles> styles{{}};
    std::ranges::copy(rules->style_guesses, std::back_inserter(styles));
    Callings variants;
    // The right call of an entry that swaps true and false passes nothing, so it is never the
    // nearest.
    const std::size_t tried = rules->info.comparison == "consistent" ? callings.size() : 2;
    for (std::size_t at = 0; at < std::min(tried, callings.size()); ++at) {
      Calling calling = callings[at];
      for (const Styles& one : styles) {
        calling.styles = one;
        variants.push_back(calling);
      }
    }
    if (!Search(trier, session.jobs).sift(variants).fitting.empty()) return rules->info.comparison;
  }
  return std::nullopt;
}

}  // namespace

void allow_for_other_comparisons(const Runner& runner, const Callings& callings, Report& report) {
  const auto other = comparison_that_would_pass(runner, callings);
  if (!other) return;
  report.notes.push_back("it passes every case with --compare " + *other +
                         ", if the question allows that");
  // A post was written to its question's rules, of which the tests show only a part.
  if (!runner.entry().is_posted || !runner.session().challenge.is_comparison_guessed) return;
  report.verdict = Verdict::undecided;
  report.message = "it gets wrong_answer (" + report.message +
                   "), but the comparison is a guess. Give --compare " + *other +
                   " if the question allows that, and else --compare " + report.compare;
}

}  // namespace golfjudge

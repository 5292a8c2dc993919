#include "judge/engine/interpret/other_comparisons.hpp"

#include "judge/engine/interpret/entry_trier.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

// Only an endless sequence can explain an entry that `ran_on` past a limit.
std::optional<std::string> comparison_that_would_pass(const Runner& runner,
                                                      const Callings& callings, bool ran_on) {
  Session session = runner.session();
  for (const auto& rules : runner.session().challenge.alternatives) {
    session.challenge.rules = rules;
    const Runner lenient(session, runner.entry(), runner.executor());
    EntryTrier trier(lenient, session.challenge.cases);
    std::vector<Styles> styles{{}};
    std::ranges::copy(rules->style_guesses, std::back_inserter(styles));
    if (ran_on) std::erase_if(styles, [](const Styles& one) { return !one.has("endless"); });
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
  const Challenge& challenge = runner.session().challenge;
  const bool ran_on = report.verdict != Verdict::wrong_answer;
  if (ran_on && callings[0].call) return;
  const auto other =
      comparison_that_would_pass(runner, ran_on ? Callings{callings[0]} : callings, ran_on);
  if (!other) return;
  report.notes.push_back("it passes every case with --compare " + *other +
                         ", if the question allows that");
  // A post was written to its question's rules, of which the tests show only a part.
  const bool may_be_allowed =
      runner.entry().is_posted ||
      contains(challenge.tests->freedoms.comparisons, other->substr(0, other->find(':')));
  if (!may_be_allowed || !challenge.is_comparison_guessed) return;
  report.message = "it gets " + verdict_name(report.verdict) + " (" + report.message +
                   "), but the comparison is a guess. Give --compare " + *other +
                   " if the question allows that, and else --compare " + report.compare;
  report.verdict = Verdict::undecided;
}

}  // namespace golfjudge

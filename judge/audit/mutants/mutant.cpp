#include "judge/audit/mutants/mutant.hpp"

#include <algorithm>
#include <set>

#include "judge/audit/mutants/mistakes.hpp"
#include "judge/audit/mutants/switched_source.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::int64_t score_without_spaces(std::string code, const Language* language) {
  std::erase(code, ' ');
  return score_code(code, language).bytes;
}

Mutant mutant_with(const Entry& entry, const Mistake& mistake) {
  const std::string& code = entry.code;
  const CodeEdit& edit = mistake.edit;
  Mutant mutant{.code = code.substr(0, edit.begin) + edit.text + code.substr(edit.end),
                .what = mistake.what,
                .edit = edit};
  const std::string_view earlier = std::string_view(code).substr(0, edit.begin);
  mutant.line = 1 + static_cast<int>(std::ranges::count(earlier, '\n'));
  const auto lines_up_to = [start = earlier.rfind('\n') + 1](std::string_view text,
                                                             std::size_t end) {
    return std::string(trim_end(text.substr(0, text.find('\n', end)).substr(start)));
  };
  mutant.before = lines_up_to(code, mistake.is_throughout ? edit.begin : edit.end);
  mutant.after =
      lines_up_to(mutant.code, edit.begin + (mistake.is_throughout ? 0 : edit.text.size()));
  const Language* language = entry.language;
  mutant.is_shorter =
      score_code(mutant.code, language).bytes < score_code(code, language).bytes &&
      score_without_spaces(mutant.code, language) < score_without_spaces(code, language);
  return mutant;
}

// Gives out mistakes so that any first few are spread over the kinds, and over the code.
class MistakeDealer {
 public:
  explicit MistakeDealer(std::vector<Mistake> mistakes) {
    for (Mistake& mistake : mistakes) {
      Pile& pile = piles_[{!mistake.is_throughout, mistake.what}];
      ++pile.size;
      pile.by_place.emplace(mistake.edit.begin, std::move(mistake));
    }
  }

  std::optional<Mistake> next() {
    std::erase_if(piles_, [](const auto& pile) { return pile.second.by_place.empty(); });
    if (piles_.empty()) return std::nullopt;
    // A kind's share grows with the root of its size.
    Pile& pile = std::ranges::min_element(piles_, {}, [](const auto& one) {
                   const auto dealt = static_cast<double>(one.second.dealt());
                   return dealt * dealt / static_cast<double>(one.second.size);
                 })->second;
    // Steps of the golden ratio never come back to a place, and leave no wide gap.
    constexpr std::uint32_t golden_step = 2'654'435'769;
    turn_ += golden_step;
    const std::size_t skipped = (turn_ * static_cast<std::uint64_t>(pile.by_place.size())) >> 32U;
    return std::move(pile.by_place.extract(std::next(pile.by_place.begin(), skipped)).mapped());
  }

 private:
  struct Pile {
    std::multimap<std::size_t, Mistake> by_place;
    std::size_t size = 0;

    std::size_t dealt() const { return size - by_place.size(); }
  };

  std::map<std::pair<bool, std::string>, Pile> piles_;
  std::uint32_t turn_ = 0;
};

}  // namespace

std::vector<Mutant> mutants_of(const Entry& entry, std::size_t most) {
  const MutationData data = mutation_data_of(entry.language);
  const CodeTokens tokens = tokens_of_code(entry.code, data);
  const SwitchedSource switched(entry.code, data);
  MistakeDealer dealer(mistakes_in(entry.code, tokens, data));
  std::size_t own_builds_left = data.most_own_builds.value_or(most);
  std::set<std::string> seen{entry.code};
  std::vector<Mutant> mutants;
  while (mutants.size() < most && (own_builds_left > 0 || !data.switch_declaration.empty())) {
    const auto mistake = dealer.next();
    if (!mistake) break;
    const bool needs_own_build = !switched.can_hold(mistake->edit);
    if (needs_own_build && own_builds_left == 0) continue;
    Mutant mutant = mutant_with(entry, *mistake);
    if (!seen.insert(mutant.code).second) continue;
    if (needs_own_build) --own_builds_left;
    mutants.push_back(std::move(mutant));
  }
  std::ranges::stable_sort(mutants, {}, [](const Mutant& mutant) { return mutant.edit.begin; });
  return mutants;
}

}  // namespace golfjudge

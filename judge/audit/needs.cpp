#include "judge/audit/needs.hpp"

#include <cmath>
#include <queue>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// What a case must bring, where it closes no gap.
constexpr double least_extra_gain = 0.6;

struct Gain {
  double required = 0;
  double extra = 0;
};

Gain gain_from(const Specimen& specimen, const Needs& needs, const std::vector<int>& wanted) {
  Gain gain;
  for (const std::size_t place : specimen.meets) {
    const Need& need = needs.all[place];
    if (wanted[place] > 0) (need.is_required ? gain.required : gain.extra) += need.weight;
  }
  return gain;
}

// A long case has to be read too.
double cost_of(const Specimen& specimen) {
  return specimen.dullness * std::pow(std::min<double>(specimen.bytes, 2000) + 20, 0.35);
}

}  // namespace

std::string failure_in_words(const CaseResult& result) {
  constexpr std::size_t longest = 200;
  const std::string_view output = trim(result.evidence.output);
  const std::string_view message = result.judgement.message;
  if (result.verdict() != Verdict::wrong_answer)
    return std::string(start_of(message.substr(0, message.find("; that limit")), longest));
  return output.empty() ? "nothing" : std::string(start_of(output, longest));
}

std::size_t Needs::place_of(std::uint64_t key, const std::function<Need()>& make) {
  const auto [known, is_new] = places_.try_emplace(key, all.size());
  if (is_new) all.push_back(make());
  return known->second;
}

std::size_t Needs::add(Need need) {
  all.push_back(std::move(need));
  return all.size() - 1;
}

std::vector<int> Needs::counts_wanted() const {
  std::vector<int> counts(all.size());
  std::ranges::transform(all, counts.begin(), &Need::wanted);
  return counts;
}

std::vector<std::size_t> choose_cases(const Specimens& specimens, const Needs& needs,
                                      std::vector<int>& wanted, std::size_t most,
                                      bool takes_extras) {
  // One that closes a gap comes before any that does not, and the earlier before its equal.
  using Rank = std::tuple<bool, double, std::ptrdiff_t>;
  const auto rank_of = [&](std::size_t at) -> std::optional<Rank> {
    const auto [required, extra] = gain_from(specimens[at], needs, wanted);
    if (required == 0 && (!takes_extras || extra < least_extra_gain)) return std::nullopt;
    return Rank{required > 0, (required + extra) / cost_of(specimens[at]),
                -static_cast<std::ptrdiff_t>(at)};
  };
  std::priority_queue<Rank> queue;
  for (std::size_t at = 0; at < specimens.size(); ++at) {
    if (const auto rank = rank_of(at)) queue.push(*rank);
  }
  std::vector<std::size_t> chosen;
  // A rank only ever falls, so just the top one is worked out again.
  while (!queue.empty() && chosen.size() < most) {
    const Rank known = queue.top();
    queue.pop();
    const auto at = static_cast<std::size_t>(-std::get<2>(known));
    const auto rank = rank_of(at);
    if (rank && rank != known) queue.push(*rank);
    if (rank != known) continue;
    chosen.push_back(at);
    for (const std::size_t place : specimens[at].meets) --wanted[place];
  }
  return chosen;
}

}  // namespace golfjudge

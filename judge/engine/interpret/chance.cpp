#include "judge/engine/interpret/chance.hpp"

#include <set>

namespace golfjudge {

void allow_for_chance(const Runner& runner, const Calling& calling, const Case& failed,
                      Report& report) {
  constexpr int most_draws = 8;
  const Challenge& challenge = runner.session().challenge;
  if (!challenge.tests || !challenge.tests->freedoms.chance) return;
  std::set<std::string> answers;
  for (int draw = 0; draw < most_draws && answers.size() < 2; ++draw)
    answers.insert(runner.attempt(failed, calling, {}, {}).answer);
  if (answers.size() < 2) return;
  report.verdict = Verdict::undecided;
  report.message = "its answer to " + failed.name +
                   " varies from run to run, and the question speaks of chance, so the tests may "
                   "be only examples. Such a challenge needs a checker: see 'golfjudge new'";
}

}  // namespace golfjudge

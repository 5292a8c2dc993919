#pragma once

#include "judge/challenge/helpers/unanswered.hpp"
#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Says that these inputs' answers will be asked for, so that they can be worked out together. Gives
// those that have one, as far as that is known: an illegal input may send an entry into a loop, and
// so spoil its whole batch.
inline std::vector<InputPtr> expect_answers(const Challenge& challenge,
                                            std::vector<InputPtr> inputs) {
  const auto& expect = challenge.borrowing ? challenge.borrowing->expect : challenge.expect;
  if (!expect) return inputs;
  expect(inputs);
  // A checker may never ask for the reference's answer, which can be dear.
  if (!challenge.borrowing && !challenge.rules->info.one_right_answer) return inputs;
  std::erase_if(inputs,
                [&](const InputPtr& input) { return !has_answer(*challenge.rules, *input); });
  return inputs;
}

}  // namespace golfjudge

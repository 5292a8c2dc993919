#pragma once

#include "judge/challenge/borrowed/answer_form.hpp"

namespace golfjudge {

using Witnesses = std::vector<std::shared_ptr<Witness>>;

// The challenge with the answer that most of the witnesses give, for each input that its table does
// not have. Where there is none, its oracle throws NoAnswer.
Challenge answered_by(Challenge challenge, Witnesses witnesses, AnswerForm form,
                      Borrowing borrowing);

// A test that it passes as written, but not as generated inputs are, with that input.
std::optional<std::string> first_lost_in_respelling(Witness& witness, const AnswerForm& form,
                                                    const Challenge& table);

// A few small generated inputs, each different, and the same for every seed.
Cases sample_inputs(const Challenge& challenge, std::size_t count);
// Those of the cases that have an answer.
Cases those_answered(const Challenge& challenge, Cases cases);

}  // namespace golfjudge

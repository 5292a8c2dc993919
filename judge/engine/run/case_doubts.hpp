#pragma once

// What can leave one case undecided, although its output was compared.

#include "judge/challenge/open/challenge.hpp"
#include "judge/engine/verdict/verdict.hpp"

namespace golfjudge {

// Where there is one right answer, a test folder's own may contradict the reference. An entry that
// sides with either can't then be judged.
Check weigh_stored_answer(Check check, const Rules& rules, const Case& test,
                          std::string_view output);

// In place of a failure on a row that may have been misread.
std::optional<Judgement> doubt_of_row(const Challenge& challenge, const Case& test,
                                      const Judgement& judgement, std::string_view output);

// Where nobody has said what the rules are, a program's run that passes under only one set.
std::optional<Judgement> doubt_between_rules(const Challenge& challenge, const Case& test,
                                             const Judgement& under_golf, const RunFacts& facts,
                                             std::string_view output);
Doubt doubt_of_rules(const std::string& why);

}  // namespace golfjudge

#pragma once

#include "judge/calling/function_result.hpp"
#include "judge/challenge/open/challenge.hpp"
#include "judge/engine/verdict/verdict.hpp"

namespace golfjudge {

using CallOn = std::function<CallResult(const Input&)>;

// A call that returns and prints nothing passes for an empty answer, as that is how a function
// that prints its answers gives one. This takes such a pass back from one that returns them.
std::optional<Judgement> objection_to_silence(const Challenge& challenge, const Input& input,
                                              const CallOn& call_on);

// Whether it returned and printed nothing, where that is not its language's empty list.
bool is_silent(const CallResult& call, const Calling& calling, const Language* language);

}  // namespace golfjudge

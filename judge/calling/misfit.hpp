#pragma once

#include "judge/calling/choice.hpp"

namespace golfjudge {

// For an entry that crashes however it is called: whether it may want its input in a form that we
// never give, such as an array of NumPy's. If not, the error is its own. Where the form of the
// input is open, as in a question, any error of type is a sign of that.
bool may_want_another_form(const Choice& choice, const Language* language, const Words& parameters,
                           bool is_form_open);

}  // namespace golfjudge

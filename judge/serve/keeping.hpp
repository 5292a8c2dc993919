#pragma once

#include "judge/serve/form.hpp"
#include "judge/serve/questions/store.hpp"

namespace golfjudge {

// Answers the page's request of that name about its questions. Absent if there is no such request.
// Throws UserError.
std::optional<Json> answer_about_questions(const std::string& name, const Form& form,
                                           const QuestionStore& store);

}  // namespace golfjudge

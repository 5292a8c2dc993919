#pragma once

// Migrates the one draft that the page of release 1.1 kept in the browser.

#include "judge/serve/questions/store.hpp"

namespace golfjudge {

// `saved` is by that page's names. Gives the new question, or an empty object if the draft is blank
// or has been imported before.
Json import_old_draft(const QuestionStore& store, const Texts& saved);

}  // namespace golfjudge

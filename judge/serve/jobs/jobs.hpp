#pragma once

// The page's jobs. Each works on the fields that it is sent, and changes none.

#include "judge/app/progress.hpp"
#include "judge/app/request.hpp"
#include "judge/serve/form.hpp"
#include "judge/serve/questions/store.hpp"

namespace golfjudge {

// What all jobs share.
struct Workplace {
  Request settings;
  QuestionStore store;
};

// Gives `result`, or `error` with the `choices` that may mend it. Throws Stopped.
Json do_job(const Form& form, const Workplace& place, Progress& progress,
            const std::stop_token& stop);

}  // namespace golfjudge

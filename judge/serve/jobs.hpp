#pragma once

// The page's jobs. Markup in their results is under "html" or a key that ends so; the rest is text.

#include "judge/app/progress.hpp"
#include "judge/report/json.hpp"
#include "judge/serve/form.hpp"

namespace golfjudge {

// The challenges and the languages to choose from.
Json page_choices();
// Throws as `evaluate` does.
Json do_job(const Form& form, const Request& settings, Progress& progress,
            const std::stop_token& stop);

}  // namespace golfjudge

#pragma once

#include "judge/base/settings.hpp"
#include "judge/challenge/forms/tests.hpp"

namespace golfjudge {

// A new folder right under `home`, named after the problem, with a challenge.toml and the samples.
// It is written whole or not at all, and nothing that was there is changed. Throws UserError.
fs::path write_problem_folder(const fs::path& home, const Tests& problem);

// What that challenge.toml says besides the limits. Absent if it tells of no contest's problem.
std::optional<ProblemTerms> problem_terms_in(const Settings& file);

}  // namespace golfjudge

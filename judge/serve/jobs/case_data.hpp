#pragma once

// Cases as the page shows them and sends them back: in literals, or as bare texts if they are a
// contest's samples. Every change gives the fields to set, and throws UserError if it can't be
// made.

#include "judge/report/json.hpp"
#include "judge/serve/jobs/bench.hpp"

namespace golfjudge {

constexpr std::size_t most_cases_listed = 5000;

// `input`, `expected`, `values` and `answer`.
Json case_data(const TableCase& test, const Bench& bench);
// With its name and line too.
Json listed_case_data(const Tests& tests, std::size_t index, const Bench& bench);
// One way to read the tests.
Json reading_data(const Challenge& reading, const Bench& bench);

// `tests` is null if there are none yet. Each case has `input` and `expected`.
Texts with_cases_added(const Tests* tests, const std::vector<Texts>& cases, const Bench& bench);
Texts with_correction(const Tests& tests, const Texts& correction, const Bench& bench);
Texts with_case_left_out(const Tests& tests, const std::string& name, const Bench& bench);

}  // namespace golfjudge

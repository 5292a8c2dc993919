#pragma once

// A Library Checker problem's programs, as entries with the headers that they include.

#include "judge/package/library/problem.hpp"

namespace golfjudge {

// `file` is from the problem's folder. Throws UserError if it needs headers that can't be found.
Entry library_program(const ProblemPackage& package, const fs::path& file,
                      bool is_function = false);
// Anyone's entry. One in C++ gets the shared headers, and the grader if it has no `main`. Only one
// that lies in the problem's folder gets the other files there.
Entry as_library_submission(const ProblemPackage& package, Entry entry);

}  // namespace golfjudge

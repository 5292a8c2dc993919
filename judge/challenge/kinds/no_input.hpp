#pragma once

// Questions that have no input: a fixed output, a quine, or whatever a checker accepts.

#include "judge/challenge/open/challenge.hpp"

namespace golfjudge {

// Whether they say what the answer is, so that no tests are needed.
bool names_the_output(const ChallengeOptions& options);

// Nothing if that is no pasted text, but a form with no guess in it, or the options say how to read
// it.
std::optional<Freedoms> words_of_pasted_question(const fs::path& source,
                                                 const ChallengeOptions& options);

// As `read_tests`. But where the options name the output, or only a checker can know it, the source
// gives no more than its words, and may be absent. Throws UserError.
std::vector<Tests> read_question(const std::optional<fs::path>& source,
                                 const ChallengeOptions& options);

// Adds these terms, and those that its own text plainly states. Throws UserError.
Challenge under_terms(Challenge challenge, const Terms& terms);

// The challenge that a quine with this code has to meet.
Challenge asking_for_code(Challenge challenge, const std::string& code);

}  // namespace golfjudge

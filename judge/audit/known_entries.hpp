#pragma once

#include "judge/audit/trying.hpp"

namespace golfjudge {

// Only so many of the right entries get mutants. The rest only have to agree with the new cases.
constexpr std::size_t most_mutated = 3;

// Builds the entries, and leaves out with a note those that can't be run. Throws JudgeError if that
// is all of them.
std::deque<Subject> right_subjects(const Session& session, const std::vector<Entry>& entries,
                                   Audit& found);
// Throws JudgeError if one that gets mutants fails a test: they would be caught for the same
// reason.
void require_passes(std::deque<Subject>& right, const Corpus& corpus);

// These take out of the corpus what a right entry fails, and note the disagreement.
// Before the mutants are tried, so that none is exposed by such an input.
void drop_disputed(const std::deque<Subject>& right, Corpus& corpus, Audit& found);
// Gives whether all of `chosen` stayed.
bool keep_if_agreed(const std::deque<Subject>& right, Places chosen, Corpus& corpus, Audit& found);

// Adds a need for each entry, and notes the specimens that catch it.
void add_wrong_entries(const Session& session, const std::vector<Entry>& entries, Corpus& corpus,
                       Needs& needs, Audit& found);

}  // namespace golfjudge

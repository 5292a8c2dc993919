#pragma once

// What a question asks that its cases can't show.

#include "judge/engine/interpret/subject.hpp"

namespace golfjudge {

// Why an entry may not be run under the rules on its source. Throws UserError for a command, and
// JudgeError.
std::optional<Obstacle> breach_by(const Terms& terms, const Entry& entry);

// Its runs of letters, digits and underscores.
Words names_written_in(std::string code);

// After a wrong answer to one of its cases.
void doubt_wrong_answer(const Subject& subject, const InputPtr& failed, Report& report);
// After it ran out of the judge's own time on one of them.
void doubt_slowness(const Subject& subject, const InputPtr& failed, Report& report);

// After every case has passed. A quine that only reads its file gets an obstacle.
void doubt_unchecked_terms(const Subject& subject, Report& report);

// For an entry that passes the tests as the liberty restates them.
Doubt doubt_of_liberty(const Liberty& liberty, const std::string& compare);

// For an entry that was judged on generated inputs, with only the words of its question.
void doubt_by_words(const Freedoms& stated, const Challenge& challenge, const Entry& entry,
                    Report& report);

// As in `line 3 says "..."`.
std::string what_it_says(const QuotedSentence& sentence);
bool may_answer_by_chance(const Subject& subject, const InputPtr& input);

}  // namespace golfjudge

#pragma once

#include "judge/engine/verdict/results.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

std::string terminal_report(const Report& report, const Palette& palette);

// "Ruby, 97 bytes"; empty for a command.
std::string language_and_score(const Report& report);
// "3 of 4 cases passed, seed 5"
std::string work_done(const Report& report);
// As f(1, [2, 3]).
std::string call_text(const Counterexample& found);
std::string spec_text(const std::string& modelled_spec);
// Where a counterexample came from, and how far it was shrunk.
std::string origin_text(const Counterexample& found);
// "covered 14 of 16 features (not met: ...)"; empty if the challenge names none.
std::string coverage_text(const FuzzSummary& summary);
std::string choices_text(std::string_view title, const Interpretation& interpretation,
                         const Palette& palette);
std::string notes_text(const Words& notes, const Palette& palette);
// Empty if it would show no more than the input does.
std::string drawing_of(const Evidence& evidence);
// Why a check came out as it did, with the diff if there is one.
std::string evidence_text(const Evidence& evidence, bool one_right_answer, const Palette& palette);

}  // namespace golfjudge

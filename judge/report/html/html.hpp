#pragma once

#include "judge/engine/rank/rank.hpp"
#include "judge/report/shown_case.hpp"

namespace golfjudge {

// `rules` draw the failing cases. Where it is null, they are shown as text.
std::string html_document(const Report& report, const Rules* rules);
std::string html_document(const Leaderboard& board, const Rules* rules);
std::string html_document(const ShownCase& shown);

// The case that decides, or what the compiler said, for a page that shows the rest itself.
std::string html_evidence(const Report& report, const Rules* rules);

}  // namespace golfjudge

#pragma once

#include "judge/engine/rank/rank.hpp"
#include "judge/report/shown_case.hpp"

namespace golfjudge {

// `rules` draw the failing cases. Where it is null, they are shown as text.
std::string html_document(const Report& report, const Rules* rules);
std::string html_document(const Leaderboard& board, const Rules* rules);
std::string html_document(const ShownCase& shown);

// For a page that shows the entry and the verdict itself. `tests` may be null.
std::string html_fragment(const Report& report, const Rules* rules, const Tests* tests);
std::string html_fragment(const Leaderboard& board, const Rules* rules);

}  // namespace golfjudge

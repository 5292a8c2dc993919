#pragma once

#include "judge/engine/rank/rank.hpp"
#include "judge/report/json.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

struct TextTable {
  Words headings;
  std::vector<Words> rows;  // raw text
};

// Printable, with the headings first.
Words aligned_lines(TextTable table);

// The accepted entries by score, and the best of each language.
TextTable overall_table(const Leaderboard& board);
TextTable language_table(const Leaderboard& board);
// Those of the entries in the tables, each after its entry's name.
Words ranked_notes(const Leaderboard& board);
// "bagatelle: the stored cases and 300 generated ones, seed 5, isolation: namespaces"
std::string leaderboard_caption(const Leaderboard& board);

std::string terminal_leaderboard(const Leaderboard& board, const Palette& palette);
std::string markdown_leaderboard(const Leaderboard& board);
Json leaderboard_json(const Leaderboard& board);
Leaderboard leaderboard_from_json(const Json& object);

}  // namespace golfjudge

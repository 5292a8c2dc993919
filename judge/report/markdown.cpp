// The leaderboard as Markdown, for pasting into a post.

#include <fmt/format.h>

#include "judge/report/doubts.hpp"
#include "judge/report/leaderboard.hpp"
#include "judge/report/markup.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/side_by_side.hpp"
#include "judge/report/terminal/excerpt.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string markdown_table(const TextTable& table) {
  std::string text = "| " + join(table.headings, " | ") + " |\n|";
  for (const std::string& heading : table.headings)
    text += heading == "#" || heading == "Bytes" ? "--:|" : "---|";
  for (const Words& row : table.rows) {
    text += "\n|";
    for (const std::string& cell : row) text += " " + markdown_text(cell) + " |";
  }
  return text + "\n";
}

// Indented, since no text can end such a block as it could a fence.
std::string markdown_block(std::string_view title, std::string_view raw) {
  constexpr std::size_t longest = 4000;
  if (raw.empty()) return "";
  std::string text = fmt::format("\n{}:\n\n", title);
  for (const std::string_view line : split_lines(start_of(raw, longest)))
    text += "    " + printable(line) + "\n";
  return text + (raw.size() > longest ? "    …\n" : "");
}

// A long output is shown only where it goes wrong.
std::string markdown_evidence(const Evidence& evidence, bool one_right_answer) {
  constexpr std::size_t most_lines = 20;
  constexpr std::size_t most_bytes = 1000;
  const std::string input = markdown_block("Input", evidence.input == "\n" ? "" : evidence.input);
  if (const auto sides = side_by_side_of(evidence); sides && sides->rows.size() > most_lines)
    return input + markdown_block("Side by side", side_by_side_text(*sides, {}));
  if (evidence.difference &&
      (evidence.expected.size() > most_bytes || split_lines(evidence.expected).size() > most_lines))
    return input + markdown_block("First difference",
                                  diff_excerpt(evidence.expected, *evidence.difference, {}));
  return input +
         markdown_block(one_right_answer ? "Expected" : "One right answer", evidence.expected) +
         markdown_block("Output", evidence.output);
}

// Its first line ends a paragraph, and any others, such as a traceback, are a block below it.
std::string markdown_message(std::string_view raw) {
  raw = trim_end(raw);
  const std::size_t end = raw.find('\n');
  std::string text = markdown_text(trim_end(raw.substr(0, end))) + "\n";
  if (end != std::string_view::npos) {
    text += "\n    " + printable_message(raw.substr(end + 1), "    ") + "\n";
  }
  return text;
}

std::string markdown_notes(const Words& notes) {
  std::string text;
  for (const std::string& note : notes) text += "\nNote: " + markdown_message(note);
  return text;
}

}  // namespace

std::string markdown_leaderboard(const Leaderboard& board) {
  std::string text = "## Leaderboard\n\n" + markdown_text(leaderboard_caption(board)) + "\n\n" +
                     markdown_table(overall_table(board)) + markdown_notes(ranked_notes(board)) +
                     "\n### By language\n\n" + markdown_table(language_table(board));
  std::string heading;
  for (const Report& entry : board.entries) {
    const bool is_ranked = board.place_of(entry, false).has_value();
    if (is_ranked && entry.verdict() != Verdict::differs) continue;
    const std::string wanted = is_ranked ? "Unlike the majority" : "Not ranked";
    if (std::exchange(heading, wanted) != wanted) text += "\n### " + wanted + "\n";
    const std::string score = language_and_score(entry);
    text += fmt::format("\n**{}**{}: `{}`, {}", markdown_text(entry.entry),
                        score.empty() ? "" : " (" + markdown_text(score) + ")",
                        verdict_name(entry.verdict()), markdown_message(message_of(entry)));
    if (const CaseResult* deciding = entry.deciding_case())
      text += markdown_evidence(deciding->evidence, entry.one_right_answer);
    if (entry.obstacle && entry.obstacle->place)
      text += markdown_block("In its code", code_excerpt(entry.code, *entry.obstacle->place, {}));
    if (!is_ranked) text += markdown_notes(entry.notes);
  }
  if (!board.ignored.empty())
    text += "\nNot taken as entries: " + markdown_text(join(board.ignored, ", ")) + "\n";
  return text;
}

}  // namespace golfjudge

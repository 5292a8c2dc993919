#include "judge/report/leaderboard.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/report/doubts.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/excerpt.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string aligned_table(const TextTable& table, const Palette& palette) {
  std::string text;
  for (const std::string& line : aligned_lines(table))
    text += (text.empty() ? palette.dim("  " + line) : "  " + line) + "\n";
  return text;
}

Words own_notes(const Leaderboard& board) {
  Words notes = board.notes;
  if (!board.modelled_spec.empty()) notes.push_back(spec_text(board.modelled_spec));
  return notes;
}

std::string listed_name(const Report& entry) {
  return entry.entry + (entry.verdict() == Verdict::differs ? " (differs)" : "");
}

std::string unranked_text(const Report& entry, const Palette& palette) {
  std::string text = fmt::format("\n{}  {}  {}\n  {}\n", palette.verdict(entry.verdict()),
                                 printable(entry.entry), printable(language_and_score(entry)),
                                 printable_message(message_of(entry), "    "));
  if (entry.counterexample && !entry.counterexample->table_line.empty()) {
    text += excerpt(call_text(*entry.counterexample), Keep::both_ends, 16, palette);
  } else if (const CaseResult* deciding = entry.deciding_case()) {
    const Evidence& evidence = deciding->evidence;
    text += evidence.input == "\n" && evidence.difference
                ? diff_excerpt(evidence.expected, *evidence.difference, palette)
                : excerpt(evidence.drawing, Keep::both_ends, 16, palette);
  } else if (entry.obstacle && entry.obstacle->place) {
    text += code_excerpt(entry.code, *entry.obstacle->place, palette);
  }
  return text;
}

}  // namespace

Words aligned_lines(TextTable table) {
  table.rows.insert(table.rows.begin(), table.headings);
  Words lines(table.rows.size());
  for (std::size_t column = 0; column < table.headings.size(); ++column) {
    const bool is_number = table.headings[column] == "#" || table.headings[column] == "Bytes";
    std::size_t width = 0;
    for (Words& row : table.rows)
      width = std::max(width, display_width(row[column] = printable(row[column])));
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const std::string& cell = table.rows[row][column];
      const std::string padding(width - display_width(cell), ' ');
      lines[row] += (is_number ? padding + cell : cell + padding) + "  ";
    }
  }
  for (std::string& line : lines) line.resize(trim_end(line).size());
  return lines;
}

TextTable overall_table(const Leaderboard& board) {
  TextTable table{{"#", "Bytes", "Language", "Entry"}};
  for (const Report& entry : board.entries) {
    if (const auto place = board.place_of(entry, false)) {
      table.rows.push_back(
          {std::to_string(*place), entry.score_text(), entry.language_name, listed_name(entry)});
    }
  }
  return table;
}

TextTable language_table(const Leaderboard& board) {
  TextTable table{{"Language", "#", "Bytes", "Entry"}};
  for (const Report& entry : board.entries) {
    if (const auto place = board.place_of(entry, true)) {
      table.rows.push_back(
          {entry.language_name, std::to_string(*place), entry.score_text(), listed_name(entry)});
    }
  }
  std::ranges::stable_sort(table.rows, {}, [](const Words& row) { return row[0]; });
  return table;
}

Words ranked_notes(const Leaderboard& board) {
  Words notes = own_notes(board);
  for (const Report& entry : board.entries) {
    if (!board.place_of(entry, false)) continue;
    for (const std::string& note : entry.notes) notes.push_back(entry.entry + ": " + note);
  }
  return notes;
}

std::string leaderboard_caption(const Leaderboard& board) {
  return fmt::format("{}: the stored cases and {}, seed {}, isolation: {}{}", board.challenge,
                     count_of(board.fuzz_cases, "generated case"), board.seed, board.isolation,
                     board.interrupted ? " (interrupted, so entries are missing)" : "");
}

std::string terminal_leaderboard(const Leaderboard& board, const Palette& palette) {
  std::string text = printable(leaderboard_caption(board)) + "\n";
  if (const TextTable overall = overall_table(board); overall.rows.empty()) {
    text += "\nNo entry is accepted.\n";
  } else {
    text += "\n" + palette.bold("Leaderboard") + "\n" + aligned_table(overall, palette);
    text +=
        "\n" + palette.bold("By language") + "\n" + aligned_table(language_table(board), palette);
  }
  Words notes = own_notes(board);
  for (const Report& entry : board.entries) {
    if (!board.place_of(entry, false) || entry.verdict() == Verdict::differs)
      text += unranked_text(entry, palette);
    for (const std::string& note : entry.notes) notes.push_back(entry.entry + ": " + note);
  }
  for (const Report& entry : board.entries) {
    if (entry.interpretation)
      text += choices_text(printable(entry.entry), *entry.interpretation, palette);
  }
  if (!board.ignored.empty()) notes.push_back("not taken as entries: " + join(board.ignored, ", "));
  return text + (notes.empty() ? "" : "\n") + notes_text(notes, palette);
}

Json leaderboard_json(const Leaderboard& board) {
  Json object{{"challenge", board.challenge}, {"isolation", board.isolation},
              {"seed", board.seed},           {"fuzz_cases", board.fuzz_cases},
              {"ignored", board.ignored},     {"entries", Json::array()}};
  if (board.interrupted) object["interrupted"] = true;
  if (!board.modelled_spec.empty()) object["input_spec"] = board.modelled_spec;
  if (!board.notes.empty()) object["notes"] = board.notes;
  for (const Report& entry : board.entries) {
    const auto place = [&](bool within_language) {
      const auto number = board.place_of(entry, within_language);
      return number ? Json(*number) : Json();
    };
    object["entries"].push_back({{"rank", place(false)}, {"language_rank", place(true)}});
    object["entries"].back().update(report_json(entry));
  }
  return object;
}

Leaderboard leaderboard_from_json(const Json& object) {
  Leaderboard board{object.at("challenge"),
                    object.at("isolation"),
                    object.at("seed"),
                    object.at("fuzz_cases"),
                    {},
                    object.at("ignored"),
                    object.value("interrupted", false),
                    object.value("input_spec", ""),
                    object.value("notes", Words())};
  for (const Json& entry : object.at("entries")) board.entries.push_back(report_from_json(entry));
  return board;
}

}  // namespace golfjudge

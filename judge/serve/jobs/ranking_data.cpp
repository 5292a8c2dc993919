#include <nlohmann/json.hpp>

#include "judge/report/html/html.hpp"
#include "judge/report/html/html_parts.hpp"
#include "judge/report/leaderboard.hpp"
#include "judge/report/markup.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "judge/serve/jobs/report_data.hpp"

namespace golfjudge {
namespace {

std::string address_of_answer(const Report& entry) {
  return entry.answer_id
             ? "https://codegolf.stackexchange.com/a/" + std::to_string(*entry.answer_id)
             : "";
}

std::string linked_name_html(const Report& entry) {
  if (!entry.answer_id) return markup_text(entry.entry);
  return R"(<a target="_blank" rel="noreferrer" href=")" + address_of_answer(entry) + "\">" +
         markup_text(entry.entry) + "</a>";
}

std::string places_html(const Leaderboard& board) {
  std::string rows;
  for (const Report& entry : board.entries) {
    const auto place = board.place_of(entry, false);
    if (!place) continue;
    rows +=
        html_element("tr", "",
                     html_cells({std::to_string(*place), entry.score_text(), entry.language_name,
                                 std::to_string(*board.place_of(entry, true))}) +
                         html_element("td", "", linked_name_html(entry)) +
                         html_element("td", "", html_verdict(entry.verdict())));
  }
  return rows.empty() ? html_paragraph("message", "No entry is accepted.")
                      : html_table({"#", "Bytes", "Language", "# in it", "Entry", "Verdict"}, rows);
}

Words plain_notes(Words notes) {
  for (std::string& note : notes) note = plain_words(note);
  return notes;
}

// It is for posting, where nobody can follow advice.
std::string markdown_without_advice(Leaderboard board) {
  board.notes = plain_notes(std::move(board.notes));
  for (Report& entry : board.entries) {
    entry.notes = plain_notes(std::move(entry.notes));
    for (Doubt& doubt : entry.doubts) {
      doubt.why = plain_words(doubt.why);
      doubt.settle_with.clear();
    }
  }
  return markdown_leaderboard(board);
}

}  // namespace

Json ranking_data(const Leaderboard& board, const Bench& bench) {
  const auto rules = drawing_rules(bench);
  std::string html = html_paragraph("quiet", leaderboard_caption(board)) + places_html(board) +
                     html_notes(plain_notes(board.notes)) + html_element("h2", "", "Entries");
  Json answers = Json::array();
  for (const Report& entry : board.entries) {
    const std::string message = plain_words(entry.conclusion().message);
    html +=
        html_folded(html_verdict(entry.verdict()) + markup_text(entry.entry) + " " +
                        html_element("span", "quiet", markup_text(language_and_score(entry))),
                    html_element("p", "", linked_name_html(entry)) +
                        html_paragraph("message", message) + html_notes(plain_notes(entry.notes)) +
                        html_element("div", "wraps", html_listing("Code", entry.code)) +
                        html_evidence(entry, rules.get()));
    answers.push_back(score_data(entry));
    answers.back().update({{"name", entry.entry},
                           {"link", address_of_answer(entry)},
                           {"verdict", verdict_name(entry.verdict())},
                           {"message", message}});
  }
  return {{"html", html}, {"markdown", markdown_without_advice(board)}, {"answers", answers}};
}

}  // namespace golfjudge

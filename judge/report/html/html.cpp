#include "judge/report/html/html.hpp"

#include "judge/report/doubts.hpp"
#include "judge/report/html/html_cases.hpp"
#include "judge/report/html/html_parts.hpp"
#include "judge/report/leaderboard.hpp"
#include "judge/report/markup.hpp"
#include "judge/report/side_by_side.hpp"
#include "judge/report/terminal/excerpt.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Null where the input is not these rules' after all, as with a host's challenge of the same name.
InputPtr input_of(const Evidence& evidence, const Rules* rules) {
  try {
    return rules != nullptr ? rules->parse(evidence.input) : nullptr;
  } catch (const InputError&) {
    return nullptr;
  }
}

std::string case_pictures(const Rules& rules, const Input& input, const CaseResult& result,
                          const Report& report) {
  const Evidence& evidence = result.evidence;
  const auto is_cut = [](const std::string& text) {
    return text.size() + most_trailing_bytes >= Evidence::longest_text;
  };
  const bool is_output_cut = is_cut(evidence.output) || is_limit(result.verdict());
  // Under --strict-exit, a runtime error's output may be right.
  const bool is_wrong =
      result.verdict() == Verdict::wrong_answer ||
      (result.verdict() == Verdict::runtime_error &&
       rules.check(input, evidence.output, {{report.styles}}).outcome == Outcome::wrong);
  Picture picture =
      rules.picture(input, {evidence.output, {report.styles}, is_wrong, is_output_cut});
  if (is_output_cut && !evidence.output.empty())
    picture.notes.emplace_back("the picture has only the start of the output");
  std::string html = html_picture(picture, true);
  if (!report.one_right_answer && picture.has_grid() && !is_cut(evidence.expected)) {
    html += html_folded("The reference's answer",
                        html_picture(rules.picture(input, {evidence.expected}), false));
  }
  return html;
}

std::string wrapped_listing(std::string_view heading, const std::string& text) {
  return text.empty() ? "" : html_element("div", "wraps", html_listing(heading, text));
}

std::string difference_html(std::string_view expected,
                            const std::optional<Difference>& difference) {
  return difference ? html_listing("First difference", diff_excerpt(expected, *difference, {}))
                    : "";
}

std::string failing_case_html(const CaseResult& result, const Report& report, const Rules* rules) {
  const Evidence& evidence = result.evidence;
  const InputPtr input = input_of(evidence, rules);
  const std::string pictures = input ? case_pictures(*rules, *input, result, report) : "";
  std::string listings = evidence.input == "\n" ? "" : html_listing("Input", evidence.input);
  const auto add = [&](std::string_view heading, const std::string& text) {
    if (!trim(text).empty()) listings += html_listing(heading, text);
  };
  if (pictures.empty()) add("Drawn", drawing_of(evidence));
  add("Given to the entry as", evidence.given);
  const MarkedSides sides = marked_sides(evidence);
  std::string answers =
      trim(evidence.expected).empty()
          ? ""
          : html_listing(report.one_right_answer ? "Expected" : "One right answer", sides.expected);
  answers += html_listing("Output", sides.output);
  const bool is_one_line = split_lines(evidence.expected).size() <= 1 &&
                           split_lines(evidence.output).size() <= 1 &&
                           rows_of_grid(evidence.expected).empty();
  const auto& found = report.counterexample;
  const auto cells = pictures.empty() ? side_by_side_of(evidence) : std::nullopt;
  const std::string first_difference =
      is_one_line ? "" : difference_html(evidence.expected, evidence.difference);
  const std::string comparison =
      cells ? html_element("div", "listings", listings) + side_by_side_html(*cells) +
                  html_folded("Both in full",
                              html_element("div", "listings", answers) + first_difference)
            : html_element("div", "listings", listings + answers) + first_difference;
  return html_element("h2", "", found ? "Counterexample" : "Case " + markup_text(result.name)) +
         html_paragraph("quiet", found ? origin_text(*found) : "") + pictures + comparison +
         wrapped_listing("Stderr", std::string(trim_end(telling_part(evidence.stderr_tail))));
}

std::string facts_html(const Report& report) {
  Words facts{report.challenge, language_and_score(report), work_done(report),
              "isolation: " + report.isolation,
              report.fuzzing ? coverage_text(*report.fuzzing) : ""};
  std::erase(facts, "");
  return html_paragraph("quiet", join(facts, " · ")) +
         html_paragraph("message", message_of(report)) + html_notes(report.notes);
}

// All but the headline.
std::string report_html(const Report& report, const Rules* rules) {
  return facts_html(report) + wrapped_listing("Code", report.code) +
         wrapped_listing("It takes its input as", shell_join(report.found_options)) +
         html_evidence(report, rules) +
         wrapped_listing("Inputs are modelled on the tests", report.modelled_spec) +
         wrapped_listing("Choices",
                         report.interpretation ? interpretation_text(*report.interpretation) : "") +
         wrapped_listing("To run it again", report.replay) + cases_html(report.cases);
}

std::string summary_html(const Report& entry) {
  const std::string message = message_of(entry);
  const std::string_view reason =
      start_of(std::string_view(message).substr(0, message.find('\n')), 200);
  return html_verdict(entry.verdict()) + markup_text(entry.entry) + " " +
         html_element("span", "quiet", markup_text(language_and_score(entry))) +
         (reason.empty()
              ? ""
              : html_element("span", "reason",
                             markup_text(reason) + (reason.size() < message.size() ? "…" : "")));
}

std::string standings_html(std::string_view heading, const TextTable& table) {
  std::string rows;
  for (const Words& row : table.rows) rows += html_element("tr", "", html_cells(row));
  return html_element("section", "",
                      html_element("h2", "", heading) + html_table(table.headings, rows));
}

std::string leaderboard_html(const Leaderboard& board, const Rules* rules) {
  std::string html = html_paragraph("quiet", leaderboard_caption(board));
  if (const TextTable overall = overall_table(board); overall.rows.empty()) {
    html += html_paragraph("message", "No entry is accepted.");
  } else {
    html += html_element("div", "standings",
                         standings_html("Leaderboard", overall) +
                             standings_html("By language", language_table(board))) +
            html_notes(ranked_notes(board));
  }
  html += html_element("h2", "", "Entries");
  for (const Report& entry : board.entries) {
    html += html_folded(summary_html(entry), report_html(entry, rules));
  }
  if (!board.ignored.empty()) {
    html += html_notes({"not taken as entries: " + join(board.ignored, ", ")});
  }
  return html;
}

}  // namespace

std::string html_document(const Report& report, const Rules* rules) {
  return html_page(
      verdict_name(report.verdict()) + ": " + report.entry,
      html_element("h1", "", html_verdict(report.verdict()) + markup_text(report.entry)) +
          report_html(report, rules));
}

std::string html_evidence(const Report& report, const Rules* rules) {
  std::string html =
      report.obstacle ? wrapped_listing("Compiler's output", report.obstacle->compiler_output) : "";
  if (report.obstacle && report.obstacle->place)
    html += html_listing("In its code", code_excerpt(report.code, *report.obstacle->place, {}));
  const CaseResult* deciding = report.deciding_case();
  if (deciding != nullptr && !deciding->evidence.input.empty()) {
    html += failing_case_html(*deciding, report, rules);
  }
  if (const auto& found = report.counterexample; found && !found->table_line.empty())
    html +=
        wrapped_listing("As a call, and as a test", call_text(*found) + "\n" + found->table_line);
  return html;
}

std::string html_document(const Leaderboard& board, const Rules* rules) {
  const std::string title = rules != nullptr ? rules->info.title : board.challenge;
  return html_page(title,
                   html_element("h1", "", markup_text(title)) + leaderboard_html(board, rules));
}

std::string html_document(const ShownCase& shown) {
  const auto& judgement = shown.judgement;
  const Picture& picture = shown.picture;
  std::string html = html_element(
      "h1", "", (judgement ? html_verdict(judgement->verdict) : "") + markup_text(shown.title));
  if (judgement) html += html_paragraph("message", judgement->message);
  html += html_picture(picture, judgement && is_rejection(judgement->verdict));
  std::string listings = html_listing("Input", shown.input);
  if (!picture.has_grid()) {
    html += html_notes(picture.notes);
    if (picture.text != shown.input) listings += html_listing("Drawn", picture.text);
  }
  listings += html_listing(judgement ? "Output" : "Answer", shown.answer);
  return html_page(shown.title, html + html_element("div", "listings", listings) +
                                    difference_html(shown.expected, shown.difference));
}

}  // namespace golfjudge

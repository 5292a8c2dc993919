#include "judge/report/html/html_cases.hpp"

#include <fmt/format.h>

#include "judge/report/listing.hpp"
#include "judge/report/markup.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_test_rows = 300;

// From the first difference in a line to where the two agree again until their ends.
MarkedText marked(const std::string& text, const Difference& at, std::string_view line,
                  std::string_view other) {
  const auto lines = split_lines(text);
  const bool has_line = at.line <= lines.size() && lines[at.line - 1].starts_with(line);
  // A comparison of values spells both sides alike.
  if (!has_line && lines.size() > 1) return {text};
  const std::size_t start = has_line ? lines[at.line - 1].data() - text.data() : 0;
  const std::size_t agreed = start_of(line, at.column - 1).size();
  const std::string_view rest = line.substr(agreed);
  other.remove_prefix(std::min(agreed, other.size()));
  const auto shared =
      std::mismatch(rest.rbegin(), rest.rend(), other.rbegin(), other.rend()).first - rest.rbegin();
  return {has_line ? text : std::string(line), start + agreed,
          start + line.size() - end_of_text(rest, shared).size()};
}

std::string code_cell(const MarkedText& text) {
  constexpr std::size_t longest_cell = 300;
  MarkedText shown = text;
  shown.text = start_of(text.text.ends_with('\n')
                            ? std::string_view(text.text).substr(0, text.text.size() - 1)
                            : text.text,
                        longest_cell);
  return html_element("td", "code",
                      html_marked(shown) + (text.text.size() > longest_cell + 1 ? "…" : ""));
}

std::string cells_of_test(const Tests& tests, std::size_t index) {
  return html_element("td", "quiet name", markup_text(tests.names[index])) +
         code_cell({listed_input_text(tests.cases[index])});
}

std::string rows_left_out(const Tests& tests, std::size_t listed) {
  return tests.cases.size() == listed
             ? ""
             : html_notes({count_of(std::ssize(tests.cases) - static_cast<std::int64_t>(listed),
                                    "more case") +
                           " not listed"});
}

std::string outcome_cells(const TableCase& test, const CaseResult* result) {
  const std::string expected = code_cell({listed_answer_text(test)});
  if (result == nullptr) return expected + html_element("td", "quiet", "not run");
  if (result->verdict() == Verdict::accepted)
    return expected + html_element("td", "good", "✓ right");
  const MarkedSides sides = marked_sides(result->evidence);
  if (result->verdict() == Verdict::wrong_answer && !trim(sides.output.text).empty())
    return (result->evidence.difference ? code_cell(sides.expected) : expected) +
           code_cell(sides.output);
  return expected +
         html_element("td", "",
                      html_verdict(result->verdict()) +
                          html_paragraph("reason", start_of(result->judgement.message, 200)));
}

}  // namespace

MarkedSides marked_sides(const Evidence& evidence) {
  const auto& at = evidence.difference;
  if (!at) return {{evidence.expected}, {evidence.output}};
  return {at->expected ? marked(evidence.expected, *at, *at->expected, at->actual.value_or(""))
                       : MarkedText{evidence.expected},
          at->actual ? marked(evidence.output, *at, *at->actual, at->expected.value_or(""))
                     : MarkedText{evidence.output}};
}

std::string cases_html(const std::vector<CaseResult>& cases) {
  constexpr std::size_t most_passed_rows = 2000;
  if (cases.empty()) return "";
  std::string rows;
  std::size_t passed = 0;
  for (const CaseResult& result : cases) {
    if (result.verdict() == Verdict::accepted && ++passed > most_passed_rows) continue;
    const Usage& usage = result.usage;
    rows += html_element(
        "tr", "",
        html_cells({result.name}) + html_element("td", "", html_verdict(result.verdict())) +
            html_cells({fmt::format("{:.0f}", usage.wall_ms), fmt::format("{:.0f}", usage.cpu_ms),
                        with_commas(usage.peak_kib)}) +
            html_element("td", "", html_paragraph("reason", result.judgement.message)));
  }
  std::string html = html_table({"Case", "Verdict", "Wall ms", "CPU ms", "Peak KiB", ""}, rows);
  if (passed > most_passed_rows) {
    html += html_notes({count_of(passed - most_passed_rows, "more accepted case") + " not listed"});
  }
  return html_folded(
      fmt::format("{} of {} passed", with_commas(passed), count_of(cases.size(), "case")), html,
      cases.size() - passed > 1);
}

std::string tests_html(const Tests& tests) {
  const std::size_t listed = std::min(tests.cases.size(), most_test_rows);
  std::string rows;
  for (std::size_t i = 0; i < listed; ++i)
    rows += html_element("tr", "",
                         cells_of_test(tests, i) + code_cell({listed_answer_text(tests.cases[i])}));
  return html_table({"Case", "Input", "Expected"}, rows) + rows_left_out(tests, listed);
}

std::string tests_html(const Tests& tests, const std::vector<CaseResult>& results) {
  std::map<std::string, const CaseResult*> by_name;
  for (const CaseResult& result : results) by_name[result.name] = &result;
  std::string failed;
  std::string others;
  std::size_t listed = 0;
  for (std::size_t i = 0; i < tests.cases.size(); ++i) {
    const CaseResult* result = by_name[tests.names[i]];
    const bool has_failed = result != nullptr && result->verdict() != Verdict::accepted;
    if (listed >= most_test_rows && !has_failed) continue;
    ++listed;
    (has_failed ? failed : others) +=
        html_element("tr", has_failed ? "failed" : "",
                     cells_of_test(tests, i) + outcome_cells(tests.cases[i], result));
  }
  return html_table({"Case", "Input", "Expected", "Output"}, failed + others) +
         rows_left_out(tests, listed);
}

}  // namespace golfjudge

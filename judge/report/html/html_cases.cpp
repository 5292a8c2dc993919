#include "judge/report/html/html_cases.hpp"

#include <fmt/format.h>

#include "judge/report/markup.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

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

}  // namespace golfjudge

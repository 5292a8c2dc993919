#include "judge/report/html/html_parts.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "judge/report/markup.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Wrapping would spoil a picture, whose lines are of about one length.
bool may_wrap(std::string_view text) {
  std::vector<std::size_t> lengths{0, 0};
  for (const std::string_view line : split_lines(text)) lengths.push_back(line.size());
  std::ranges::partial_sort(lengths, lengths.begin() + 2, std::greater());
  return 2 * lengths[0] > 3 * lengths[1];
}

}  // namespace

std::string html_page(std::string_view title, std::string_view html) {
  const bool has_player = html.find("<figure") != std::string_view::npos;
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{} · golfjudge</title>
<style>
{}</style>
</head>
<body>
<main>
{}</main>
{}</body>
</html>
)",
                     markup_text(title), page_style, html,
                     has_player ? fmt::format("<script>\n{}</script>\n", page_script) : "");
}

std::string html_element(std::string_view tag, std::string_view css_class, std::string_view html) {
  return fmt::format("<{0}{1}>{2}</{0}>\n", tag,
                     css_class.empty() ? "" : fmt::format(" class=\"{}\"", css_class), html);
}

std::string html_paragraph(std::string_view css_class, std::string_view text) {
  return text.empty() ? "" : html_element("p", css_class, markup_message(text));
}

std::string html_folded(std::string_view summary_html, std::string_view html, bool is_open) {
  return fmt::format("<details{}><summary>{}</summary>\n{}</details>\n", is_open ? " open" : "",
                     summary_html, html);
}

std::string html_marked(const MarkedText& marked) {
  const std::string_view text = marked.text;
  if (marked.from > text.size()) return markup_lines(text);
  const std::size_t to = std::min(marked.to, text.size());
  return markup_lines(text.substr(0, marked.from)) + "<mark>" +
         markup_lines(text.substr(marked.from, to - marked.from)) + "</mark>" +
         markup_lines(text.substr(to));
}

std::string html_listing(std::string_view heading, const MarkedText& marked) {
  constexpr std::size_t longest_listing = 100'000;
  const MarkedText shown{std::string(start_of(marked.text, longest_listing)), marked.from,
                         marked.to};
  // A parser drops the first newline in <pre>, so the text's own must not be that one.
  std::string html = html_element("h3", "", markup_text(heading)) +
                     html_element("pre", "", "\n" + html_marked(shown));
  if (marked.text.size() > longest_listing) {
    html += html_paragraph("note", "cut after " + count_of(longest_listing, "byte"));
  }
  return html_element("section", may_wrap(shown.text) ? "wraps" : "", html);
}

std::string html_listing(std::string_view heading, std::string_view text) {
  return html_listing(heading, MarkedText{std::string(text)});
}

std::string html_table(const Words& headings, const std::string& rows_html) {
  std::string heading_cells;
  for (const std::string& heading : headings) heading_cells += html_element("th", "", heading);
  return html_element("div", "scrolls",
                      html_element("table", "", html_element("tr", "", heading_cells) + rows_html));
}

std::string html_cells(const Words& texts) {
  std::string html;
  for (const std::string& text : texts) html += html_element("td", "", markup_text(text));
  return html;
}

std::string html_verdict(Verdict verdict) {
  const std::string_view tone = verdict == Verdict::accepted ? "good"
                                : is_rejection(verdict)      ? "bad"
                                                             : "unsure";
  return html_element("span", fmt::format("verdict {}", tone), verdict_name(verdict));
}

std::string html_notes(const Words& notes) {
  std::string html;
  for (const std::string& note : notes) html += html_paragraph("note", note);
  return html;
}

}  // namespace golfjudge

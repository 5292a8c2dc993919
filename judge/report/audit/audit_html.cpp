#include <fmt/format.h>

#include "judge/report/audit/audit_report.hpp"
#include "judge/report/audit/review.hpp"
#include "judge/report/html/html_parts.hpp"
#include "judge/report/markup.hpp"

namespace golfjudge {
namespace {

std::string review_item_html(const Review::Item& item) {
  using enum Review::Line::Kind;
  std::string lines;
  for (const Review::Line& line : item.lines) {
    lines += html_element("span",
                          line.kind == before  ? "bad"
                          : line.kind == after ? "good"
                                               : "",
                          markup_text(line_text(line)));
  }
  const std::string said =
      html_element(item.is_code ? "code" : "span", "", markup_text(item.text)) +
      html_element("span", "quiet", markup_text(item.remark));
  return html_element("li", "",
                      html_element("p", "", said) +
                          (lines.empty() ? "" : html_element("pre", "", lines)) +
                          html_paragraph("unsure", item.caution));
}

std::string review_section_html(const Review::Section& section) {
  std::string shown;
  std::string folded;
  for (std::size_t at = 0; at < section.items.size(); ++at)
    (at < section.shown() ? shown : folded) += review_item_html(section.items[at]);
  return html_element("h2", "", fmt::format("{} ({})", section.title, section.items.size())) +
         html_element(section.is_numbered ? "ol" : "ul", "", shown) +
         (folded.empty()
              ? ""
              : html_folded(fmt::format("{} more", section.items.size() - section.shown()),
                            html_element("ul", "", folded)));
}

}  // namespace

std::string html_fragment(const Audited& audited) {
  const Review review = review_of(audited);
  std::string html =
      html_element(
          "h1", "",
          html_element("span", review.is_weak ? "verdict bad" : "verdict good", review.verdict) +
              markup_text(review.headline)) +
      html_paragraph("quiet", review.facts) + html_notes(review.notes) + html_notes(audited.saved);
  for (const Review::Section& section : review.sections) html += review_section_html(section);
  if (audited.block.empty()) return html;
  return html + html_listing("The old cases and the new, to post", audited.block) +
         html_paragraph("quiet", caveat_of_block(audited));
}

std::string html_document(const Audited& audited) {
  return html_page("Audit of " + audited.audit.challenge.id(), html_fragment(audited));
}

}  // namespace golfjudge

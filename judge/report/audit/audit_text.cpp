// An audit's review in a terminal, and as Markdown.

#include <fmt/format.h>

#include <algorithm>
#include "judge/report/audit/audit_report.hpp"
#include "judge/report/audit/review.hpp"
#include "judge/report/markup.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string rest_of_section(const Review::Section& section) {
  const std::size_t rest = section.items.size() - section.shown();
  return rest == 0 ? "" : fmt::format("… and {} more", rest);
}

// Short cases line up, so that their reasons can be read down the page.
std::size_t column_of_remarks(const Review::Section& section) {
  constexpr std::size_t widest_aligned = 40;
  std::size_t column = 0;
  for (const Review::Item& item : section.items) {
    const std::size_t width = display_width(printable(item.text));
    if (item.is_code && width <= widest_aligned) column = std::max(column, width);
  }
  return column;
}

std::string terminal_section(const Review::Section& section, const Palette& palette) {
  using enum Review::Line::Kind;
  const std::size_t column = column_of_remarks(section);
  std::string text =
      "\n" + palette.bold(fmt::format("{} ({})", section.title, section.items.size())) + "\n";
  for (std::size_t at = 0; at < section.shown(); ++at) {
    const Review::Item& item = section.items[at];
    const std::string shown = printable(item.text);
    const std::size_t width = display_width(shown);
    text += (section.is_numbered ? fmt::format("{:4}  ", at + 1) : "  ") + shown;
    text += item.is_code && width > column ? "\n      "
                                           : std::string(column - std::min(column, width), ' ');
    text += "  " +
            palette.dim(printable(item.is_code          ? item.remark
                                  : item.remark.empty() ? ""
                                                        : "(" + item.remark + ")")) +
            "\n";
    for (const Review::Line& line : item.lines) {
      const std::string plain = printable(line_text(line));
      text += "      " +
              (line.kind == before  ? palette.red(plain)
               : line.kind == after ? palette.green(plain)
                                    : plain) +
              "\n";
    }
    if (!item.caution.empty())
      text += "      " + palette.yellow("! " + printable(item.caution)) + "\n";
  }
  const std::string rest = rest_of_section(section);
  return text + (rest.empty() ? "" : "  " + palette.dim(rest + ", in --html and --json") + "\n");
}

// No run of backticks within it can end it.
std::string markdown_code(std::string_view raw) {
  const std::string text = printable(raw);
  std::string fence = "`";
  while (text.find(fence) != std::string::npos) fence += '`';
  return fence.size() == 1 ? fence + text + fence : fmt::format("{0} {1} {0}", fence, text);
}

std::string markdown_section(const Review::Section& section) {
  std::string text = fmt::format("\n### {} ({})\n\n", section.title, section.items.size());
  for (std::size_t at = 0; at < section.shown(); ++at) {
    const Review::Item& item = section.items[at];
    const std::string bullet = section.is_numbered ? fmt::format("{}. ", at + 1) : "- ";
    text += bullet + (item.is_code ? markdown_code(item.text) : markdown_text(item.text));
    if (!item.remark.empty()) text += " (" + markdown_text(item.remark) + ")";
    if (!item.caution.empty()) text += " **" + markdown_text(item.caution) + "**";
    text += item.lines.empty() ? "\n" : "\n\n";
    for (const Review::Line& line : item.lines)
      text += std::string(bullet.size() + 4, ' ') + printable(line_text(line)) + "\n";
  }
  const std::string rest = rest_of_section(section);
  return text + (rest.empty() ? "" : "- " + rest + "\n");
}

}  // namespace

std::string terminal_audit(const Audited& audited, const Palette& palette) {
  const Review review = review_of(audited);
  std::string text = fmt::format(
      "{}  {}\n{}\n", review.is_weak ? palette.red(review.verdict) : palette.green(review.verdict),
      printable(review.headline), palette.dim(printable(review.facts)));
  for (const Review::Section& section : review.sections) text += terminal_section(section, palette);
  std::string ending = notes_text(review.notes, palette);
  for (const std::string& line : audited.saved) ending += printable(line) + "\n";
  if (audited.saved.empty() && !audited.audit.added.empty() && !audited.audit.old_cases.empty())
    ending +=
        palette.dim(
            "No file was changed: --keep adds these cases, and --markdown prints all to post.") +
        "\n";
  return text + (ending.empty() ? "" : "\n") + ending;
}

std::string markdown_audit(const Audited& audited) {
  const Review review = review_of(audited);
  std::string text = fmt::format("## Audit: {}\n\n{}\n", markdown_text(review.headline),
                                 markdown_text(review.facts));
  for (const Review::Section& section : review.sections) text += markdown_section(section);
  Words notes = review.notes;
  append(notes, audited.saved);
  for (const std::string& note : notes) text += "\nNote: " + markdown_text(trim_end(note)) + "\n";
  if (audited.block.empty()) return text;
  const std::string caveat = caveat_of_block(audited);
  return text + "\n### Test cases\n\n" + audited.block +
         (caveat.empty() ? "" : "\n" + caveat + "\n");
}

}  // namespace golfjudge

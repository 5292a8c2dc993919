// Which lines belong together.

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

const Line* line_under(const Line& line, Lines lines) {
  const Lines below = lines.subspan(&line + 1 - lines.data());
  const Lines next = without_blank_ends(below.first(std::min<std::size_t>(below.size(), 2)));
  return next.empty() ? nullptr : next.data();
}

std::vector<Lines> paragraphs_of(Lines lines) {
  std::vector<Lines> paragraphs;
  for (std::size_t start = 0, at = 0; at <= lines.size(); ++at) {
    if (at < lines.size() && !lines[at].is_blank()) continue;
    if (at > start) paragraphs.push_back(lines.subspan(start, at - start));
    start = at + 1;
  }
  return paragraphs;
}

std::vector<Lines> data_paragraphs(Lines lines) {
  const auto paragraphs = paragraphs_of(lines);
  const auto is_pair = [](Lines paragraph) {
    return paragraph.size() == 2 && all_of(paragraph, &Line::is_data);
  };
  const auto pairs = count_if(paragraphs, is_pair);
  std::ptrdiff_t pairs_met = 0;
  std::vector<Lines> all;
  for (Lines paragraph : paragraphs) {
    pairs_met += is_pair(paragraph);
    // Among pairs of lines, two that read like prose are one more.
    const bool is_among_pairs =
        pairs * 2 > std::ssize(paragraphs) && pairs_met > 0 && pairs_met < pairs;
    if (paragraph.size() != 2 || !is_among_pairs || paragraph[0].is_caption || all.empty() ||
        !holds_letter(all.back()[0].text))
      paragraph = without_ends(paragraph, &Line::is_aside);
    if (paragraph.size() > 2 && trim(paragraph[0].text) == std::to_string(all.size() + 1) + ".")
      paragraph = paragraph.subspan(1);
    if (paragraph.size() > 1 || (paragraph.size() == 1 && !paragraph[0].is_rule))
      all.push_back(paragraph);
  }
  return all;
}

std::vector<Lines> bracket_groups(Lines paragraph) {
  // Where each line's open brackets close, found in one pass so that the time stays linear.
  std::vector<std::size_t> closes_at(paragraph.size());
  std::vector<std::pair<std::size_t, int>> waiting;  // a line, and the depth before it
  int depth = 0;
  for (std::size_t at = 0; at < paragraph.size(); ++at) {
    closes_at[at] = at;
    const Text& text = paragraph[at].text;
    const int opened = text.outline().unclosed;
    // Brackets with no items among them are a string that need not balance.
    if (opened > 0 && (holds_one_of(text, ",0123456789\"'") || trim(text) == "["))
      waiting.emplace_back(at, depth);
    depth += opened;
    for (; !waiting.empty() && waiting.back().second >= depth; waiting.pop_back()) {
      if (waiting.back().second == depth) closes_at[waiting.back().first] = at;
    }
  }
  // A string in quotes may hold line breaks.
  for (std::size_t at = 0, opening = nowhere; at < paragraph.size(); ++at) {
    const Text& text = paragraph[at].text;
    if (opening == nowhere && !text.starts_with('"')) continue;
    const auto quotes = std::ranges::count(text, '"');
    if (quotes == 0 && !holds_arrow(text)) continue;
    if (opening != nowhere && quotes % 2 == 1 && !text.starts_with('"'))
      closes_at[opening] = std::max(closes_at[opening], at);
    opening = quotes == 1 && text.starts_with('"') && !holds_arrow(text) ? at : nowhere;
  }
  std::vector<Lines> groups;
  for (std::size_t at = 0; at < paragraph.size(); at = closes_at[at] + 1)
    groups.push_back(paragraph.subspan(at, closes_at[at] + 1 - at));
  return groups;
}

Text text_of(Lines lines) {
  if (lines.size() == 1) return lines[0].text.trimmed();
  std::string text;
  for (const Line& line : lines) text.append(line.text) += '\n';
  if (!text.empty()) text.pop_back();
  return text;
}

}  // namespace golfjudge::pasted

#include "judge/table/data_paragraphs.hpp"

#include <algorithm>

namespace golfjudge::pasted {

std::vector<Lines> data_paragraphs(Lines lines) {
  const auto is_aside = [](const Line& line) { return line.is_prose || is_caption(line.text); };
  const auto paragraphs = paragraphs_of(lines);
  const auto is_pair = [](Lines paragraph) {
    return paragraph.size() == 2 && paragraph[0].is_data() && paragraph[1].is_data();
  };
  const auto pairs = std::ranges::count_if(paragraphs, is_pair);
  std::ptrdiff_t pairs_met = 0;
  std::vector<Lines> all;
  for (Lines paragraph : paragraphs) {
    pairs_met += is_pair(paragraph);
    // Among pairs of lines, two that read like prose are one more.
    if (paragraph.size() == 2 && pairs * 2 > std::ssize(paragraphs) && pairs_met > 0 &&
        pairs_met < pairs && !is_caption(paragraph[0].text) &&
        holds_letter(all.empty() ? "" : all.back()[0].text)) {
      all.push_back(paragraph);
      continue;
    }
    while (!paragraph.empty() && is_aside(paragraph.front())) paragraph = paragraph.subspan(1);
    if (paragraph.size() > 2 && trim(paragraph[0].text) == std::to_string(all.size() + 1) + ".")
      paragraph = paragraph.subspan(1);
    while (!paragraph.empty() && is_aside(paragraph.back()))
      paragraph = paragraph.first(paragraph.size() - 1);
    if (paragraph.size() > 1 || (paragraph.size() == 1 && !paragraph[0].is_rule))
      all.push_back(paragraph);
  }
  return all;
}

}  // namespace golfjudge::pasted

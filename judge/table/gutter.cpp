#include "judge/table/gutter.hpp"

#include <algorithm>

#include "judge/table/data_paragraphs.hpp"
#include "judge/table/draft.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::size_t longest_title_line = 300;

std::string dedented(const Parts& lines) {
  std::size_t indent = nowhere;
  for (const std::string_view line : lines) indent = std::min(indent, line.find_first_not_of(' '));
  std::string text;
  for (const std::string_view line : lines) {
    if (!text.empty() || !trim(line).empty())
      text.append(trim_end(line.substr(std::min(indent, line.size())))) += '\n';
  }
  return std::string(trim_end(text));
}

// Offsets count characters, since an arrow such as → takes several bytes and one column.
std::size_t offset_of_column(std::string_view text, std::size_t column) {
  std::size_t at = 0;
  for (; at < text.size(); ++at) {
    if ((text[at] & 0xC0) != 0x80 && column-- == 0) break;
  }
  return at;
}

std::size_t column_of_offset(std::string_view text, std::size_t offset) {
  return std::ranges::count_if(text.substr(0, offset), [](char c) { return (c & 0xC0) != 0x80; });
}

// Where the second title starts in `Input:     Output:`.
std::optional<std::size_t> second_title(const Line& line) {
  const Parts titles = split_at_gaps(line.text, 2);
  if (titles.size() != 2 || !names_input(titles[0]) || !names_output(titles[1]))
    return std::nullopt;
  return titles[1].data() - line.text.data();
}

// With no titles, the one wide gap of a paragraph's first line is its gutter.
void draft_untitled_sides(Lines lines, Drafts& drafts) {
  Draft draft{"side-by-side", "each input with its answer next to it, a paragraph each", 0.7};
  const auto paragraphs = data_paragraphs(lines);
  std::size_t tall = 0;
  for (const Lines paragraph : paragraphs) {
    const Line& first = paragraph[0];
    const Parts cells = split_at_gaps(first.text, 2);
    if (cells.size() != 2 || first.text.size() > longest_title_line) continue;
    const std::size_t end = cells[0].data() + cells[0].size() - first.text.data();
    const auto sides = split_at_gutter(paragraph, first, end, end + 2);
    if (!sides) continue;
    // Words or numbers on both sides of each line are the rows of a table.
    if (holds(sides->left, "\n") && (holds_letter(sides->left) || holds_digit(sides->left))) return;
    tall += paragraph.size() > 1;
    draft.rows.push_back({first.number,
                          paragraph.back().number,
                          {sides->left},
                          sides->right,
                          static_cast<int>(paragraph.size())});
  }
  if (tall < 3 || draft.rows.size() * 4 < paragraphs.size() * 3) return;
  draft.doubts.add(
      "nothing says that the left of each paragraph is an input, and the right its answer");
  drafts.push_back(std::move(draft));
}

}  // namespace

std::optional<Sides> split_at_gutter(Lines lines, const Line& guide, std::size_t from,
                                     std::size_t to) {
  const std::size_t first_column = column_of_offset(guide.text, from);
  const std::size_t end_column = column_of_offset(guide.text, to);
  Parts left;
  Parts right;
  for (const Line& line : lines) {
    const std::size_t start = offset_of_column(line.text, first_column);
    const std::size_t end = offset_of_column(line.text, end_column);
    if (&line != &guide && !trim(line.text.substr(start, end - start)).empty()) return std::nullopt;
    left.push_back(line.text.substr(0, start));
    right.push_back(line.text.substr(end));
  }
  return Sides{dedented(left), dedented(right)};
}

void draft_side_by_side(Lines lines, Drafts& drafts) {
  const auto header =
      std::ranges::find_if(lines, [](const Line& line) { return second_title(line).has_value(); });
  if (header == lines.end()) return draft_untitled_sides(lines, drafts);
  if (header->text.size() > longest_title_line) return;
  const std::size_t start = *second_title(*header);
  Draft draft{"side-by-side", "each input with its answer next to it, a paragraph each", 0.9};
  draft.heading_lines = {header->number};
  std::size_t tall = 0;
  bool are_plain_rows = true;
  bool are_answers_words = false;
  for (Lines paragraph : paragraphs_of({header + 1, lines.end()})) {
    while (!paragraph.empty() && (paragraph.front().is_prose || second_title(paragraph.front())))
      paragraph = paragraph.subspan(1);
    while (!paragraph.empty() && paragraph.back().is_prose)
      paragraph = paragraph.first(paragraph.size() - 1);
    const auto sides = split_at_gutter(paragraph, *header, start - 1, start);
    if (!sides || sides->left.empty() || sides->right.empty()) continue;
    tall += paragraph.size() > 1;
    // The lines of a picture have one width, or spaces in them.
    const Parts answers = split_lines(sides->right);
    const auto is_wider = [&](std::string_view line) { return line.size() != answers[0].size(); };
    if (answers.size() > 1 && std::ranges::any_of(answers, is_wider) && !holds(sides->right, " ") &&
        holds_digit(sides->right))
      are_answers_words = true;
    are_plain_rows &=
        std::ranges::count(sides->left, '\n') == std::ranges::count(sides->right, '\n') &&
        (holds_digit(sides->left) || holds_letter(sides->left));
    draft.rows.push_back({paragraph.front().number,
                          paragraph.back().number,
                          {sides->left},
                          sides->right,
                          static_cast<int>(paragraph.size())});
  }
  if (tall > 1 && (!are_plain_rows || (tall > 2 && !are_answers_words))) {
    if (are_plain_rows)
      draft.doubts.add("each paragraph was taken for a case, but each line may be one");
    drafts.push_back(std::move(draft));
  }
}

}  // namespace golfjudge::pasted

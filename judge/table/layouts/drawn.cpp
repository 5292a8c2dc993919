// An input and its answer in one paragraph, with a gutter or a drawn rule between them.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::size_t longest_title_line = 300;

// Where the second title starts in `Input:     Output:`.
std::optional<std::size_t> second_title(const Line& line) {
  if (!names_output(line.text)) return std::nullopt;
  const Parts titles = split_at_gaps(line.text, 2);
  if (titles.size() != 2 || !names_input(titles[0]) || !names_output(titles[1]))
    return std::nullopt;
  return titles[1].data() - line.text.data();
}

bool spans_lines(const Row& row) { return row.last_line > row.line; }

// With no titles, the one wide gap of a paragraph's first line is its gutter.
void draft_untitled_sides(Lines lines, Drafts& drafts) {
  Draft draft(Layout::untitled_sides);
  const auto paragraphs = data_paragraphs(lines);
  for (const Lines paragraph : paragraphs) {
    const Line& first = paragraph[0];
    const Parts cells = split_at_gaps(first.text, 2);
    if (cells.size() != 2 || first.text.size() > longest_title_line) continue;
    const std::size_t end = cells[0].data() + cells[0].size() - first.text.data();
    const auto sides = split_at_gutter(paragraph, first, end, end + 2);
    if (!sides) continue;
    // Words or numbers on both sides of each line are the rows of a table.
    if (is_tall(sides->left) && holds_letter_or_digit(sides->left)) return;
    draft.add(paragraph, {sides->left}, sides->right);
  }
  draft.doubts.add(
      "nothing says that the left of each paragraph is an input, and the right its answer");
  if (count_if(draft.rows, spans_lines) > 2 && draft.rows.size() * 4 >= paragraphs.size() * 3)
    drafts.push_back(std::move(draft));
}

bool is_run_of(std::string_view text, char mark) {
  return trim(text).find_first_not_of(mark) == nowhere;
}

// The mark of the line that closes most paragraphs, such as `=====` or `.....`, or else 0.
char closing_mark(const std::vector<Lines>& paragraphs, char rule) {
  for (const char mark : {'=', '.', '*', '_', '-'}) {
    const auto is_closed = [&](Lines paragraph) {
      return paragraph.back().text.size() > 3 && is_run_of(paragraph.back().text, mark);
    };
    if (mark != rule && share(paragraphs, is_closed) > 0.5) return mark;
  }
  return 0;
}

void draft_ruled_by(char mark, const std::vector<Lines>& paragraphs, Drafts& drafts) {
  Draft draft(Layout::rules);
  const char divider = closing_mark(paragraphs, mark);
  const auto is_rule = [&](const Line& line) { return is_run_of(line.text, mark); };
  const auto is_divider = [&](const Line& line) { return is_run_of(line.text, divider); };
  std::size_t long_rules = 0;
  for (Lines paragraph : paragraphs) {
    if (paragraph.size() >= 3 && names_input(paragraph[0].text) && is_rule(paragraph[1]) &&
        names_output(paragraph[2].text)) {
      draft.pass_over(paragraph.first(3));
      paragraph = paragraph.subspan(3);
    }
    if (paragraph.size() > 3) {
      const Lines whole = std::exchange(paragraph, without_ends(paragraph, is_divider));
      draft.pass_over({whole.begin(), paragraph.begin()});
      draft.pass_over({paragraph.end(), whole.end()});
    }
    const auto rule = find_if(paragraph, is_rule);
    if (count_if(paragraph, is_rule) != 1 || rule == paragraph.begin() ||
        rule + 1 == paragraph.end() ||
        (names_input(paragraph[0].text) && names_output(rule[1].text)))
      continue;
    long_rules += trim(rule->text).size() > 1;
    draft.add(paragraph, {text_of({paragraph.begin(), rule})},
              text_of({rule + 1, paragraph.end()}));
  }
  if (draft.rows.size() > 2 && draft.rows.size() * 4 >= paragraphs.size() * 3 &&
      long_rules * 2 > draft.rows.size())
    drafts.push_back(std::move(draft));
}

}  // namespace

void draft_side_by_side(Lines lines, Drafts& drafts) {
  const auto is_header = [](const Line& line) { return second_title(line).has_value(); };
  const auto header = find_if(lines, is_header);
  if (header == lines.end()) return draft_untitled_sides(lines, drafts);
  if (header->text.size() > longest_title_line) return;
  const std::size_t start = *second_title(*header);
  Draft draft(Layout::titled_sides);
  draft.pass_over(just(*header));
  for (Lines paragraph : paragraphs_of({header + 1, lines.end()})) {
    paragraph =
        without_ends(paragraph, [&](const Line& line) { return line.is_prose || is_header(line); });
    const auto sides = split_at_gutter(paragraph, *header, start - 1, start);
    if (sides && !sides->left.empty() && !sides->right.empty())
      draft.add(paragraph, {sides->left}, sides->right);
  }
  const auto may_be_plain_rows = [](const Row& row) {
    return std::ranges::count(row.input(), '\n') == std::ranges::count(row.output, '\n') &&
           holds_letter_or_digit(row.input());
  };
  // The lines of a picture have one width, or spaces in them.
  const auto has_words_for_answers = [](const Row& row) {
    const Parts answers = split_lines(row.output);
    return !holds(row.output, " ") && holds_digit(row.output) &&
           any_of(answers, [&](std::string_view line) { return line.size() != answers[0].size(); });
  };
  const auto tall = count_if(draft.rows, spans_lines);
  if (all_of(draft.rows, may_be_plain_rows)) {
    if (tall < 3 || any_of(draft.rows, has_words_for_answers)) return;
    draft.doubts.add("each paragraph was taken for a case, but each line may be one");
  }
  if (tall > 1) drafts.push_back(std::move(draft));
}

void draft_ruled(Lines lines, Drafts& drafts) {
  const auto paragraphs = data_paragraphs(lines);
  for (const char mark : {'-', '='}) draft_ruled_by(mark, paragraphs, drafts);
}

}  // namespace golfjudge::pasted

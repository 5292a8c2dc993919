// Cases with no mark at all: an input with its answer under it.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

void add_stacked_row(Lines input, Lines output, Draft& draft) {
  const auto filled = std::ssize(input) + std::ssize(output) - count_if(output, &Line::is_blank);
  draft.add(spanning(input, output), {text_of(input)}, text_of(output)).weight =
      static_cast<int>(filled);
}

// A first paragraph of names, over paragraphs that all open with a value.
bool opens_with_legend(const std::vector<Lines>& paragraphs) {
  const auto opens_with_notation = [](Lines paragraph) { return is_notation(paragraph[0].text); };
  return paragraphs.size() > 3 && paragraphs[0].size() > 1 && !opens_with_notation(paragraphs[0]) &&
         holds_letter(paragraphs[0][0].text) && !holds_digit(paragraphs[0][0].text) &&
         all_of(paragraphs.begin() + 1, paragraphs.end(), opens_with_notation);
}

// Whether all the inputs have a shape that few answers have, or the other way about.
bool shapes_differ(const std::vector<Row>& rows) {
  const auto stands_out = [&](auto side, auto other) {
    const Text& first = std::invoke(side, rows[0]);
    const auto is_alike = [&](const Text& text) { return text.shape() == first.shape(); };
    return is_notation(first) && all_of(rows, is_alike, side) &&
           share(rows, is_alike, other) <= 1.0 / 3;
  };
  return stands_out(&Row::input, &Row::output) || stands_out(&Row::output, &Row::input);
}

// Whether a kind of character, such as a point or a bracket, is on one side of every case and never
// on the other. In a few cases that could be chance.
bool marks_differ(const std::vector<Row>& rows) {
  const auto marks_of = [](std::string_view text) { return kinds_in(text).reset('\n').reset(' '); };
  ByteKinds only_in = ByteKinds().set();
  ByteKinds only_out = only_in;
  for (const Row& row : rows) {
    const ByteKinds in = marks_of(row.input());
    const ByteKinds out = marks_of(row.output);
    only_in &= in & ~out;
    only_out &= out & ~in;
  }
  return rows.size() > 2 && (only_in | only_out).any();
}

void add_stacked(Draft draft, Drafts& drafts, bool is_cut_clear = true) {
  // A line that ends in a comma goes on under it.
  const auto is_open = [](const Row& row) { return row.input().ends_with(','); };
  if (draft.rows.size() < 2 || all_of(draft.rows, is_open)) return;
  draft.signals.sides_differ =
      is_cut_clear && (shapes_differ(draft.rows) ||
                       (none_of(draft.rows, &Row::has_several_lines) && marks_differ(draft.rows)));
  if (!draft.signals.sides_differ) draft.doubts.add(sides_unmarked);
  for (const Row& row : draft.rows) {
    if (holds(row.output, " = ") && is_tall(row.output))
      draft.doubts.of_extent(holds_more_than_answer, row.line);
  }
  drafts.push_back(std::move(draft));
}

void draft_within_paragraphs(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  if (paragraphs.size() < 2) return;
  Draft first(Layout::first_line);
  Draft last(Layout::last_line);
  bool are_pairs = true;
  std::size_t unlike_first = 0;
  std::size_t unlike_last = 0;
  const auto differ = [](const Text& one, Lines other) {
    return is_notation(one) && one.shape() != text_of(other).shape();
  };
  for (const Lines paragraph : paragraphs) {
    const auto groups = bracket_groups(paragraph);
    if (groups.size() < 2) continue;
    are_pairs &= groups.size() == 2;
    const Lines last_but_one = groups[groups.size() - 2];
    add_stacked_row(groups[0], spanning(groups[1], paragraph), first);
    add_stacked_row(spanning(paragraph, last_but_one), groups.back(), last);
    unlike_first += differ(first.rows.back().input(), groups[1]);
    unlike_last += differ(last.rows.back().output, last_but_one);
  }
  first.signals.are_pairs = are_pairs;
  const std::size_t most = (first.rows.size() * 2 + 2) / 3;
  add_stacked(std::move(first), drafts, are_pairs || unlike_first >= most);
  if (!are_pairs) add_stacked(std::move(last), drafts, unlike_last >= most);
}

void draft_alternating(const std::vector<Lines>& parts, Layout layout, Drafts& drafts) {
  if (parts.size() % 2 != 0) return;
  Draft draft(layout);
  for (std::size_t at = 0; at < parts.size(); at += 2)
    add_stacked_row(parts[at], parts[at + 1], draft);
  add_stacked(std::move(draft), drafts);
}

// A line, then a picture. One paragraph out of turn must not swap the sides of all that follow.
void draft_lines_and_pictures(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  Draft draft(Layout::lines_and_pictures);
  if (paragraphs.empty() || paragraphs[0].size() > 1) return;
  for (std::size_t at = 0; at + 1 < paragraphs.size(); ++at) {
    if (paragraphs[at].size() > 1 || paragraphs[at + 1].size() == 1) continue;
    std::size_t last = at + 1;
    while (last + 1 < paragraphs.size() && paragraphs[last + 1].size() > 1) ++last;
    if (last > at + 1) draft.doubts.of_extent(goes_past_blank, paragraphs[at + 1][0].number);
    add_stacked_row(paragraphs[at], spanning(paragraphs[at + 1], paragraphs[last]), draft);
  }
  if (draft.rows.size() * 3 > paragraphs.size() && draft.rows.size() > 2)
    add_stacked(std::move(draft), drafts);
}

// A browser copies no blank line after a block of code, so the next input ends its paragraph.
void draft_run_together(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  if (paragraphs.size() < 3 || paragraphs[0].size() != 1) return;
  const auto kind_of = [](const Line& line) {
    const char c = line.text[0];
    return is_digit(c) ? '0' : is_letter(c) ? 'a' : c;
  };
  Draft draft(Layout::run_together);
  Lines input = paragraphs[0];
  bool has_joined_input = false;
  for (std::size_t at = 1; at < paragraphs.size(); ++at) {
    if (is_space(input[0].text[0]) || kind_of(input[0]) != kind_of(paragraphs[0][0])) return;
    const Lines paragraph = paragraphs[at];
    const bool is_last = at + 1 == paragraphs.size();
    const bool is_joined =
        !is_last && (paragraphs[at + 1].size() > 1 || at + 2 == paragraphs.size());
    if (is_joined && paragraph.size() == 1) return;
    add_stacked_row(input, is_joined ? without_last(paragraph) : paragraph, draft);
    has_joined_input |= is_joined;
    if (!is_last) input = is_joined ? paragraph.last(1) : paragraphs[++at];
  }
  if (has_joined_input) add_stacked(std::move(draft), drafts, false);
}

Drafts stacked_drafts(Lines lines) {
  Drafts drafts;
  auto paragraphs = data_paragraphs(lines);
  if (opens_with_legend(paragraphs)) paragraphs.erase(paragraphs.begin());
  draft_run_together(paragraphs, drafts);
  draft_within_paragraphs(paragraphs, drafts);
  draft_lines_and_pictures(paragraphs, drafts);
  draft_alternating(paragraphs, Layout::paragraphs, drafts);
  if (paragraphs.size() == 1)
    draft_alternating(bracket_groups(paragraphs[0]), Layout::lines, drafts);
  return drafts;
}

// Pair after pair of lines, or one line before each picture, is seldom chance.
bool is_regular(const Draft& draft, Lines lines) {
  if (draft.is(Layout::first_line))
    return draft.rows.size() >= 4 && none_of(draft.rows, &Row::has_several_lines);
  const auto interrupts = [&](const Line& line) { return line.is_prose && draft.surrounds(line); };
  return is_listed(draft.option(), "paragraphs run-together") && draft.rows.size() >= 3 &&
         none_of(lines, interrupts) && none_of(draft.rows, is_tall, &Row::input) &&
         share(draft.rows, &Row::has_several_lines) >= 0.75;
}

// "The first line is the input" settles what the cases do not.
bool is_told_above(const Draft& draft, Lines lines) {
  return is_listed(draft.option(), "run-together first-line") &&
         any_of(lines, [&](const Line& line) {
           return line.is_prose && line.number < draft.first_line() &&
                  holds_any(replace_all(lowercase(line.text), " the ", " "),
                            {"first line is input", "input is on first line"});
         });
}

// The same layouts, where a rule stands between the cases in place of a blank line.
void draft_between_dividers(Lines lines, Drafts& drafts) {
  const auto first = find_if(lines, &Line::is_rule);
  if (first == lines.end() || !trim_marks(first->text, "-=").empty()) return;
  std::vector<Line> divided(lines.begin(), lines.end());
  std::vector<int> dividers;
  for (Line& line : divided) {
    if (trim(line.text) != trim(first->text)) continue;
    dividers.push_back(line.number);
    line = {line.number};
  }
  if (dividers.size() < 3) return;
  for (Draft& draft : stacked_drafts(divided)) {
    draft.heading_lines = dividers;
    draft.signals.has_dividers = true;
    drafts.push_back(std::move(draft));
  }
}

}  // namespace

void draft_stacked(Lines lines, Drafts& drafts) {
  bool is_first = true;
  for (Draft& draft : stacked_drafts(lines)) {
    draft.signals.is_regular = is_regular(draft, lines);
    draft.signals.is_told = std::exchange(is_first, false) && is_told_above(draft, lines);
    drafts.push_back(std::move(draft));
  }
  draft_between_dividers(lines, drafts);
}

}  // namespace golfjudge::pasted

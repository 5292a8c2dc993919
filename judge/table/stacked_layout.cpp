// Cases with no mark at all: an input with its answer under it.

#include <algorithm>
#include <bitset>

#include "judge/table/cell.hpp"
#include "judge/table/data_paragraphs.hpp"
#include "judge/table/draft.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

Row stacked_row(Lines input, Lines output) {
  return {input.front().number,
          output.back().number,
          {text_of(input)},
          text_of(output),
          static_cast<int>(input.size() + output.size())};
}

// A first paragraph of names, over paragraphs that all open with a value.
bool opens_with_legend(const std::vector<Lines>& paragraphs) {
  const auto opens_with_value = [](Lines paragraph) { return is_notation(paragraph[0].text); };
  return paragraphs.size() > 3 && paragraphs[0].size() > 1 && !opens_with_value(paragraphs[0]) &&
         holds_letter(paragraphs[0][0].text) && !holds_digit(paragraphs[0][0].text) &&
         std::all_of(paragraphs.begin() + 1, paragraphs.end(), opens_with_value);
}

// The lines with a blank one for each rule that stands between the cases. Empty if there is none.
std::vector<Line> without_dividers(Lines lines) {
  const auto first = std::ranges::find_if(lines, &Line::is_rule);
  if (first == lines.end() || !trim_marks(first->text, "-=").empty()) return {};
  const auto is_divider = [&](const Line& line) { return trim(line.text) == trim(first->text); };
  if (std::ranges::count_if(lines, is_divider) < 3) return {};
  std::vector<Line> rest(lines.begin(), lines.end());
  for (Line& line : rest) {
    if (is_divider(line)) line = {line.number};
  }
  return rest;
}

// Whether all the inputs have a shape that few answers have, or the other way about.
bool sides_differ(const std::vector<Row>& rows) {
  std::vector<Shape> inputs;
  std::vector<Shape> outputs;
  for (const Row& row : rows) {
    inputs.push_back(shape_of(row.inputs[0]));
    outputs.push_back(shape_of(row.output));
  }
  const auto stands_out = [](const std::vector<Shape>& side, const std::vector<Shape>& other) {
    return is_notation(side[0]) && std::ranges::count(side, side[0]) == std::ssize(side) &&
           std::ranges::count(other, side[0]) * 3 <= std::ssize(other);
  };
  return stands_out(inputs, outputs) || stands_out(outputs, inputs);
}

// Whether a kind of character, such as a point or a bracket, is on one side of every case and never
// on the other. In a few cases that could be chance.
bool marks_differ(const std::vector<Row>& rows) {
  using Marks = std::bitset<256>;
  const auto marks_of = [](std::string_view text) {
    Marks marks;
    for (const char c : text)
      marks.set(is_digit(c) ? '0' : is_letter(c) ? 'a' : static_cast<unsigned char>(c));
    return marks.reset('\n').reset(' ');
  };
  Marks only_in = Marks().set();
  Marks only_out = only_in;
  for (const Row& row : rows) {
    const Marks in = marks_of(row.inputs[0]);
    const Marks out = marks_of(row.output);
    only_in &= in & ~out;
    only_out &= out & ~in;
  }
  return rows.size() > 2 && (only_in | only_out).any();
}

// Pair after pair of lines, or one line before each picture, is seldom chance.
bool is_regular(const Draft& draft, Lines lines) {
  const auto count = [&](auto test) { return std::ranges::count_if(draft.rows, test); };
  const auto rows = std::ssize(draft.rows);
  if (draft.separator == "first-line")
    return rows >= 4 && count([](const Row& row) { return row.weight == 2; }) == rows;
  const auto interrupts = [&](const Line& line) {
    return line.is_prose && line.number > draft.rows[0].line &&
           line.number < draft.rows.back().last_line;
  };
  return is_listed(draft.separator, "paragraphs run-together") && rows >= 3 &&
         std::ranges::none_of(lines, interrupts) &&
         count([](const Row& row) { return holds(row.inputs[0], "\n"); }) == 0 &&
         count([](const Row& row) { return row.weight > 2; }) * 4 >= rows * 3;
}

void add_stacked(Draft draft, Drafts& drafts, bool is_cut_clear = true) {
  if (draft.rows.size() < 2) return;
  const auto is_pair = [](const Row& row) { return row.weight == 2; };
  const bool are_pairs = std::ranges::all_of(draft.rows, is_pair);
  if (is_cut_clear && (sides_differ(draft.rows) || (are_pairs && marks_differ(draft.rows)))) {
    draft.trust += 0.3;
  } else {
    draft.doubts.add("nothing marks which lines are inputs and which are answers");
  }
  for (const Row& row : draft.rows) {
    if (holds(row.output, " = ") && holds(row.output, "\n"))
      draft.doubts.add("this answer may hold more than the answer", row.line,
                       Doubts::Reach::its_case);
  }
  drafts.push_back(std::move(draft));
}

void draft_within_paragraphs(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  Draft first{"first-line", "an input, with its answer under it", 0.44};
  Draft last{"last-line", "an input, with its answer on the last line", 0.44};
  bool are_pairs = true;
  std::size_t unlike_first = 0;
  std::size_t unlike_last = 0;
  const auto differ = [](Lines one, Lines other) {
    const Shape shape = shape_of(text_of(one));
    return is_notation(shape) && shape != shape_of(text_of(other));
  };
  for (const Lines paragraph : paragraphs) {
    const auto groups = bracket_groups(paragraph);
    if (groups.size() < 2) continue;
    are_pairs &= groups.size() == 2;
    unlike_first += differ(groups[0], groups[1]);
    unlike_last += differ(groups.back(), groups[groups.size() - 2]);
    first.rows.push_back(stacked_row(groups[0], paragraph.subspan(groups[0].size())));
    last.rows.push_back(
        stacked_row(paragraph.first(paragraph.size() - groups.back().size()), groups.back()));
  }
  if (are_pairs) first.trust += 0.1;
  const std::size_t most = (first.rows.size() * 2 + 2) / 3;
  add_stacked(std::move(first), drafts, are_pairs || unlike_first >= most);
  if (!are_pairs) add_stacked(std::move(last), drafts, unlike_last >= most);
}

void draft_alternating(const std::vector<Lines>& parts, Draft draft, Drafts& drafts) {
  if (parts.size() % 2 != 0) return;
  for (std::size_t at = 0; at < parts.size(); at += 2)
    draft.rows.push_back(stacked_row(parts[at], parts[at + 1]));
  add_stacked(std::move(draft), drafts);
}

// A line, then a picture. One paragraph out of turn must not swap the sides of all that follow.
void draft_lines_and_pictures(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  Draft draft{"paragraphs", "inputs and answers in turn, a paragraph each", 0.39};
  if (paragraphs.empty() || paragraphs[0].size() > 1) return;
  for (std::size_t at = 0; at + 1 < paragraphs.size(); ++at) {
    if (paragraphs[at].size() > 1 || paragraphs[at + 1].size() == 1) continue;
    std::size_t last = at + 1;
    while (last + 1 < paragraphs.size() && paragraphs[last + 1].size() > 1) ++last;
    if (last > at + 1)
      draft.doubts.add("this answer goes on past a blank line", paragraphs[at + 1][0].number,
                       Doubts::Reach::its_case);
    draft.rows.push_back(
        stacked_row(paragraphs[at], {paragraphs[at + 1].begin(), paragraphs[last].end()}));
    draft.rows.back().weight -= static_cast<int>(last - at - 1);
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
  Draft draft{"run-together",
              "inputs and answers in turn, with a blank line only before each answer", 0.45};
  Lines input = paragraphs[0];
  bool has_joined_input = false;
  for (std::size_t at = 1; at < paragraphs.size(); ++at) {
    if (is_space(input[0].text[0]) || kind_of(input[0]) != kind_of(paragraphs[0][0])) return;
    const Lines paragraph = paragraphs[at];
    const bool is_last = at + 1 == paragraphs.size();
    const bool is_joined =
        !is_last && (paragraphs[at + 1].size() > 1 || at + 2 == paragraphs.size());
    if (is_joined && paragraph.size() == 1) return;
    draft.rows.push_back(stacked_row(input, paragraph.first(paragraph.size() - is_joined)));
    has_joined_input |= is_joined;
    if (!is_last) input = is_joined ? paragraph.last(1) : paragraphs[++at];
  }
  if (has_joined_input) add_stacked(std::move(draft), drafts, false);
}

void draft_in_paragraphs(Lines lines, Drafts& drafts) {
  auto paragraphs = data_paragraphs(lines);
  if (opens_with_legend(paragraphs)) paragraphs.erase(paragraphs.begin());
  draft_within_paragraphs(paragraphs, drafts);
  draft_run_together(paragraphs, drafts);
  draft_lines_and_pictures(paragraphs, drafts);
  draft_alternating(paragraphs, {"paragraphs", "inputs and answers in turn, a paragraph each", 0.4},
                    drafts);
  if (paragraphs.size() == 1) {
    draft_alternating(bracket_groups(paragraphs[0]),
                      {"lines", "inputs and answers in turn, a line each", 0.3}, drafts);
  }
}

// "The first line is the input" settles what the cases do not.
void favour_told_layout(Lines lines, std::span<Draft> drafts) {
  auto first = std::ranges::find(drafts, "run-together", &Draft::separator);
  if (first == drafts.end()) first = std::ranges::find(drafts, "first-line", &Draft::separator);
  const auto tells = [&](const Line& line) {
    const std::string words = replace_all(lowercase(line.text), " the ", " ");
    return line.is_prose && line.number < first->rows[0].line &&
           (holds(words, "first line is input") || holds(words, "input is on first line"));
  };
  if (first != drafts.end() && std::ranges::any_of(lines, tells))
    first->trust = std::max(first->trust, 0.75);
}

}  // namespace

void draft_stacked(Lines lines, Drafts& drafts) {
  const std::size_t first_stacked = drafts.size();
  draft_in_paragraphs(lines, drafts);
  for (Draft& draft : std::span(drafts).subspan(first_stacked)) {
    if (is_regular(draft, lines)) draft.trust = std::max(draft.trust, 0.6);
  }
  favour_told_layout(lines, std::span(drafts).subspan(first_stacked));
  const std::vector<Line> divided = without_dividers(lines);
  const std::size_t first_divided = drafts.size();
  draft_in_paragraphs(divided, drafts);
  for (Draft& draft : std::span(drafts).subspan(first_divided)) {
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (lines[at].is_rule && divided[at].is_blank())
        draft.heading_lines.push_back(lines[at].number);
    }
    draft.trust += 0.01;
  }
}

}  // namespace golfjudge::pasted

// Cases with no mark at all: an input with its answer under it, or a bare sequence.

#include <algorithm>
#include <bitset>
#include <utility>

#include "judge/table/cell.hpp"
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

// The paragraphs less the prose around them, and less lone rules, which only stand between cases.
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
      draft.doubts.add("this answer may hold more than the answer", row.line);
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

// A drawn rule stands between each input and its answer.
void draft_ruled(const std::vector<Lines>& paragraphs, Drafts& drafts) {
  Draft draft{"rules", "an input, a rule, and its answer", 0.8};
  for (const Lines paragraph : paragraphs) {
    const auto rule = std::ranges::find_if(paragraph, &Line::is_rule);
    if (std::ranges::count_if(paragraph, &Line::is_rule) != 1 || rule == paragraph.begin() ||
        rule + 1 == paragraph.end() || !trim_marks(rule->text, "-=").empty())
      continue;
    if (names_input(paragraph[0].text) && names_output(rule[1].text)) continue;
    draft.rows.push_back(stacked_row({paragraph.begin(), rule}, {rule + 1, paragraph.end()}));
    ++draft.rows.back().weight;
  }
  if (draft.rows.size() > 2 && draft.rows.size() * 4 >= paragraphs.size() * 3)
    drafts.push_back(std::move(draft));
}

void draft_alternating(const std::vector<Lines>& parts, Draft draft, Drafts& drafts) {
  if (parts.size() % 2 != 0) return;
  for (std::size_t at = 0; at < parts.size(); at += 2)
    draft.rows.push_back(stacked_row(parts[at], parts[at + 1]));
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
  draft_ruled(paragraphs, drafts);
  draft_run_together(paragraphs, drafts);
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

std::optional<Parts> terms_on(std::string_view text) {
  Parts terms = split_items(trim_marks(text, "[]{}"));
  while (!terms.empty() && is_listed(terms.back(), "... … etc etc.")) terms.pop_back();
  if (!terms.empty() && terms.back().ends_with("...")) terms.back().remove_suffix(3);
  const auto is_number = [](std::string_view term) { return shape_of(term) == Shape::number; };
  if (terms.empty() || !std::ranges::all_of(terms, is_number)) return std::nullopt;
  return terms;
}

}  // namespace

void draft_stacked(Lines lines, Drafts& drafts) {
  const std::size_t first_stacked = drafts.size();
  draft_in_paragraphs(lines, drafts);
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

void draft_sequence(Lines lines, Drafts& drafts) {
  constexpr std::size_t fewest_terms = 5;
  Draft best;
  for (Lines paragraph : data_paragraphs(lines)) {
    const auto is_words = [](const Line& line) {
      return is_letter(line.text[0]) || (line.text[0] == '(' && holds_letter(line.text));
    };
    while (paragraph.size() > 1 && is_words(paragraph.front())) paragraph = paragraph.subspan(1);
    while (paragraph.size() > 1 && is_words(paragraph.back()))
      paragraph = paragraph.first(paragraph.size() - 1);
    Draft draft{"sequence", "a bare sequence", 0.6};
    draft.is_sequence = true;
    bool is_a_term_a_line = true;
    bool is_wrapped = true;
    bool are_all_terms = true;
    for (const Line& line : paragraph) {
      const auto terms = terms_on(line.text);
      are_all_terms &= terms.has_value();
      is_a_term_a_line &= terms && terms->size() == 1;
      is_wrapped &= terms && (&line == &paragraph.back() || trim(line.text).ends_with(','));
      int weight = 1;
      for (const std::string_view term : terms.value_or(Parts{})) {
        draft.rows.push_back({line.number,
                              line.number,
                              {std::to_string(draft.rows.size() + 1)},
                              std::string(term),
                              std::exchange(weight, 0)});
      }
    }
    if (!is_wrapped) draft.doubts.add("taken for a sequence, though no commas join its terms");
    // Terms set out in a grid show themselves by rising all the way.
    const bool is_grid = are_all_terms && draft.rows.size() >= paragraph.size() * fewest_terms &&
                         std::ranges::is_sorted(draft.rows, {}, [](const Row& row) {
                           return std::strtod(row.output.c_str(), nullptr);
                         });
    if (is_grid && !is_wrapped) draft.trust = 0.7;
    if ((is_a_term_a_line || is_wrapped || is_grid) && draft.rows.size() > best.rows.size())
      best = std::move(draft);
  }
  if (best.rows.size() >= fewest_terms) drafts.push_back(std::move(best));
}

}  // namespace golfjudge::pasted

// Answers whose inputs are only their places: in a sequence, in a grid, or in a range that is told.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

struct CountedRange {
  std::int64_t first;
  std::int64_t last;
};

// "The outputs for N = 1 to 5".
std::optional<CountedRange> range_told_in(std::string_view text) {
  constexpr std::int64_t largest = 1000;
  const std::string spaced = replace_all(std::string(text), "=", " ");
  const Parts words = split_words(spaced);
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    if (!is_listed(words[at], "to through")) continue;
    const auto first = to_integer(words[at - 1]);
    const auto last = to_integer(trim_marks(words[at + 1], ".,:)"));
    if (first && last && *first >= 0 && *first < *last - 1 && *last < largest)
      return CountedRange{*first, *last};
  }
  return std::nullopt;
}

// The numbers along the top, which count up by one. A corner such as `n\k` may stand before them.
Parts column_heads(std::string_view text) {
  if (!holds_one_of(text, "|\\")) return {};
  const bool has_bar = holds(text, "|");
  const std::string_view corner =
      text.substr(0, has_bar ? text.find('|') + 1 : text.find_first_of("0123456789"));
  if (holds_digit(corner) || (!has_bar && !holds(corner, "\\"))) return {};
  Parts heads = split_items(text.substr(corner.size()));
  if (heads.size() < 3 || heads[0].size() != 1 || !is_digit(heads[0][0])) return {};
  for (std::size_t at = 1; at < heads.size(); ++at) {
    if (heads[at] != std::to_string(heads[0][0] - '0' + at)) return {};
  }
  return heads;
}

// Says whether the line is a row of the table.
bool add_grid_row(const Line& line, const Parts& heads, Draft& draft) {
  const Text text = replace_all(std::string(line.text), "|", " ");
  const Parts cells = split_items(text);
  const auto is_entry = [](std::string_view cell) {
    return is_number(cell) || is_listed(cell, ". -");
  };
  // Only a row that is short at its end can be placed: it is the lower half of a table.
  if (cells.size() < 2 || cells.size() > heads.size() + 1 || !is_number(cells[0]) ||
      !all_of(cells, is_entry) ||
      (cells.size() <= heads.size() && (cells[0] != heads[cells.size() - 2])))
    return false;
  int weight = 1;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (is_number(cells[at]))
      draft.add(just(line), {text.part(cells[0]), heads[at - 1]}, text.part(cells[at])).weight =
          std::exchange(weight, 0);
  }
  return true;
}

// Empty unless the text is only terms.
Parts terms_on(std::string_view text) {
  Parts terms = split_items(trim_marks(text, "[]{}"));
  while (!terms.empty() && is_listed(terms.back(), "... … etc etc. …. etc..")) terms.pop_back();
  for (const std::string_view stop : {"...", "."}) {
    if (!terms.empty() && terms.back().ends_with(stop)) terms.back().remove_suffix(stop.size());
  }
  const auto is_term = [](std::string_view term) {
    const std::string_view numerator = before(term, "/");
    return is_number(numerator) &&
           (numerator == term || to_integer(term.substr(numerator.size() + 1)));
  };
  return all_of(terms, is_term) ? terms : Parts();
}

// "The first 40 terms", right over just so many.
bool is_counted_above(Lines paragraph, Lines lines, std::size_t terms) {
  const Lines earlier(lines.data(), paragraph.data());
  const Lines above = without_blank_ends(earlier.last(std::min<std::size_t>(earlier.size(), 3)));
  if (terms < 10 || above.empty() || !holds_letter(above.back().text)) return false;
  std::string digits = ' ' + std::string(above.back().text) + ' ';
  std::ranges::replace_if(digits, std::not_fn(is_digit), ' ');
  return holds(digits, ' ' + std::to_string(terms) + ' ');
}

constexpr std::size_t fewest_terms = 5;

// The numbers of a row such as `f(n) | 1 | 2 | 5`, less the name before them. Empty for any other.
Texts numbers_across(const Line& line) {
  constexpr std::size_t longest = 600;
  if (line.text.size() > longest || count_if(line.text, is_digit) < std::ptrdiff_t{fewest_terms})
    return {};
  std::string spaced(line.text);
  std::ranges::replace_if(
      spaced, [](char c) { return is_among(c, "|;:="); }, ' ');
  const Text text = std::move(spaced);
  const Parts items = split_items(text);
  const auto first = find_if(items, [](std::string_view item) { return is_number(item); });
  Texts numbers;
  for (const std::string_view item : std::span(first, items.end()))
    numbers.push_back(text.part(item));
  return first - items.begin() <= 2 && all_of(numbers, is_number) ? numbers : Texts();
}

bool count_up(const Texts& numbers) {
  const auto first = to_integer(numbers[0]);
  return first && *first < INT32_MAX && all_of(numbers, [&](const Text& number) {
           return to_integer(number) == *first + (&number - numbers.data());
         });
}

// It has no rows if the paragraph is no sequence.
Draft sequence_in(Lines paragraph, Lines lines) {
  Draft draft(Layout::sequence);
  std::vector<Parts> terms;
  for (const Line& line : paragraph) {
    if (terms.emplace_back(terms_on(line.text)).empty()) return draft;
  }
  Parts all;
  for (const Parts& on_line : terms) all.insert(all.end(), on_line.begin(), on_line.end());
  const bool is_a_term_a_line = all.size() == paragraph.size();
  const bool is_wrapped = all_of(without_last(paragraph),
                                 [](const Line& line) { return trim(line.text).ends_with(','); });
  const bool is_counted = is_counted_above(paragraph, lines, all.size());
  // Terms set out in a grid show themselves by rising all the way, or by their count.
  draft.signals.are_terms_in_grid = !is_wrapped && all.size() >= paragraph.size() * fewest_terms &&
                                    (is_counted || std::ranges::is_sorted(all, {}, leading_number));
  if (!is_a_term_a_line && !is_wrapped && !draft.signals.are_terms_in_grid) return draft;
  if (!is_wrapped && !(is_counted && is_a_term_a_line))
    draft.doubts.add("taken for a sequence, though no commas join its terms");
  for (std::size_t at = 0; at < paragraph.size(); ++at) {
    int weight = 1;
    for (const std::string_view term : terms[at])
      draft.add(just(paragraph[at]), {std::to_string(draft.rows.size() + 1)}, term).weight =
          std::exchange(weight, 0);
  }
  return draft;
}

// "The first few terms are 1, 2, 5, 14, 42." It has no rows unless those words lead up to terms.
Draft sequence_in_sentence(const Line& line) {
  constexpr std::size_t longest_lead = 60;
  Draft draft(Layout::sequence);
  if (!mentions(line.text, "terms sequence")) return draft;
  const std::string spaced = replace_all(std::string(line.text), ":", " ");
  const Text text = spaced;
  const Parts items = split_items(text);
  const auto is_term = [](std::string_view item) { return terms_on(item).size() == 1; };
  const auto first = std::ranges::search_n(items, fewest_terms, true, {}, is_term).begin();
  if (first == items.end()) return draft;
  const std::size_t start = first->data() - text.data();
  const std::string_view lead = text.substr(0, start).substr(start - std::min(start, longest_lead));
  if (!mentions(lead, "terms sequence") ||
      !mentions(lead, "first begins starts continues following"))
    return draft;
  int weight = 1;
  for (const std::string_view item : std::span(first, find_if_not(first, items.end(), is_term))) {
    draft.add(just(line), {std::to_string(draft.rows.size() + 1)}, text.part(terms_on(item)[0]))
        .weight = std::exchange(weight, 0);
  }
  draft.doubts.add("the terms were taken from a sentence", line.number);
  return draft;
}

// By the words right over it.
bool is_called_first_terms(const Draft& draft, Lines lines) {
  const auto start = std::ranges::find(lines, draft.first_line(), &Line::number);
  const Lines above = without_blank_ends({lines.begin(), start});
  return start->is_prose || (!above.empty() && mentions(above.back().text, "first begins starts") &&
                             mentions(above.back().text, "terms sequence"));
}

}  // namespace

void draft_counted(Lines lines, Drafts& drafts) {
  lines = without_blank_ends(lines);
  const auto range =
      lines.empty() || !lines[0].is_prose ? std::nullopt : range_told_in(lines[0].text);
  if (!range) return;
  // The first words under the answers end them.
  const auto end = find_if(lines.begin() + 1, lines.end(), [](const Line& line) {
    return line.is_aside() || (line.is_title && line.text.size() > 3);
  });
  const auto answers = paragraphs_of({lines.begin() + 1, end});
  if (std::ssize(answers) != range->last - range->first + 1) return;
  Draft& draft = drafts.emplace_back(Layout::counted);
  for (const Lines answer : answers)
    draft.add(answer, {std::to_string(range->first + std::ssize(draft.rows))}, text_of(answer));
  draft.doubts.add("the inputs were taken from these words", lines[0].number);
}

void draft_grid(Lines lines, Drafts& drafts) {
  const auto top =
      find_if(lines, [](const Line& line) { return !column_heads(line.text).empty(); });
  if (top == lines.end()) return;
  const Parts heads = column_heads(top->text);
  Draft draft(Layout::grid);
  draft.pass_over(just(*top));
  int rows = 0;
  for (const Line& line : Lines(top + 1, lines.end())) {
    if (line.is_rule) continue;
    if (!add_grid_row(line, heads, draft)) break;
    ++rows;
  }
  draft.doubts.add("the number down the side was taken for the first input", top->number);
  if (rows > 2) drafts.push_back(std::move(draft));
}

void draft_across(Lines lines, Drafts& drafts) {
  Draft& draft = drafts.emplace_back(Layout::across);
  bool has_other_pairs = false;
  for (const Lines paragraph : data_paragraphs(lines)) {
    if (paragraph.size() > 5 || count_if(paragraph, &Line::is_data) != 2) continue;
    const Lines rows = without_ends(paragraph, [](const Line& line) { return !line.is_data(); });
    const Texts inputs = numbers_across(rows.front());
    const Texts answers = numbers_across(rows.back());
    if (inputs.size() < fewest_terms || answers.size() != inputs.size() || !count_up(inputs) ||
        count_up(answers)) {
      has_other_pairs |= all_of(rows, is_figures, &Line::text);
      continue;
    }
    for (std::size_t at = 0; at < inputs.size(); ++at)
      draft.add(rows, {inputs[at]}, answers[at]).weight = 1;
  }
  // Then each pair of rows is one case, whose input only happens to count up.
  if (has_other_pairs) draft.rows.clear();
  draft.doubts.add("the row that counts up was taken for the inputs");
}

void draft_sequence(Lines lines, Drafts& drafts) {
  const auto is_words = [](const Line& line) {
    return is_letter(line.text[0]) || (line.text[0] == '(' && holds_letter(line.text));
  };
  Draft best(Layout::sequence);
  for (Lines paragraph : data_paragraphs(lines)) {
    paragraph = without_ends(paragraph, is_words);
    if (paragraph.empty()) continue;
    Draft draft = sequence_in(paragraph, lines);
    if (draft.rows.empty() || draft.rows.size() < best.rows.size()) continue;
    if (draft.rows.size() == best.rows.size() && draft.doubts.size() > best.doubts.size()) continue;
    // A question leads up to its own sequence, so of two as long the later is the likelier.
    if (draft.rows.size() == best.rows.size() &&
        !std::ranges::equal(draft.rows, best.rows, {}, &Row::output, &Row::output))
      draft.doubts.from("these terms may be the ones that are meant", best.first_line());
    best = std::move(draft);
  }
  for (const Line& line : lines) {
    if (best.rows.size() < fewest_terms && line.is_prose) best = sequence_in_sentence(line);
  }
  if (best.rows.size() < fewest_terms) return;
  best.signals.are_first_terms = is_called_first_terms(best, lines);
  drafts.push_back(std::move(best));
}

}  // namespace golfjudge::pasted

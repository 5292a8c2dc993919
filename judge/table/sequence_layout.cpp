// A bare sequence, each term of which is a case.

#include <algorithm>
#include <utility>

#include "judge/table/cell.hpp"
#include "judge/table/data_paragraphs.hpp"
#include "judge/table/draft.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

std::optional<Parts> terms_on(std::string_view text) {
  Parts terms = split_items(trim_marks(text, "[]{}"));
  if (!terms.empty() && terms.back().size() > 1 && terms.back().ends_with('.') &&
      !terms.back().ends_with(".."))
    terms.back().remove_suffix(1);
  while (!terms.empty() && is_listed(terms.back(), "... … etc etc.")) terms.pop_back();
  if (!terms.empty() && terms.back().ends_with("...")) terms.back().remove_suffix(3);
  const auto is_number = [](std::string_view term) {
    const std::size_t slash = term.find('/');
    return shape_of(term.substr(0, slash)) == Shape::number &&
           (slash == nowhere || to_integer(term.substr(slash + 1)));
  };
  if (terms.empty() || !std::ranges::all_of(terms, is_number)) return std::nullopt;
  return terms;
}

// "The first 40 terms", right over just so many.
bool is_counted_above(Lines paragraph, Lines lines, std::size_t terms) {
  const Lines before(lines.data(), paragraph.data());
  const Lines above = without_blank_ends(before.last(std::min<std::size_t>(before.size(), 3)));
  if (terms < 10 || above.empty() || !holds_letter(above.back().text)) return false;
  std::string digits(above.back().text);
  std::ranges::replace_if(
      digits, [](char c) { return !is_digit(c); }, ' ');
  return is_listed(std::to_string(terms), digits);
}

}  // namespace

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
    const bool is_counted = are_all_terms && is_counted_above(paragraph, lines, draft.rows.size());
    if (!is_wrapped && !(is_counted && is_a_term_a_line))
      draft.doubts.add("taken for a sequence, though no commas join its terms");
    // Terms set out in a grid show themselves by rising all the way, or by their count.
    const bool is_grid = are_all_terms && draft.rows.size() >= paragraph.size() * fewest_terms &&
                         (is_counted || std::ranges::is_sorted(draft.rows, {}, [](const Row& row) {
                            return std::strtod(row.output.c_str(), nullptr);
                          }));
    if (is_grid && !is_wrapped) draft.trust = 0.7;
    if ((is_a_term_a_line || is_wrapped || is_grid) && draft.rows.size() > best.rows.size())
      best = std::move(draft);
  }
  if (best.rows.size() >= fewest_terms) drafts.push_back(std::move(best));
}

}  // namespace golfjudge::pasted

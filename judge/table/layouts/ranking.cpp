// Drafts the layouts of a region, measures the signals of each, and sorts them by their score.

#include <unordered_map>

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

using Finder = void (*)(Lines, Drafts&);

bool has_value_for_answer(const Row& row) { return is_notation(row.output); }
bool is_by_arrow(const Draft& draft) { return draft.signals.separator.is_arrow(); }

bool holds_better_mark(const Row& row, const Draft& draft, double trust) {
  // Beside a typed arrow, the signs of logic belong to a formula.
  if (is_by_arrow(draft) && is_listed(draft.option(), "-> =>") &&
      !holds_any(row.input(), {">", "→"}))
    return false;
  if (holds_arrow(row.input())) return true;
  if (trust >= 0.95) return false;
  const bool holds_label = spells(leading_letters(row.output), "out output outputs") ||
                           holds(row.output, "\nOutput:") ||
                           (draft.signals.separator.is_sign() &&
                            is_listed(before(row.input(), " "), "Input Output Input: Given If"));
  const bool cuts_a_mark = (draft.option() == "=" && before(row.output, " ") == ">") ||
                           (draft.option() == "|" && holds(row.output, "|"));
  const auto ends_input = [&](std::string_view arrow) {
    return row.inputs.back().ends_with(arrow);
  };
  return holds_label || cuts_a_mark || holds_arrow(row.output) ||
         any_of(arrow_spellings, ends_input);
}

// Three rows or more, the first of them on lines in a row, with values for answers.
bool opens_with_run(const Draft& draft) {
  constexpr std::size_t most_tried = 20;
  const auto rows = std::span(draft.rows).first(std::min(draft.rows.size(), most_tried));
  const auto is_run_from = [&](std::size_t at) {
    return at + 2 < rows.size() && rows[at + 2].last_line == rows[at].line + 2;
  };
  return (is_run_from(0) || is_run_from(2)) && share(rows, has_value_for_answer) >= 0.75;
}

void measure(Draft& draft, Lines region) {
  Signals& signals = draft.signals;
  const double trust = draft.trust();
  signals.rows = static_cast<int>(draft.rows.size());
  // Cut at its spaces, any sentence on input and output would pass for a header.
  signals.lines = count_if(draft.heading_lines, [&](int number) {
    const auto line = std::ranges::lower_bound(region, number, {}, &Line::number);
    return draft.option() != "space" || line == region.end() || !line->is_prose;
  });
  signals.data_lines = count_if(region, &Line::is_data);
  std::unordered_map<std::string, std::string_view> answers;
  int last_line = 0;
  for (const Row& row : draft.rows) {
    // Cutting a line in more places accounts for no more of the text.
    if (std::exchange(last_line, row.line) == row.line && trust < sure_trust) continue;
    // A wrong cut often gives the same input twice, as `n` from `n = 1: 5`.
    const auto known = answers.emplace(joined(row.inputs, "\n"), row.output).first;
    signals.lines += row.weight;
    if (known->second != row.output || holds_better_mark(row, draft, trust))
      signals.suspect_lines += row.weight;
  }
  signals.has_content =
      share(draft.rows, [](const Row& row) {
        return holds_letter_or_digit(row.input()) || holds_letter_or_digit(row.output);
      }) >= 0.5;
  signals.opens_with_run = opens_with_run(draft);
  const auto first_data = find_if(region, &Line::is_data);
  signals.opens_region = first_data != region.end() && draft.first_line() <= first_data->number + 1;
}

// A picture with arrows in it has no answers, and a sentence with one has no values.
bool has_no_case(const Draft& draft) {
  const auto tells_of_task = [](const Text& text) {
    return reads_as_sentence(text.part(before(text, "\n"))) && !holds(text, "\"") &&
           mentions(text, "integer integers number numbers function program define");
  };
  return all_of(draft.rows, &Text::empty, &Row::output) ||
         (draft.rows.size() == 1 && tells_of_task(draft.rows[0].input()));
}

bool is_unmarked(const Draft& draft) {
  return is_stacked(draft.signals.layout) && draft.trust() < fair_trust;
}

bool starts_no_sooner(const Draft& other, const Draft& cases) {
  return other.first_line() + 2 >= cases.first_line();
}

bool lies_within(const Draft& steps, const Draft& cases) {
  return share(steps.rows, [&](const Row& row) {
           return row.line >= cases.first_line() && row.last_line <= cases.last_line();
         }) > 2.0 / 3;
}

// Arrows of another kind make remarks, or show working, among cases whose answers are values.
bool only_adds_words(const Draft& other, const Draft& cases) {
  const bool is_mix = other.option() == "arrow";
  return cases.rows.size() > 2 && all_of(cases.rows, has_value_for_answer) &&
         count_if(other.rows, has_value_for_answer) <= (is_mix ? std::ssize(cases.rows) : 0) &&
         (is_mix || other.rows.size() <= cases.rows.size());
}

// Steps stand between the labels of a case, or give its one input again and again.
bool explains_labelled(const Draft& other, const Draft& cases) {
  const auto holds_label = [](const Row& row) { return row.input().starts_with("Input:"); };
  const auto has_first_input = [&](const Row& row) { return row.inputs == other.rows[0].inputs; };
  const bool is_weak =
      other.trust() < sure_trust || (other.is(Layout::names) && !other.doubts.empty());
  if (is_weak &&
      ((cases.rows.size() > 1 && lies_within(other, cases)) || any_of(other.rows, holds_label)))
    return true;
  return starts_no_sooner(other, cases) &&
         (is_unmarked(other) || all_of(other.rows, has_first_input));
}

bool explains_arrows(const Draft& other, const Draft& cases) {
  const double trust = other.trust();
  if (is_by_arrow(other)) return cases.option() != "arrow" && only_adds_words(other, cases);
  if (cases.rows.size() < 3 || trust >= sure_trust) return false;
  if (other.option() == "=" && other.header.empty() && other.first_line() > cases.first_line() &&
      lies_within(other, cases))
    return true;
  const bool is_run = cases.signals.opens_with_run && other.header.empty();
  if (is_run && none_of(other.rows, has_value_for_answer)) return true;
  return (is_run || cases.rows.size() >= 5) &&
         (trust < 0.66 || other.first_line() > cases.last_line());
}

// Beside the first terms of a sequence, lines that are not values define it, and one sentence
// only says how to count.
bool defines_sequence(const Draft& other) {
  const auto is_case = [](const Row& row) {
    return starts_with_notation(row.input()) && has_value_for_answer(row);
  };
  if (other.is(Layout::sentences)) return other.rows.size() == 1;
  return other.trust() < sure_trust && !other.signals.has_header &&
         (is_listed(other.option(), "= :") || is_unmarked(other)) &&
         share(other.rows, is_case) < 0.5 && share(other.rows, is_notation, &Row::input) < 0.5;
}

// Whether `other` only explains `cases`, or cuts the same lines with less reason.
bool explains(const Draft& other, const Draft& cases) {
  const Signals& signals = cases.signals;
  // Two rows may be one case of lists, or a table that the task only looks things up in.
  if (other.is(Layout::across) &&
      (cases.has_both_labels() || (is_by_arrow(cases) && signals.rows > 1)))
    return true;
  if (is_by_arrow(cases)) return explains_arrows(other, cases);
  if (signals.are_first_terms && defines_sequence(other)) return true;
  if (other.trust() >= cases.trust()) return false;
  if (cases.has_both_labels()) return explains_labelled(other, cases);
  if (is_unmarked(other) && signals.runs_a_program) return true;
  if (!is_unmarked(other) || signals.rows < 3) return false;
  // The rows of a matrix are columns apart by spaces too.
  const bool may_be_matrices = signals.separator.is_spaces() && cases.header.empty() &&
                               signals.lines < other.signals.lines * 0.9;
  return signals.is_titled ||
         (signals.opens_with_run && cases.trust() >= fair_trust &&
          signals.rows > other.signals.rows && starts_no_sooner(other, cases) && !may_be_matrices);
}

// Whether a sure mark accounts for so much that the weak ones need not be tried.
bool settles_region(const Draft& draft) {
  const Signals& signals = draft.signals;
  return draft.trust() >= 0.85 && signals.rows > 100 &&
         signals.lines - signals.suspect_lines >= signals.data_lines;
}

}  // namespace

Drafts ranked_drafts(Lines region, const std::optional<std::string>& separator,
                     const Roles& roles) {
  const bool names_layout = separator && is_layout_option(*separator);
  // Only the columns of a row can be left out or put in another order.
  const bool is_plain_order =
      roles.empty() ||
      (roles.back() == Role::out && std::ranges::count(roles, Role::in) + 1 == std::ssize(roles));
  Drafts drafts;
  const auto add_stage = [&](std::span<const Separator> separators,
                             std::initializer_list<Finder> finders) {
    Drafts found;
    if (!names_layout) draft_separated(region, separators, roles, found);
    for (const Finder finder : finders) {
      if (is_plain_order && (names_layout || !separator)) finder(region, found);
    }
    for (Draft& draft : found) {
      if (has_no_case(draft) || (names_layout && draft.option() != *separator) ||
          (!is_plain_order && !draft.has_asked_columns))
        continue;
      draft.signals.is_asked_for = separator.has_value();
      measure(draft, region);
      if (score(draft.signals).is_convincing) drafts.push_back(std::move(draft));
    }
  };
  const std::vector<Separator> named{
      separator_named(separator ? std::string_view(*separator) : "")};
  const std::span<const Separator> marks = separator ? named : usual_separators();
  const auto first_weak = find_if(marks, [](const Separator& mark) { return mark.trust < 0.85; });
  add_stage({marks.begin(), first_weak},
            {draft_labelled, draft_truth_lists, draft_named, draft_under_legend, draft_grid,
             draft_across, draft_assertions});
  if (!roles.empty() || none_of(drafts, settles_region))
    add_stage({first_weak, marks.end()},
              {draft_side_by_side, draft_sentences, draft_names_on_a_line, draft_headed,
               draft_stacked, draft_ruled, draft_counted, draft_sequence});
  if (separator == info_of(Layout::worked_examples).option) add_stage({}, {draft_worked_examples});
  for (Draft& draft : drafts)
    draft.signals.explains_another =
        any_of(drafts, [&](const Draft& cases) { return explains(draft, cases); });
  std::erase_if(drafts, [](const Draft& draft) { return !score(draft.signals).is_convincing; });
  std::ranges::stable_sort(drafts, std::greater(),
                           [](const Draft& draft) { return score(draft.signals).worth; });
  return drafts;
}

}  // namespace golfjudge::pasted

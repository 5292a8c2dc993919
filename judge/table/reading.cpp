// Drafts every layout that a block allows, and keeps the one that accounts for most of it.

#include "judge/table/reading.hpp"

#include <fmt/format.h>

#include <ranges>

#include "judge/table/values/column.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge::pasted {
namespace {

bool have_same_cases(const Table& one, const Table& other) {
  return std::ranges::equal(one.cases, other.cases, [](const TableCase& a, const TableCase& b) {
    return a.input == b.input && a.output == b.output;
  });
}

// Layouts that cut the same lines in two ways, with nothing in the text to tell them apart.
bool are_rivals(const Draft& best, const Draft& other) {
  const auto both_among = [&](const WordSet& options) {
    return is_listed(best.option(), options) && is_listed(other.option(), options);
  };
  return best.trust() == other.trust() &&
         (both_among("first-line last-line") || both_among("labels lists"));
}

// What a guess has beaten is a guess too, unless it has a mark of its own.
bool outlives_guess(const Draft& draft) {
  return draft.trust() >= sure_trust || draft.signals.are_first_terms ||
         (draft.is(Layout::named_headings) && draft.signals.is_told) ||
         (draft.is(Layout::sequence) && draft.doubts.empty()) ||
         (!draft.header.empty() && is_listed(draft.option(), "tab spaces bars |"));
}

// Takes in what stands around the rows of the likeliest draft.
void complete_best(Drafts& drafts, Lines region, Lines page, const TableOptions& options) {
  Draft& best = drafts[0];
  if (!options.separator) add_labelled_cases(best, drafts);
  add_first_terms(best, region);
  if (!options.columns) add_group_inputs(best, region);
  keep_first_indexing(best, page);
  remove_footnote_marks(best, region);
  remove_underlines(best);
  best.lists_choices = is_said_to_list_choices(best, region);
}

std::ptrdiff_t sentences_around(const Draft& draft, Lines page) {
  // A layout with no marks may take in a whole question.
  const bool is_marked = draft.trust() >= fair_trust;
  return count_if(page, [&](const Line& line) {
    return line.is_prose && !(is_marked && draft.surrounds(line));
  });
}

// Pictures under their numbers, calls with their values, or columns under "Output".
bool announces_itself(const Draft& draft) {
  const auto is_numbered_picture = [](const Row& row) {
    return holds_digit(row.input()) && !is_tall(row.input()) && is_tall(row.output) &&
           !holds_long_word(row.output);
  };
  const auto is_call_with_value = [](const Row& row) {
    const Text arguments = row.input().substr(leading_letters(row.input()).size());
    return arguments.size() < row.input().size() && is_enclosed(arguments) &&
           !holds_letter(arguments) && starts_with_notation(row.output);
  };
  return draft.has_both_labels() || draft.signals.is_titled ||
         is_listed(draft.option(), "truthy asserts") ||
         (draft.rows.size() > 1 && draft.option() == "headings" &&
          all_of(draft.rows, is_numbered_picture)) ||
         (draft.rows.size() > 1 && all_of(draft.rows, is_call_with_value));
}

bool leads_to_cases(const Line& line, const Draft& draft) {
  const std::string_view text = line.text;
  if (mentions(text, "test tests testcases examples sample samples") ||
      (line.label && mentions(text, "example") && draft.trust() > 0.8))
    return true;
  if (draft.is(Layout::sequence))
    return mentions(text, "first begins starts terms elements") || holds(text, " 1 to ") ||
           (mentions(text, "sequence") && mentions(text, "follows resulting"));
  if (!draft.is(Layout::separated) || draft.rows.size() < 3) return false;
  const bool is_header = names_output(text) && holds(trim(text), "  ") && !line.is_prose;
  return is_header || holds_any(text, {"outputs", "output for"});
}

// By a heading, by its own marks, or by the words just above it. A bare block needs nothing.
bool is_announced(const Draft& draft, Lines page) {
  constexpr int lines_looked_at = 2;
  if (sentences_around(draft, page) < 3 || announces_itself(draft)) return true;
  int lines_above = 0;
  for (const Line& line : page.first(draft.first_line() - 1) | std::views::reverse) {
    if (line.is_blank() || line.is_rule) continue;
    const Topic topic = topic_headed_by(line.text);
    if (topic != Topic::none) return topic != Topic::other;
    if (lines_above++ < lines_looked_at && leads_to_cases(line, draft)) return true;
  }
  return false;
}

std::vector<Table> read_drafts(Drafts drafts, Lines region, Lines page,
                               const TableOptions& options) {
  const Roles roles = parse_roles(options.columns);
  if (!drafts.empty()) complete_best(drafts, region, page, options);
  std::vector<Table> tables;
  const Draft* best = nullptr;
  bool has_met_guess = false;
  for (const Draft& draft : drafts) {
    if ((best != nullptr && !are_rivals(*best, draft)) || (has_met_guess && !outlives_guess(draft)))
      continue;
    for (const Row& row : draft.rows) {
      for (const Text& input : row.inputs) check_value_limits(input, row.line);
      check_value_limits(row.output, row.line);
    }
    auto typed = typed_tables(draft, std::ranges::count(roles, Role::in), region, page);
    // If the likeliest layout has no answer to check, a less likely one would only misread it.
    if (typed.empty() && roles.empty() && best == nullptr) break;
    for (Table& table : typed) {
      has_met_guess |= table.cases.empty();
      if (table.cases.empty()) continue;
      if (best == nullptr) best = &draft;
      table.is_in_a_question = sentences_around(draft, page) > 1;
      table.is_unannounced = !is_announced(draft, page);
      table.may_be_one_output = draft.is(Layout::separated) &&
                                !draft.signals.separator.is_arrow() && !draft.signals.has_header;
      // A picture is easily taken for columns.
      table.layout_is_unsure |= table.is_unannounced && draft.signals.separator.is_spaces() &&
                                !draft.signals.has_header && !draft.signals.opens_with_run;
      if (tables.empty() || !have_same_cases(tables[0], table)) tables.push_back(std::move(table));
    }
  }
  return tables;
}

// The examples may be read where the tests themselves could not be.
Doubts doubts_of_unread(Lines likeliest, Lines read) {
  Doubts doubts;
  for (const Line& line : likeliest) {
    if (line.is_data() && !line.is_heading() &&
        !std::ranges::binary_search(read, line.number, {}, &Line::number))
      doubts.left_out("skipped, since no cases were found in that section", line.number);
  }
  return doubts;
}

}  // namespace

void check_value_limits(const Text& text, int line) {
  if (text.size() > largest_table_value)
    throw InputError(line, 0, "a value is over " + count_of(largest_table_value, "byte"));
  if (text.size() > deepest_value && text.outline().depth > deepest_value)
    throw InputError(line, 0,
                     fmt::format("brackets nest over {} deep", with_commas(deepest_value)));
}

Roles parse_roles(const std::optional<std::string>& columns) {
  if (!columns) return {};
  Roles roles;
  for (const std::string_view name : split_outside(std::string_view(*columns), ",")) {
    if (!is_listed(name, "in out skip"))
      throw UserError("--columns takes in, out and skip, not " + quote(name));
    roles.push_back(name == "in" ? Role::in : name == "out" ? Role::out : Role::skip);
  }
  if (std::ranges::count(roles, Role::out) == 0 || std::ranges::count(roles, Role::in) == 0)
    throw UserError("--columns needs at least one in and one out");
  return roles;
}

std::vector<Table> read_first_region(const Regions& regions, Lines page,
                                     const TableOptions& options) {
  for (const std::vector<Line>& region : regions) {
    auto tables =
        read_drafts(ranked_drafts(region, options.separator, parse_roles(options.columns)), region,
                    page, options);
    for (Table& table : tables) doubts_of_unread(regions[0], region).apply_to(table);
    if (!tables.empty()) return tables;
  }
  return {};
}

std::vector<Table> read_each_way(Lines region, Lines page) {
  constexpr std::size_t most_layouts = 4;
  std::vector<Table> tables;
  Drafts drafts = ranked_drafts(region, std::nullopt, {});
  for (Draft& draft : drafts | std::views::take(most_layouts)) {
    auto read = read_drafts({std::move(draft)}, region, page, {});
    if (!read.empty()) tables.push_back(std::move(read[0]));
  }
  return tables;
}

}  // namespace golfjudge::pasted

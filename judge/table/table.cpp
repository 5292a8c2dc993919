// Drafts every layout that a block allows, and keeps the one that accounts for most of it.

#include "judge/table/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/table/context.hpp"
#include "judge/table/freedoms.hpp"
#include "judge/table/markdown.hpp"
#include "judge/table/mixed_tables.hpp"
#include "judge/table/ranking.hpp"
#include "judge/table/typed_table.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace pasted {
namespace {

constexpr std::string_view layout_names =
    "labels names lists side-by-side truthy headings first-line last-line lines paragraphs "
    "sequence sentences legend rules run-together grid asserts counted";

void check_value_limits(std::string_view text, int line) {
  if (text.size() > largest_table_value)
    throw InputError(line, 0, "a value is over " + count_of(largest_table_value, "byte"));
  if (text.size() > deepest_value && Outline(text).depth > deepest_value)
    throw InputError(line, 0,
                     fmt::format("brackets nest over {} deep", with_commas(deepest_value)));
}

void check_block_limits(std::string_view text) {
  if (text.size() > largest_table)
    throw UserError("the tests are over " + count_of(largest_table, "byte"));
  if (std::ranges::count(text, '\n') > most_table_lines)
    throw UserError("the tests are over " + count_of(most_table_lines, "line"));
}

Roles parse_roles(const std::optional<std::string>& columns) {
  if (!columns) return {};
  Roles roles;
  for (const std::string_view name : split_outside(*columns, ",")) {
    if (!is_listed(name, "in out skip"))
      throw UserError("--columns takes in, out and skip, not " + quote(name));
    roles.push_back(name == "in" ? Role::in : name == "out" ? Role::out : Role::skip);
  }
  if (std::ranges::count(roles, Role::out) == 0 || std::ranges::count(roles, Role::in) == 0)
    throw UserError("--columns needs at least one in and one out");
  return roles;
}

Drafts all_drafts(Lines region, const TableOptions& options, const Roles& roles) {
  Drafts drafts;
  const bool names_layout = options.separator && is_listed(*options.separator, layout_names);
  if (!names_layout) draft_separated(region, options.separator, roles, drafts);
  // Only the columns of a row can be left out or put in another order.
  const bool is_plain_order =
      roles.empty() ||
      (roles.back() == Role::out && std::ranges::count(roles, Role::in) + 1 == std::ssize(roles));
  if (!is_plain_order)
    std::erase_if(drafts, [&](const Draft& draft) { return !draft.has_asked_columns; });
  if (is_plain_order && (names_layout || !options.separator)) {
    draft_labelled(region, drafts);
    draft_verdict_lists(region, drafts);
    draft_named(region, drafts);
    draft_side_by_side(region, drafts);
    draft_headed(region, drafts);
    draft_under_legend(region, drafts);
    draft_stacked(region, drafts);
    draft_ruled(region, drafts);
    draft_counted(region, drafts);
    draft_grid(region, drafts);
    draft_assertions(region, drafts);
    draft_sequence(region, drafts);
  }
  std::erase_if(drafts, [&](const Draft& draft) {
    return draft.rows.empty() || (names_layout && draft.separator != *options.separator);
  });
  return drafts;
}

bool have_same_cases(const Table& one, const Table& other) {
  return std::ranges::equal(one.cases, other.cases, [](const TableCase& a, const TableCase& b) {
    return a.input == b.input && a.output == b.output;
  });
}

// Layouts that cut the same lines in two ways, with nothing in the text to tell them apart.
bool are_rivals(const Draft& best, const Draft& other) {
  const auto both_among = [&](std::string_view names) {
    return is_listed(best.separator, names) && is_listed(other.separator, names);
  };
  return best.trust == other.trust &&
         (both_among("first-line last-line") || both_among("labels lists"));
}

std::vector<Table> read_region(Lines region, Lines page, const TableOptions& options,
                               const Roles& roles) {
  Drafts drafts = all_drafts(region, options, roles);
  rank_drafts(drafts, region, options.separator.has_value());
  if (!drafts.empty()) {
    if (!options.separator) add_labelled_cases(drafts[0], drafts);
    add_first_terms(drafts[0], region);
    if (roles.empty()) add_group_inputs(drafts[0], region);
    keep_first_indexing(drafts[0], region);
    remove_footnote_marks(drafts[0], region);
    drafts[0].lists_choices = is_said_to_list_choices(drafts[0], region);
  }
  std::vector<Table> tables;
  const Draft* best = nullptr;
  bool has_met_guess = false;
  for (const Draft& draft : drafts) {
    if (best != nullptr && !are_rivals(*best, draft)) continue;
    // What a guess has beaten is a guess too.
    const bool is_titled_table =
        !draft.header.empty() && is_listed(draft.separator, "tab spaces bars |");
    const bool is_plain_sequence = draft.is_sequence && draft.doubts.warnings().empty();
    if (has_met_guess && draft.trust < 0.9 && !is_plain_sequence && !is_titled_table) continue;
    for (const Row& row : draft.rows) {
      for (const std::string& input : row.inputs) check_value_limits(input, row.line);
      check_value_limits(row.output, row.line);
    }
    auto typed = typed_tables(draft, roles, region, page);
    // If the likeliest layout has no answer to check, a less likely one would only misread it.
    if (typed.empty() && roles.empty() && best == nullptr) break;
    for (Table& table : typed) {
      // A weak layout that also raises several doubts is a guess.
      if (!options.separator && draft.trust < 0.6 && table.warnings.size() > 1) {
        has_met_guess = true;
        continue;
      }
      if (best == nullptr) best = &draft;
      const auto has_choices = [](const TableCase& one) { return !one.other_outputs.empty(); };
      if (draft.lists_choices && std::ranges::any_of(table.cases, has_choices))
        table.warnings.emplace_back("each part of an answer was taken for a right answer");
      std::ranges::move(context_warnings(draft, region), std::back_inserter(table.warnings));
      if (tables.empty() || !have_same_cases(tables[0], table)) tables.push_back(std::move(table));
    }
  }
  return tables;
}

// The examples may be read where the tests themselves could not be.
void doubt_unread_section(Lines likeliest, Lines read, Table& table) {
  std::vector<int> unread;
  for (const Line& line : likeliest) {
    const bool is_elsewhere = !std::ranges::binary_search(read, line.number, {}, &Line::number);
    if (is_elsewhere && line.is_data() && !is_caption(line.text) && !is_title(line.text))
      unread.push_back(line.number);
  }
  if (!unread.empty())
    table.warnings.push_back(line_list(unread) +
                             ": skipped, since no cases were found in that section");
}

std::vector<Table> read_first_region(const std::vector<std::vector<Line>>& regions, Lines page,
                                     const TableOptions& options, const Roles& roles) {
  for (const std::vector<Line>& region : regions) {
    auto tables = read_region(region, page, options, roles);
    if (tables.empty()) continue;
    const Freedoms freedoms = freedoms_named_in(page);
    for (Table& table : tables) {
      doubt_unread_section(regions[0], region, table);
      table.freedoms = freedoms;
      table.layout_is_unsure = table.warnings.size() > table.confined_warnings;
    }
    return tables;
  }
  return {};
}

// A named separator is trusted on more lines than a guessed one, so the options that a reading
// names could give other cases if the block were cut afresh.
std::optional<Table> reading_settled_by(std::string_view options,
                                        const std::vector<std::vector<Line>>& regions, Lines page) {
  try {
    for (Table& table : read_first_region(regions, page, {}, {})) {
      if (table.settled_by == options) return std::move(table);
    }
  } catch (const InputError&) {
    // The options may cut the block into values that are within the limits.
  }
  return std::nullopt;
}

[[noreturn]] void refuse(Lines region, const TableOptions& options) {
  constexpr int most_shown = 5;
  std::string message = options.separator || options.columns
                            ? "no test cases were found with that --separator or --columns"
                            : "no test cases were found. Write each as INPUT -> OUTPUT, or name "
                              "what stands between them with --separator";
  const bool has_data = std::ranges::any_of(region, &Line::is_data);
  int shown = 0;
  for (const Line& line : region) {
    if ((has_data ? line.is_data() : !line.is_blank()) && shown++ < most_shown)
      message += fmt::format("\n  line {}: {}", line.number, quote(trim(line.text)));
  }
  throw UserError(message);
}

}  // namespace
}  // namespace pasted

std::vector<Table> read_tables(std::string_view text, const TableOptions& options) {
  using namespace pasted;
  check_block_limits(text);
  if (options.separator && options.separator->empty()) throw UserError("--separator is empty");
  const Roles roles = parse_roles(options.columns);
  int number = 0;
  for (const std::string_view line : split_lines(text)) check_value_limits(line, ++number);
  const std::vector<Line> page = page_lines(text);
  if (!options.separator && !options.columns) {
    if (auto table = read_own_markdown(page)) return {std::move(*table)};
  }
  const auto regions = test_regions(page);
  if (options.separator && options.columns) {
    const std::string given = settling_options(*options.separator, *options.columns);
    if (auto table = reading_settled_by(given, regions, page)) return {std::move(*table)};
  }
  if (auto tables = read_first_region(regions, page, options, roles); !tables.empty())
    return tables;
  refuse(regions.empty() ? page : regions[0], options);
}

}  // namespace golfjudge

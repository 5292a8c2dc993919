// Drafts every layout that a block allows, and keeps the one that accounts for most of it.

#include "judge/table/table.hpp"

#include <fmt/format.h>

#include <ranges>

#include "judge/table/markdown.hpp"
#include "judge/table/question/sentences.hpp"
#include "judge/table/values/column.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace pasted {
namespace {

void check_value_limits(const Text& text, int line) {
  if (text.size() > largest_table_value)
    throw InputError(line, 0, "a value is over " + count_of(largest_table_value, "byte"));
  if (text.size() > deepest_value && text.outline().depth > deepest_value)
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
  for (const std::string_view name : split_outside(std::string_view(*columns), ",")) {
    if (!is_listed(name, "in out skip"))
      throw UserError("--columns takes in, out and skip, not " + quote(name));
    roles.push_back(name == "in" ? Role::in : name == "out" ? Role::out : Role::skip);
  }
  if (std::ranges::count(roles, Role::out) == 0 || std::ranges::count(roles, Role::in) == 0)
    throw UserError("--columns needs at least one in and one out");
  return roles;
}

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
void complete_best(Drafts& drafts, Lines region, const TableOptions& options) {
  Draft& best = drafts[0];
  if (!options.separator) add_labelled_cases(best, drafts);
  add_first_terms(best, region);
  if (!options.columns) add_group_inputs(best, region);
  keep_first_indexing(best, region);
  remove_footnote_marks(best, region);
  best.lists_choices = is_said_to_list_choices(best, region);
}

// By a heading, by its own labels, or by the words just above it. A bare block needs nothing.
bool is_announced(const Draft& draft, Lines page) {
  constexpr int lines_looked_at = 2;
  const auto is_around = [&](const Line& line) { return line.is_prose && !draft.surrounds(line); };
  if (count_if(page, is_around) < 3 || draft.has_both_labels() || draft.signals.is_titled ||
      is_listed(draft.option(), "truthy asserts"))
    return true;
  int lines_above = 0;
  for (const Line& line : page.first(draft.first_line() - 1) | std::views::reverse) {
    if (line.is_blank() || line.is_rule) continue;
    const Topic topic = topic_headed_by(line.text);
    if (topic != Topic::none) return topic != Topic::other;
    if (lines_above++ < lines_looked_at &&
        (mentions(line.text, "test tests testcases examples sample samples") ||
         (draft.is(Layout::sequence) && mentions(line.text, "first begins starts"))))
      return true;
  }
  return false;
}

std::vector<Table> read_region(Lines region, Lines page, const TableOptions& options) {
  const Roles roles = parse_roles(options.columns);
  Drafts drafts = ranked_drafts(region, options.separator, roles);
  if (!drafts.empty()) complete_best(drafts, region, options);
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
      table.is_unannounced = !is_announced(draft, page);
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

std::vector<Table> read_first_region(const std::vector<std::vector<Line>>& regions, Lines page,
                                     const TableOptions& options) {
  for (const std::vector<Line>& region : regions) {
    auto tables = read_region(region, page, options);
    for (Table& table : tables) doubts_of_unread(regions[0], region).apply_to(table, {});
    if (!tables.empty()) return tables;
  }
  return {};
}

// A named separator is trusted on more lines than a guessed one, so the options that a reading
// names could give other cases if the block were cut afresh.
std::optional<Table> reading_settled_by(std::string_view options,
                                        const std::vector<std::vector<Line>>& regions, Lines page) {
  try {
    for (Table& table : read_first_region(regions, page, {})) {
      if (table.settled_by == options) return std::move(table);
    }
  } catch (const InputError&) {
    // The options may cut the block into values that are within the limits.
  }
  return std::nullopt;
}

// Such as -1 among numbers that are not negative.
void doubt_marks_of_failure(Table& table, const QuotedSentence& leave) {
  const auto is_mark = [](const TableCase& one) {
    return is_listed(lowercase(one.output_text), "-1 none null nil false falsy falsey error");
  };
  const auto is_like_a_mark = [&](const TableCase& one) {
    return !is_mark(one) && (one.output_text.starts_with('-') || truth_word(one.output_text));
  };
  if (any_of(table.cases, is_like_a_mark)) return;
  Doubts doubts;
  for (const TableCase& one : table.cases) {
    if (is_mark(one))
      doubts.of_case(fmt::format("line {} may allow another answer here", leave.line), one.line);
  }
  doubts.apply_to(table, {});
}

std::vector<Table> with_freedoms(std::vector<Table> tables, const Freedoms& freedoms) {
  for (Table& table : tables) {
    table.freedoms = freedoms;
    if (freedoms.open_failure) doubt_marks_of_failure(table, *freedoms.open_failure);
    if (!freedoms.denies_input || table.is_sequence) continue;
    table.layout_is_unsure = true;
    table.warnings.emplace_back(
        "the question says that there is no input, so these lines may be a part of the output, "
        "which --output FILE gives");
  }
  return tables;
}

// A question that only happens not to mention its input has its cases under a heading.
bool has_heading_of_cases(Lines page) {
  return any_of(page, [](const Line& line) {
    return topic_headed_by(line.text) == Topic::tests ||
           topic_headed_by(line.text) == Topic::examples;
  });
}

[[noreturn]] void refuse(Lines region, const TableOptions& options) {
  constexpr int most_shown = 5;
  std::string message = options.separator || options.columns
                            ? "no test cases were found with that --separator or --columns"
                            : "no test cases were found. Write each as INPUT -> OUTPUT, or name "
                              "what stands between them with --separator";
  if (any_of(region, &Line::is_prose)) {
    message +=
        ". If there is no input, give --output FILE (with --endless, if it goes on), --quine or "
        "--checker X. If there is, give --input SPEC, with --checker X or --against an entry that "
        "is right";
  }
  const bool has_data = any_of(region, &Line::is_data);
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
  parse_roles(options.columns);  // so that a bad option is named even if the text is empty
  const std::vector<Line> page = page_lines(text);
  for (const Line& line : page) check_value_limits(line.text, line.number);
  if (!options.separator && !options.columns) {
    if (auto table = read_own_markdown(page)) return {std::move(*table)};
  }
  const Freedoms freedoms = freedoms_named_in(page);
  auto asked =
      options.separator || options.columns ? std::nullopt : table_of_asked_output(page, freedoms);
  if (asked && (freedoms.denies_input || (freedoms.lacks_input && !has_heading_of_cases(page))))
    return {std::move(*asked)};
  const auto regions = test_regions(page);
  if (options.separator && options.columns) {
    const std::string given = settling_options(*options.separator, *options.columns);
    if (auto table = reading_settled_by(given, regions, page))
      return with_freedoms({std::move(*table)}, freedoms);
  }
  auto tables = read_first_region(regions, page, options);
  // A picture is easily taken for columns.
  const bool is_a_wild_guess = !tables.empty() && tables[0].is_unannounced &&
                               tables[0].layout_is_unsure && !tables[0].is_sequence;
  if (!asked && !options.separator && !options.columns && (tables.empty() || is_a_wild_guess)) {
    if (auto shown = table_of_shown_block(page, freedoms)) return {std::move(*shown)};
  }
  if (!tables.empty()) return with_freedoms(std::move(tables), freedoms);
  if (asked) return {std::move(*asked)};
  refuse(regions.empty() ? page : regions[0], options);
}

Table table_of_output(std::string output, std::string about) {
  output.resize(trim_end(output).size());
  return {.cases = {{.line = 1, .output = Value::of(output), .output_text = output}},
          .about = std::move(about),
          .settled_by = "--output FILE"};
}

Freedoms read_freedoms(std::string_view text) {
  return pasted::freedoms_named_in(pasted::page_lines(text.substr(0, largest_table_value)));
}

}  // namespace golfjudge

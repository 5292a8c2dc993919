// Cases with a mark between the input and the answer: arrows, signs and columns.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::string_view holds_further_column = "the answers may hold a further column";

void add_row_by_roles(const CutRow& row, const Roles& roles, Draft& draft) {
  const Separator& separator = draft.signals.separator;
  const Texts& cells = row.cells;
  if (is_tall(cells[0]) && holds_letter(cells[0]) && !is_notation(cells[0]))
    draft.doubts.add("several lines were taken for one input", row.line());
  if (cells.size() > roles.size() && separator.trust < fair_trust) return;
  // A chain of arrows has as many steps as its case needs.
  if (separator.is_arrow() && cells.size() < roles.size() && roles[0] == Role::in &&
      roles.back() == Role::out && std::ranges::count(roles, Role::skip) + 2 == std::ssize(roles)) {
    draft.add(row.lines, {cells.front()}, cells.back());
    return;
  }
  Texts inputs;
  Texts answers;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    if (roles[at] == Role::skip) continue;
    if (at >= cells.size()) return;
    (roles[at] == Role::in ? inputs : answers).push_back(cells[at]);
  }
  if (separator.is_sign() && names_output(separator.name) && !is_letter(separator.name.back()))
    inputs[0] = trim_marks(inputs[0], ".,;");
  Text answer =
      answers.size() == 1 ? answers[0] : Text('[' + std::string(joined(answers, ", ")) + ']');
  if (cells.size() > roles.size() && roles.back() != Role::skip) {
    if (roles.size() == 2 && roles[1] == Role::out) answer = row.from_second_cell;
    if (!is_note_cell(cells[roles.size()])) {
      if (separator.is_arrow() && roles.back() == Role::out) answer = cells.back();
      draft.doubts.of_case("has more cells than the other rows", row.line());
    }
  }
  // A gap inside an input moves its answer into the column that is left out.
  if (cells.size() > roles.size() && roles.back() == Role::skip && separator.is_spaces() &&
      is_value(cells[roles.size() - 1]))
    draft.doubts.of_case("has more cells than the other rows", row.line());
  Row& added = draft.add(row.lines, std::move(inputs), std::move(answer));
  const auto last_input =
      std::ranges::find(roles.rbegin(), roles.rend(), Role::in).base() - roles.begin();
  if (roles.back() == Role::skip)
    added.uncut_output = joined({cells.begin() + last_input, cells.end()}, " ");
}

void doubt_spaced_columns(Lines lines, Draft& draft) {
  for (const Row& row : draft.rows) {
    if (row.output.empty())
      draft.doubts.of_case("taken for a case whose answer is empty", row.line);
  }
  const auto is_open = [](const Row& row) { return row.output.ends_with(','); };
  if (draft.rows.size() > 1 && count_if(draft.rows, is_open) + 1 == std::ssize(draft.rows))
    draft.doubts.add("the answers may be one list that goes on from line to line");
  if (!draft.header.empty()) return;
  const auto has_space = [](const Row& row) { return split_at_gaps(row.output, 1).size() > 1; };
  if (all_of(draft.rows, has_space)) draft.doubts.add(holds_further_column);
  const auto paragraphs = paragraphs_of(lines);
  const auto is_group = [](Lines paragraph) {
    return paragraph.size() > 1 && paragraph[1].is_data();
  };
  // No grid of two columns is this tall.
  const auto is_list = [](Lines paragraph) { return paragraph.size() > 6; };
  const bool are_pairs =
      draft.roles.empty() && none_of(draft.rows, has_space) && any_of(paragraphs, is_list);
  if (!are_pairs && count_if(paragraphs, is_group) > 2)
    draft.doubts.add("each line was taken for a case, though blank lines group them");
}

// `9, -7` may be two inputs whose answer is not given. A table of answers mostly counts upwards.
void doubt_bare_pairs(Draft& draft) {
  const auto is_pair = [](const Row& row) {
    return row.inputs.size() == 1 && row.output.shape() == row.input().shape() &&
           row.output.shape() != Shape::bracketed;
  };
  const auto input_of = [](const Row& row) { return leading_number(row.input()); };
  const bool rises = draft.rows.size() > 3 && std::ranges::is_sorted(draft.rows, {}, input_of) &&
                     input_of(draft.rows[0]) < input_of(draft.rows.back());
  if (!rises && all_of(draft.rows, is_pair))
    draft.doubts.add("nothing says that the second of each pair is an answer, and not an input");
}

// Some marks are so common in values that they part columns only with more to show for it.
bool is_chance(const CutTable& table, bool are_roles_asked) {
  constexpr std::size_t most_unnamed_columns = 7;
  const Separator& separator = table.separator;
  const auto is_under_header = [&](const CutRow& row) {
    return row.cells.size() == table.header.size();
  };
  const auto has_verdict = [](const CutRow& row) { return truth_word(row.cells[1]).has_value(); };
  if (separator.trust == 1) return false;
  if (separator.name == "bars") return !all_of(table.rows, is_under_header);
  if (separator.name == "//") return !all_of(table.rows, has_verdict);
  // So many columns with no names are a grid or a list.
  return separator.trust < fair_trust && table.header.empty() && !are_roles_asked &&
         table.width() > most_unnamed_columns &&
         table.rows[0].cells.back().shape() != Shape::keyword;
}

// Whether the spaces only pad another mark.
bool are_spaces_padding(const Draft& draft, const Texts& header) {
  const bool may_draw_bars = !draft.header.empty() && !holds(joined(header, ""), "|");
  return share(draft.rows, [&](const Row& row) {
           if (row.output.starts_with('|')) return !may_draw_bars || row.output.starts_with("| ");
           return row.inputs.back().ends_with(':') || row.inputs.back() == ";" ||
                  (!may_draw_bars && row.inputs.size() > 2 && row.inputs[1] == "|") ||
                  starts_with_any(row.output, {"# ", "// ", "/ "});
         }) > 0.5;
}

void note_signals(const CutTable& table, Draft& draft) {
  const auto is_tight = [&](const CutRow& row) {
    return row.cells[0].data() + row.cells[0].size() + table.separator.name.size() ==
           row.cells[1].data();
  };
  const auto is_time = [](const CutRow& row) {
    const Text& hours = row.cells[0];
    return !hours.empty() && is_digit(hours.back()) && !to_integer(hours) &&
           count_if(row.cells[1].substr(0, 2), is_digit) == 2;
  };
  const auto calls_test = [](const CutRow& row) {
    return mentions(before(row.lines[0].text, "("), "test check assert");
  };
  const auto ends_in_value = [](const CutRow& row) { return is_notation(row.cells.back()); };
  const std::string_view name = table.separator.name;
  Signals& signals = draft.signals;
  signals.is_mark_tight =
      table.separator.is_sign() && table.separator.trust < 1 && share(table.rows, is_tight) > 0.5;
  signals.are_times = name == ":" && share(table.rows, is_time) > 0.5;
  signals.are_test_calls = name == "tuples" && all_of(table.rows, calls_test);
  signals.is_regular = name == "space" && draft.rows.size() == table.rows.size() &&
                       count_if(table.rows, ends_in_value) > 6;
  signals.is_titled = table.is_titled;
}

std::optional<Draft> draft_with(Lines lines, const Separator& separator, const Roles& asked) {
  CutTable table = cut_table(lines, separator);
  const bool is_guessed = separator.trust < 1;
  // With no names over them, lists are values or the rows of a matrix.
  if (separator.name == "tuples" && is_guessed && table.header.empty())
    std::erase_if(table.rows,
                  [](const CutRow& row) { return trim(row.lines[0].text).starts_with('['); });
  if (separator.is_columns() && !table.rows.empty()) {
    remove_quoting(table);
    if (asked.size() != table.width()) remove_empty_columns(table);
  }
  if (table.rows.empty() || is_chance(table, !asked.empty())) return std::nullopt;
  const bool header_fits = has_fitting_header(table);
  if (!header_fits && table.header.size() > table.width())
    table.doubts.add("the header has more columns than the rows");
  Draft draft(Layout::separated);
  draft.signals.separator = separator;
  Roles roles = fitted_roles(asked, table.rows);
  draft.has_asked_columns = !roles.empty();
  const bool was_titled = table.is_titled;
  if (roles.empty()) roles = guess_roles(table);
  draft.signals.has_header = header_fits || table.is_titled != was_titled;
  draft.doubts = std::move(table.doubts);
  draft.heading_lines = std::move(table.heading_lines);
  for (const Line& line : separator.is_bar() ? lines : Lines()) {
    if (line.is_frame) draft.pass_over(just(line));
  }
  draft.rows.reserve(table.rows.size());
  for (const CutRow& row : table.rows) add_row_by_roles(row, roles, draft);
  for (std::size_t at = 0; header_fits && at < std::min(roles.size(), table.header.size()); ++at) {
    if (roles[at] == Role::in) draft.header.push_back(table.header[at]);
  }
  if (roles.size() > 2 || draft.has_asked_columns || roles[0] == Role::out) draft.roles = roles;
  if (draft.rows.empty() ||
      (separator.is_spaces() && is_guessed && are_spaces_padding(draft, table.header)))
    return std::nullopt;
  note_signals(table, draft);
  const auto has_gap = [](const Row& row) {
    const Parts parts = split_at_gaps(row.output, 3);
    return row.line == row.last_line && parts.size() > 1 && is_notation(parts[1]);
  };
  if (separator.is_spaces()) {
    doubt_spaced_columns(lines, draft);
  } else if (all_of(draft.rows, has_gap)) {
    draft.doubts.add(holds_further_column);
  }
  if (is_listed(separator.name, ", ; space") && is_guessed && draft.heading_lines.empty())
    doubt_bare_pairs(draft);
  if (separator.name == "tuples" && table.header.empty())
    draft.doubts.add("the last item of each row was taken for its answer");
  return draft;
}

}  // namespace

void draft_separated(Lines lines, std::span<const Separator> separators, const Roles& roles,
                     Drafts& drafts) {
  std::string all;
  for (const Line& line : lines) all.append(line.text) += '\n';
  int arrow_kinds = 0;
  for (const Separator& separator : separators) {
    const std::string_view name = separator.name;
    const bool is_there = name == "arrow"    ? separator.trust == 1 || arrow_kinds > 1
                          : name == "tuples" ? holds_one_of(all, "[(")
                          : name == "spaces" ? holds_any(all, {"  ", "\t"})
                          : name == "space"  ? holds_one_of(all, " \t")
                                             : holds(all, name == "tab"    ? "\t"
                                                          : name == "bars" ? "|"
                                                                           : name);
    if (!is_there) continue;
    arrow_kinds += separator.is_arrow();
    if (auto draft = draft_with(lines, separator, roles)) drafts.push_back(std::move(*draft));
  }
}

}  // namespace golfjudge::pasted

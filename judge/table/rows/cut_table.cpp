// Leaves out the rows that hold the separator and yet are no cases.

#include <map>

#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

bool opens_with_value(const CutRow& row) { return starts_with_notation(row.cells[0]); }
bool answers_with_value(const CutRow& row) { return starts_with_notation(row.cells[1]); }

// A sentence that happens to hold the separator is no case, unless the cases are sentences too.
void drop_sentences(CutTable& table) {
  if (none_of(table.rows, &CutRow::is_prose)) return;
  const auto plain_that = [&](auto test) {
    return count_if(table.rows, [&](const CutRow& row) { return !row.is_prose && test(row); });
  };
  const auto plain = std::ranges::count(table.rows, false, &CutRow::is_prose);
  const bool are_inputs_values = plain_that(opens_with_value) * 10 > plain * 7;
  const bool are_answers_values = plain_that(answers_with_value) * 10 > plain * 7;
  const bool are_inputs_terse =
      share(table.rows, &CutRow::is_prose) <= 0.25 &&
      plain_that([](const CutRow& row) { return word_count(row.cells[0]) > 1; }) == 0;
  const double trust = table.separator.trust;
  std::erase_if(table.rows, [&](const CutRow& row) {
    if (!row.is_prose || is_titled_header(row)) return false;
    const Text& input = row.cells[0];
    if (starts_with_any(input, {"//", "# "}) ||
        (!opens_with_value(row) && mentions(input, "format formatted")))
      return true;
    const bool is_value_in = is_notation(without_backticks(input)) ||
                             (opens_with_value(row) && is_letter(input[0]) && input.ends_with(')'));
    const bool is_value_out = answers_with_value(row);
    const bool fits = (is_value_in || !are_inputs_values) && (is_value_out || !are_answers_values);
    const bool opens_as_case = is_value_out && opens_with_value(row) && !holds(input, " ");
    const bool is_set_out =
        is_value_in || is_notation(row.cells[1]) ||
        (table.separator.name == "spaces" && holds(trim(row.lines[0].text), "   "));
    const bool is_clear =
        trust > 0.8 || (trust > 0.7 && opens_as_case) || (trust > 0.6 && plain > 0 && is_set_out);
    const bool is_out_of_place =
        are_inputs_terse && reads_as_sentence(input) && word_count(input.outside()) > 8;
    if (fits && is_clear && !is_out_of_place) return false;
    if (trust > 0.8 && (is_value_in || is_value_out))
      table.doubts.left_out("skipped as prose, but may be a case", row.line());
    return true;
  });
}

// A row with `or` for its input gives another answer to the row above.
void join_other_answers(CutRows& rows) {
  const auto adds_to = [](const CutRow& above, const CutRow& row) {
    const bool is_or =
        row.cells[0] == "or" && is_space(row.lines[0].text[0]) && row.cells.size() == 2;
    // One input can be empty, but hardly several, and among numbers.
    const bool has_no_inputs =
        row.cells.size() > 2 && find_if_not(row.cells, &Text::empty) == row.cells.end() - 1;
    return (is_or || has_no_inputs) && above.cells.size() == row.cells.size() &&
           row.lines.begin() == above.lines.end() && !holds_letter(above.cells[0]);
  };
  for (auto above = rows.begin(), row = above; above != rows.end(); above = row) {
    std::string others;
    for (++row; row != rows.end() && adds_to(*above, *row); ++row) {
      others.append(" or ") += row->cells.back();
      above->lines = spanning(above->lines, std::exchange(row->lines, {}));
    }
    if (others.empty()) continue;
    above->cells.back() = std::string(above->cells.back()) + others;
    above->from_second_cell = std::string(above->from_second_cell) + others;
  }
  std::erase_if(rows, [](const CutRow& row) { return row.lines.empty(); });
}

// An arrow that opens a line under a case leads on to a step. Only one input can be empty.
void drop_steps(CutTable& table) {
  const auto is_step = [](const CutRow& row) { return row.cells[0].empty(); };
  const auto steps = count_if(table.rows, is_step);
  if (steps < 3 || is_step(table.rows[0]) || std::ssize(table.rows) - steps < 2) return;
  for (const CutRow& row : table.rows) {
    if (!is_step(row)) continue;
    table.doubts.under("has no input, and was taken for a step", row.line());
    table.heading_lines.push_back(row.line());
  }
  std::erase_if(table.rows, is_step);
}

// A run of values ends at the prose under it, if no later row starts with a value.
void drop_rows_past_run(CutRows& rows) {
  const auto end = find_if_not(rows, opens_with_value);
  if (end - rows.begin() < 3 || end == rows.end() || any_of(end, rows.end(), opens_with_value))
    return;
  const Line* last = end[-1].lines.data();
  if (last < end->lines.data() && any_of(last + 1, end->lines.data(), &Line::is_prose))
    rows.erase(end, rows.end());
}

// Rows of words before or after a table of values, such as `OEIS  A005374`.
void drop_strays(CutRows& rows, bool is_arrow) {
  const auto has_odd_input = [](const CutRow& row) {
    return row.cells[0].shape() != Shape::empty && !opens_with_value(row);
  };
  if (!has_odd_input(rows.front()) && !has_odd_input(rows.back())) return;
  const bool has_values_in = has_mostly_values(rows, 0);
  const bool has_values_out = has_mostly_values(rows, 1);
  const auto is_odd = [&](const CutRow& row) {
    const bool is_odd_out = has_values_out && !answers_with_value(row);
    return has_odd_input(row) &&
           (is_arrow ? has_values_in && is_odd_out : has_values_in || is_odd_out);
  };
  const auto is_apart_from_next = [&](std::size_t at) {
    const CutRow& next = rows[at + 1];
    return next.line() > rows[at].lines.back().number + 1 ||
           (!is_arrow && !answers_with_value(next) &&
            (holds_letter(next.lines[0].text) || next.cells[0] == "..."));
  };
  std::size_t end = rows.size();
  for (std::size_t at = rows.size() - 1; at > 1 && is_odd(rows[at]); --at) {
    if (is_apart_from_next(at - 1)) end = at;
  }
  rows.resize(end);
  std::size_t first = 0;
  for (std::size_t at = 0; at + 2 < rows.size() && is_odd(rows[at]); ++at) {
    if (is_apart_from_next(at)) first = at + 1;
  }
  rows.erase(rows.begin(), rows.begin() + first);
}

}  // namespace

std::size_t CutTable::width() const {
  std::map<std::size_t, int> counts;
  for (const CutRow& row : rows) ++counts[row.cells.size()];
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
      ->first;
}

bool starts_with_notation(const Text& cell) {
  if (is_notation(cell)) return true;
  const Text first = first_item(cell.part(without_backticks(cell)));
  const std::string_view call = first.substr(leading_letters(first).size());
  return is_notation(first) || (call.starts_with('(') && !holds_letter(call) && is_notation(call));
}

bool has_mostly_values(std::span<const CutRow> rows, std::size_t column) {
  return share(rows, [&](const CutRow& row) {
           return column < row.cells.size() && starts_with_notation(row.cells[column]);
         }) >= 0.75;
}

CutTable cut_table(Lines lines, const Separator& separator) {
  CutTable table{lines, separator, cut_rows(lines, separator)};
  CutRows& rows = table.rows;
  std::erase_if(rows, [&](const CutRow& row) {
    const bool is_empty = separator.is_columns() && row.cells[0].empty() &&
                          trim_marks(row.from_second_cell, "|,;").empty();
    return is_empty ||
           (row.lines[0].is_caption && (separator.is_sign() || separator.name == "space"));
  });
  drop_sentences(table);
  if (!rows.empty() && separator.name == "spaces") add_tight_rows(table);
  join_other_answers(rows);
  take_header(table);
  if (rows.size() < 3) return table;
  drop_steps(table);
  if (separator.trust < 0.8) drop_rows_past_run(rows);
  drop_strays(rows, separator.is_arrow());
  if (share(rows, &CutRow::is_prose) > 0.25) return table;
  for (const CutRow* row : {&rows.front(), &rows.back()}) {
    if (row->is_prose && reads_as_sentence(row->cells[0]) && !opens_with_value(*row))
      table.doubts.of_case("taken for a case, but reads like prose", row->line());
  }
  return table;
}

}  // namespace golfjudge::pasted

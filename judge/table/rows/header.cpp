#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

bool is_header_word(const Text& cell) {
  return holds_letter(cell) && !stands_for_empty(cell) && !is_number(cell) &&
         cell.shape() != Shape::keyword;
}

bool names_column(std::string_view cell) {
  return word_count(cell) <= 2 &&
         mentions(cell,
                  "string text plaintext ciphertext before after word name value number original "
                  "encoded decoded expression evaluation validity sentence program");
}

const Text& first_cell(const CutRow& row) { return row.cells[0]; }

bool looks_like_one_of(const CutRow& first, std::span<const CutRow> rest) {
  const Text& input = first.cells[0];
  const auto has_same_answer = [&](const CutRow& row) {
    return row.cells.back() == first.cells.back() && holds_digit(row.cells[0]);
  };
  // `f(0)` is a case, where `f(n)` would be a name.
  const bool is_call = !holds(first.cells[1], "(") && is_letter(initial(input)) &&
                       holds(input, "(") && starts_with_notation(input);
  const bool names_values = !assignments_in(input, '=').names.empty() && is_digit(input.back()) &&
                            holds_digit(first.cells[1]);
  return names_values || (holds_digit(input) && (is_call || any_of(rest, has_same_answer))) ||
         (first.cells.back().ends_with('.') && word_count(input) > 4) ||
         (!is_header_word(input) && !input.empty() && input != "#");
}

// A first row of names over columns of values.
bool is_header_over(const CutRow& first, std::span<const CutRow> rest) {
  constexpr std::size_t longest_name = 200;
  constexpr std::size_t most_columns_tried = 8;
  if (first.lines.size() > 1 || rest.empty() || looks_like_one_of(first, rest)) return false;
  const Text& input = first.cells[0];
  if (names_input(input) || names_output(first.from_second_cell)) {
    const auto names = plain_words(input.substr(0, longest_name));
    const auto is_alike = [&](const CutRow& row) {
      return names_output(row.from_second_cell) &&
             (holds_digit(row.cells[0]) ||
              (!names_input(row.cells[0]) && plain_words(row.cells[0]) != names));
    };
    return is_header_word(first.from_second_cell) && share(rest, is_alike) <= 0.2;
  }
  if (!is_header_word(first.cells[1])) return false;
  const auto has_digits = [](const CutRow& row) {
    return holds_digit(row.cells[0]) && holds_digit(row.cells[1]);
  };
  const bool is_tuple_of_names =
      input.shape() == Shape::bracketed && !holds_one_of(input, "0123456789\"'");
  if (rest.size() > 2 &&
      ((is_tuple_of_names && all_of(rest, is_figures, first_cell)) ||
       (!holds_one_of(first.lines[0].text, "0123456789\"") && all_of(rest, has_digits))))
    return true;
  if (starts_with_notation(first.cells[1])) return false;
  const Line* under = first.lines.data() + 1;
  const bool is_set_apart = rest.size() > 3 && under->is_blank() && all_of(first.cells, is_title) &&
                            rest[2].line() == rest[0].line() + 2;
  if ((under < rest[0].lines.data() && under->is_rule) || is_set_apart ||
      all_of(first.cells, names_column))
    return true;
  for (std::size_t column = 0; column < std::min(first.cells.size(), most_columns_tried);
       ++column) {
    if (!starts_with_notation(first.cells[column]) && has_mostly_values(rest, column)) return true;
  }
  return false;
}

// Cut at its space, `Expected output` would name two columns. Alone, it leaves the inputs unnamed.
void join_two_word_names(CutRow& row) {
  Texts& cells = row.cells;
  if (holds_digit(row.lines[0].text)) return;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (!spells(cells[at - 1], "expected desired required correct sample example test your") ||
        !(names_input(cells[at]) || names_output(cells[at]) || mentions(cells[at], "answers")))
      continue;
    cells[at - 1] = std::string(cells[at - 1]) + ' ' + std::string(cells[at]);
    cells.erase(cells.begin() + at);
  }
  if (cells.size() == 1) cells.insert(cells.begin(), Text());
  row.from_second_cell = joined({cells.begin() + 1, cells.end()}, " ");
}

// A title, or a row that groups the columns, may stand over the header.
void drop_rows_over_header(CutTable& table) {
  CutRows& rows = table.rows;
  for (std::size_t at = 1; at <= 2 && at + 1 < rows.size(); ++at) {
    if (starts_with_notation(rows[at - 1].cells[0]) || names_output(rows[at - 1].from_second_cell))
      return;
    const auto rest = std::span(rows).subspan(at + 1);
    // A spreadsheet pads a title with empty cells.
    const bool is_under_title = holds_letter(rows[at - 1].cells[0]) &&
                                all_of(std::span(rows[at - 1].cells).subspan(1), &Text::empty);
    if ((is_under_title || any_of(rows[at].cells, names_output)) && has_mostly_values(rest, 1) &&
        is_header_over(rows[at], rest)) {
      if (is_under_title) table.heading_lines.push_back(rows[at - 1].line());
      rows.erase(rows.begin(), rows.begin() + at);
      return;
    }
  }
}

bool is_plainly_names(const CutRow& first, std::span<const CutRow> rest) {
  const bool is_over_figures =
      !holds_digit(first.cells[0]) && rest.size() > 3 && all_of(rest, holds_digit, first_cell);
  return is_over_figures || all_of(first.cells, names_column) || names_input(first.cells[0]) ||
         names_output(first.from_second_cell) ||
         has_mostly_values(rest, find_if_not(first.cells, &Text::empty) - first.cells.begin());
}

}  // namespace

bool is_titled_header(const CutRow& row) {
  const auto is_short_title = [](std::string_view cell) {
    return names_output(cell) && word_count(cell) <= 3 && !holds_digit(cell) &&
           !stands_for_empty(cell);
  };
  if (!holds_letter(row.from_second_cell) ||
      none_of(row.cells.begin() + 1, row.cells.end(), is_short_title))
    return false;
  const Text& input = row.cells[0];
  const bool names_variables = is_among(initial(input), "[(") && holds(input, ",") &&
                               !holds_one_of(input, "0123456789\"") &&
                               spells(row.cells.back(), "output result");
  return names_variables || any_of(row.cells, names_input);
}

void take_header(CutTable& table) {
  CutRows& rows = table.rows;
  if (rows.empty()) return;
  if (table.separator.name == "space") join_two_word_names(rows[0]);
  const std::size_t width = rows[rows.size() / 2].cells.size();
  const auto take_each = [&](auto is_header) {
    std::erase_if(rows, [&](const CutRow& row) {
      if (!is_header(row)) return false;
      table.heading_lines.push_back(row.line());
      // A sentence on the format, or a header with another separator, names no columns.
      const auto is_mark = [](const Text& cell) { return is_listed(cell, "-> => --> → / | : ="); };
      const bool is_foreign =
          row.is_prose || row.cells[0].ends_with("ormat") || any_of(row.cells, is_mark);
      if (table.header.empty() && (!is_foreign || row.cells.size() == width))
        table.header = row.cells;
      return true;
    });
  };
  table.is_titled = is_titled_header(rows[0]) && !rows[0].is_prose;
  take_each(is_titled_header);
  drop_rows_over_header(table);
  if (rows.empty()) return;
  const auto rest = std::span(rows).subspan(1);
  if (!table.header.empty() || !has_quoted_header(table)) {
    if (!is_header_over(rows[0], rest)) return;
    if (!is_plainly_names(rows[0], rest))
      table.doubts.left_out("taken for a header", rows[0].line());
  }
  take_each([names = rows[0].cells](const CutRow& row) { return row.cells == names; });
}

}  // namespace golfjudge::pasted

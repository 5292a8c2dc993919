#include "judge/table/row_filters.hpp"

#include <algorithm>
#include <functional>

#include "judge/table/cell.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::size_t longest_header = 200;

bool starts_with_notation(std::string_view cell) {
  const Parts items = split_items(without_backticks(cell));
  if (items.empty()) return false;
  // `f(3)` stands for its arguments.
  const std::string_view call(std::ranges::find_if_not(items[0], is_letter), items[0].end());
  return is_notation(items[0]) ||
         (call.starts_with('(') && !holds_letter(call) && is_notation(call));
}

bool mostly_values(std::span<const CutRow> rows, std::size_t column) {
  const auto has_value = [&](const CutRow& row) {
    return column < row.cells.size() && starts_with_notation(row.cells[column]);
  };
  return std::ranges::count_if(rows, has_value) * 4 >= std::ssize(rows) * 3;
}

bool is_header_word(std::string_view cell) {
  return holds_letter(cell) && !stands_for_empty(cell) && shape_of(cell) != Shape::number &&
         shape_of(cell) != Shape::keyword;
}

bool names_column(std::string_view cell) {
  return plain_words(cell).size() <= 2 &&
         mentions(cell,
                  "string text plaintext ciphertext before after word name value number original "
                  "encoded decoded expression evaluation validity sentence program");
}

// Such as `Input -> Output`, wherever it stands.
bool is_titled_header(const CutRow& row) {
  const auto is_short_title = [](std::string_view cell) {
    return names_output(cell) && plain_words(cell).size() <= 3 && !holds_digit(cell) &&
           !stands_for_empty(cell);
  };
  const bool names_variables = !holds_digit(row.cells[0]) && is_among(row.cells[0][0], "[(") &&
                               holds(row.cells[0], ",") && !holds(row.cells[0], "\"") &&
                               is_listed(lowercase(row.cells.back()), "output result");
  return (names_variables || std::ranges::any_of(row.cells, names_input)) &&
         std::any_of(row.cells.begin() + 1, row.cells.end(), is_short_title);
}

// A first row of names over columns of values.
bool is_header_over(const CutRow& first, std::span<const CutRow> rest) {
  if (first.lines.size() > 1 || rest.empty()) return false;
  const auto has_same_answer = [&](const CutRow& row) {
    return row.cells.back() == first.cells.back() && holds_digit(row.cells[0]);
  };
  if (holds_digit(first.cells[0]) && std::ranges::any_of(rest, has_same_answer)) return false;
  // `f(0)` is a case, where `f(n)` would be a name.
  if (!holds(first.cells[1], "(") && is_letter(first.cells[0][0]) && holds(first.cells[0], "(") &&
      holds_digit(first.cells[0]) && starts_with_notation(first.cells[0]))
    return false;
  if (first.cells.back().ends_with('.') && plain_words(first.cells[0]).size() > 4) return false;
  if (!is_header_word(first.cells[0]) && !first.cells[0].empty() && first.cells[0] != "#")
    return false;
  if (names_input(first.cells[0]) || names_output(first.from_second_cell)) {
    const auto names = plain_words(first.cells[0].substr(0, longest_header));
    const auto is_alike = [&](const CutRow& row) {
      return names_output(row.from_second_cell) &&
             (holds_digit(row.cells[0]) ||
              (!names_input(row.cells[0]) && plain_words(row.cells[0]) != names));
    };
    return is_header_word(first.from_second_cell) &&
           std::ranges::count_if(rest, is_alike) * 5 <= std::ssize(rest);
  }
  const auto has_only_figures = [](const CutRow& row) {
    return holds_digit(row.cells[0]) && !holds_letter(row.cells[0]);
  };
  const bool is_tuple_of_names = shape_of(first.cells[0]) == Shape::bracketed &&
                                 first.cells[0].find_first_of("0123456789\"'") == nowhere;
  if (is_tuple_of_names && is_header_word(first.cells[1]) && rest.size() > 2 &&
      std::ranges::all_of(rest, has_only_figures))
    return true;
  const auto has_digits = [](const CutRow& row) {
    return holds_digit(row.cells[0]) && holds_digit(row.cells[1]);
  };
  if (is_header_word(first.cells[1]) && !holds_digit(first.lines[0].text) &&
      !holds(first.lines[0].text, "\"") && rest.size() > 2 && std::ranges::all_of(rest, has_digits))
    return true;
  if (!is_header_word(first.cells[1]) || starts_with_notation(first.cells[1])) return false;

  const bool is_underlined =
      first.lines.data() + 1 < rest[0].lines.data() && first.lines.data()[1].is_rule;
  if (is_underlined || std::ranges::all_of(first.cells, names_column)) return true;

  constexpr std::size_t most_columns_tried = 8;
  for (std::size_t column = 0; column < std::min(first.cells.size(), most_columns_tried);
       ++column) {
    if (!starts_with_notation(first.cells[column]) && mostly_values(rest, column)) return true;
  }
  return false;
}

// An arrow that opens a line under a case leads on to a step. Only one input can be empty.
void drop_steps(std::vector<CutRow>& rows, Draft& draft) {
  const auto is_step = [](const CutRow& row) { return row.cells[0].empty(); };
  const auto steps = std::ranges::count_if(rows, is_step);
  if (steps < 3 || is_step(rows[0]) || std::ssize(rows) - steps < 2) return;
  for (const CutRow& row : rows) {
    if (!is_step(row)) continue;
    draft.doubts.add("has no input, and was taken for a step", row.lines[0].number);
    draft.heading_lines.push_back(row.lines[0].number);
  }
  std::erase_if(rows, is_step);
}

// A run of values ends at the prose under it, if no later row starts with a value.
void drop_rows_past_run(std::vector<CutRow>& rows) {
  std::size_t run = 0;
  while (run < rows.size() && starts_with_notation(rows[run].cells[0])) ++run;
  if (run < 3 || run == rows.size() || rows[run].lines.data() == rows[run - 1].lines.data()) return;
  const auto has_value = [](const CutRow& row) { return starts_with_notation(row.cells[0]); };
  if (std::any_of(rows.begin() + run, rows.end(), has_value) ||
      std::none_of(rows[run - 1].lines.data() + 1, rows[run].lines.data(),
                   std::mem_fn(&Line::is_prose)))
    return;
  rows.resize(run);
}

}  // namespace

void drop_sentences(std::vector<CutRow>& rows, const Separator& separator, Draft& draft) {
  std::ptrdiff_t plain = 0;
  std::ptrdiff_t with_value_in = 0;
  std::ptrdiff_t with_value_out = 0;
  const std::ptrdiff_t all = std::ssize(rows);
  bool has_wordy_inputs = false;
  for (const CutRow& row : rows) {
    if (row.is_prose) continue;
    has_wordy_inputs |= plain_words(row.cells[0]).size() > 1;
    ++plain;
    with_value_in += starts_with_notation(row.cells[0]);
    with_value_out += starts_with_notation(row.cells[1]);
  }
  const bool is_sure = separator.kind == Separator::Kind::arrow || separator.trust > 0.8;
  std::erase_if(rows, [&](const CutRow& row) {
    if (!row.is_prose || is_titled_header(row)) return false;
    const bool is_value_in = is_notation(without_backticks(row.cells[0])) ||
                             (starts_with_notation(row.cells[0]) && is_letter(row.cells[0][0]) &&
                              row.cells[0].ends_with(')'));
    const bool is_value_out = starts_with_notation(row.cells[1]);
    const bool is_comment =
        row.cells[0].starts_with("//") || row.cells[0].starts_with("# ") ||
        (!starts_with_notation(row.cells[0]) && mentions(row.cells[0], "format formatted"));
    const bool fits = (is_value_in || with_value_in * 10 <= plain * 7) &&
                      (is_value_out || with_value_out * 10 <= plain * 7);
    const bool opens_as_case = separator.trust > 0.7 && is_value_out &&
                               starts_with_notation(row.cells[0]) && !holds(row.cells[0], " ");
    const bool is_clear = is_sure || opens_as_case ||
                          (separator.trust > 0.6 && plain > 0 &&
                           (is_value_in || is_notation(row.cells[1]) ||
                            (separator.name == "spaces" && holds(trim(row.lines[0].text), "   "))));
    const bool is_out_of_place = !has_wordy_inputs && plain * 4 >= all * 3 &&
                                 reads_as_sentence(row.cells[0]) &&
                                 plain_words(Outline(row.cells[0]).text).size() > 8;
    if (fits && is_clear && !is_comment && !is_out_of_place) return false;
    const int line = row.lines[0].number;
    if (is_sure && (is_value_in || is_value_out) && !is_comment)
      draft.doubts.add("skipped as prose, but may be a case", line, Doubts::Reach::no_case);
    return true;
  });
}

void join_other_answers(std::vector<CutRow>& rows) {
  std::vector<CutRow> joined;
  for (CutRow& row : rows) {
    CutRow* above = joined.empty() ? nullptr : &joined.back();
    const bool is_or =
        row.cells[0] == "or" && is_space(row.lines[0].text[0]) && row.cells.size() == 2;
    // One input can be empty, but hardly several, and among numbers.
    const bool has_no_inputs =
        row.cells.size() > 2 && !row.cells.back().empty() &&
        std::all_of(row.cells.begin(), row.cells.end() - 1, std::mem_fn(&std::string::empty));
    if (above == nullptr || (!is_or && !has_no_inputs) || above->cells.size() != row.cells.size() ||
        row.lines.data() != above->lines.data() + above->lines.size() ||
        holds_letter(above->cells[0])) {
      joined.push_back(std::move(row));
      continue;
    }
    above->cells.back() += " or " + row.cells.back();
    above->from_second_cell += " or " + row.cells.back();
    above->lines = {above->lines.data(), above->lines.size() + row.lines.size()};
  }
  rows = std::move(joined);
}

std::vector<std::string> take_header(std::vector<CutRow>& rows, Draft& draft) {
  std::vector<std::string> header;
  const std::size_t width = rows.empty() ? 0 : rows[rows.size() / 2].cells.size();
  const auto take = [&](const CutRow& row) {
    draft.heading_lines.push_back(row.lines[0].number);
    // A sentence on the format, or a header with another separator, names no columns.
    const auto is_mark = [](const std::string& cell) {
      return is_listed(cell, "-> => --> → / | : =");
    };
    const bool is_foreign =
        row.is_prose || row.cells[0].ends_with("ormat") || std::ranges::any_of(row.cells, is_mark);
    if (header.empty() && (!is_foreign || row.cells.size() == width)) header = row.cells;
  };
  std::erase_if(rows, [&](const CutRow& row) {
    const bool is_header = is_titled_header(row);
    if (is_header) take(row);
    draft.is_titled |= is_header && !row.is_prose && &row == rows.data();
    return is_header;
  });
  // A title, or a row that groups the columns, may stand over the header.
  for (std::size_t at = 1; at <= 2 && at + 1 < rows.size(); ++at) {
    if (starts_with_notation(rows[at - 1].cells[0]) || names_output(rows[at - 1].from_second_cell))
      break;
    const auto rest = std::span(rows).subspan(at + 1);
    if (!std::ranges::any_of(rows[at].cells, names_output) || !mostly_values(rest, 1) ||
        !is_header_over(rows[at], rest))
      continue;
    rows.erase(rows.begin(), rows.begin() + at);
    break;
  }
  if (rows.empty() || !is_header_over(rows[0], std::span(rows).subspan(1))) return header;
  const std::vector<std::string> names = rows[0].cells;
  const auto has_figures = [](const CutRow& row) { return holds_digit(row.cells[0]); };
  const bool is_over_figures = !has_figures(rows[0]) && rows.size() > 4 &&
                               std::all_of(rows.begin() + 1, rows.end(), has_figures);
  const bool is_plainly_names = is_over_figures || std::ranges::all_of(names, names_column) ||
                                names_input(names[0]) || names_output(rows[0].from_second_cell) ||
                                mostly_values(std::span(rows).subspan(1), 0);
  if (!is_plainly_names) draft.doubts.add("taken for a header", rows[0].lines[0].number);
  std::erase_if(rows, [&](const CutRow& row) {
    if (row.cells == names) take(row);
    return row.cells == names;
  });
  return header;
}

void drop_strays(std::vector<CutRow>& rows, const Separator& separator, Draft& draft) {
  if (rows.size() < 3) return;
  drop_steps(rows, draft);
  if (separator.trust < 0.8) drop_rows_past_run(rows);
  const bool has_values_in = mostly_values(rows, 0);
  const bool has_values_out = mostly_values(rows, 1);
  const bool is_arrow = separator.kind == Separator::Kind::arrow;
  const auto is_odd = [&](const CutRow& row) {
    const bool is_odd_in =
        shape_of(row.cells[0]) != Shape::empty && !starts_with_notation(row.cells[0]);
    const bool is_odd_out = !starts_with_notation(row.cells[1]);
    if (is_arrow) return has_values_in && has_values_out && is_odd_in && is_odd_out;
    return is_odd_in && (has_values_in || (has_values_out && is_odd_out));
  };
  const auto is_apart_from_next = [&](std::size_t at) {
    return rows[at + 1].lines.front().number > rows[at].lines.back().number + 1 ||
           (!is_arrow && !starts_with_notation(rows[at + 1].cells[1]) &&
            (holds_letter(rows[at + 1].lines[0].text) || rows[at + 1].cells[0] == "..."));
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
  if (std::ranges::count_if(rows, &CutRow::is_prose) * 4 > std::ssize(rows)) return;
  for (const CutRow* row : {&rows.front(), &rows.back()}) {
    if (row->is_prose && reads_as_sentence(row->cells[0]) && !starts_with_notation(row->cells[0]))
      draft.doubts.add("taken for a case, but reads like prose", row->lines[0].number);
  }
}

}  // namespace golfjudge::pasted

// Which columns of a table are inputs, and which is the answer.

#include <unordered_map>
#include <unordered_set>

#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::string_view columns_left_out =
    "the columns after the answer were left out; --columns says otherwise";

// Where two rows agree on all before a column and differ in it, it is not worked out from them.
bool is_free_column(const CutRows& rows, std::size_t column) {
  std::unordered_map<std::string, std::string_view> known;
  return rows.size() > 3 && any_of(rows, [&](const CutRow& row) {
           if (column >= row.cells.size()) return false;
           const std::string earlier = join({row.cells.begin(), row.cells.begin() + column}, "\n");
           return known.emplace(earlier, row.cells[column]).first->second != row.cells[column];
         });
}

// How many inputs stand before an answer in several columns, or else 0. They are single letters
// over `a  b  Area  Perimeter`, or a first column that counts up.
std::size_t inputs_before_parts(const Texts& header, const CutRows& rows) {
  const std::size_t variables =
      find_if(header, [](const Text& name) { return name.size() != 1; }) - header.begin();
  const auto first = to_integer(rows[0].cells[0]);
  bool counts_up = variables > 0 && rows.size() > 5 && first && *first >= 0 && *first <= 2;
  for (std::size_t at = 0; counts_up && at < 6; ++at)
    counts_up = rows[at].cells[0] == std::to_string(*first + at);
  const std::size_t inputs = counts_up ? 1 : variables;
  const auto is_part = [&](const Text& name) { return counts_up || name.size() > 3; };
  const auto has_numbers = [&](const CutRow& row) {
    return row.cells.size() == header.size() &&
           all_of(std::span(row.cells).subspan(inputs), is_number);
  };
  const bool are_parts = inputs + 2 <= header.size() &&
                         all_of(std::span(header).subspan(inputs), is_part) &&
                         share(rows, has_numbers) >= 0.75 && !is_free_column(rows, inputs);
  return are_parts ? inputs : 0;
}

// Whether the columns between the first and the answer only lead from one to the other.
bool are_steps_between(const Texts& header, std::size_t answer) {
  // Beside `n`, a column `2n` or `n^2` is worked out from it.
  const auto is_derived = [&](const Text& name) {
    return header[0].size() == 1 && name.size() > 1 &&
           plain_words(name) == plain_words(header[0]) &&
           !(is_letter(name[0]) && all_of(name, is_name_byte)) && !holds(name, "'");
  };
  return answer > 1 &&
         ((names_input(header[0]) && !holds_digit(header[0]) && !names_input(header[1])) ||
          mentions(header[1], "binary sequence steps intermediate working") ||
          all_of(header.begin() + 1, header.begin() + answer, is_derived));
}

Roles roles_by_header(const Texts& header, const CutRows& rows, Doubts& doubts) {
  Roles roles(header.size(), Role::in);
  std::size_t answer = find_if(header.begin() + 1, header.end(), names_output) - header.begin();
  const bool is_named = answer < header.size();
  if (!is_named && names_output(header[0]) && !names_input(header[0])) {
    roles[0] = Role::out;
    return roles;
  }
  if (!is_named) --answer;
  while (!is_named && answer > 1 && (header[answer].empty() || names_note(header[answer])))
    --answer;
  const bool names_both = is_named && names_input(header[0]);
  for (std::size_t at = 1; at < header.size(); ++at) {
    const Text& name = header[at];
    const bool only_explains =
        name.empty() || names_note(name) || name.starts_with('(') ||
        (names_both && !names_output(name) && !names_input(name) && name.size() > 2);
    if (at > answer && !only_explains) doubts.of_extent(columns_left_out);
    if (at > answer || names_note(name)) roles[at] = Role::skip;
  }
  // Under `n  k  A(n, k)`, the letters are the inputs.
  const bool are_variables =
      all_of(std::span(header).first(answer), [](const Text& name) { return name.size() <= 2; }) &&
      header[answer].size() > 2;
  const bool may_have_parts = !is_named && answer + 1 == header.size();
  if (are_steps_between(header, answer)) {
    std::fill(roles.begin() + 1, roles.begin() + answer, Role::skip);
    doubts.add("the columns between the input and the answer were left out; see --columns");
  } else if (const std::size_t inputs = may_have_parts ? inputs_before_parts(header, rows) : 0) {
    std::fill(roles.begin() + inputs, roles.end(), Role::out);
    doubts.add("the last columns were taken for one answer in several parts; see --columns");
  } else if (answer > 1 && !is_named && !are_variables && !is_free_column(rows, answer - 1)) {
    doubts.add("the columns before the answer were all taken for inputs; see --columns");
  }
  roles[answer] = Role::out;
  return roles;
}

// "The first column is the output", in the prose over the rows.
bool tells_answer_first(const Line& line) {
  if (!line.is_prose || !mentions(line.text, "left column") || !mentions(line.text, "is"))
    return false;
  std::string words;
  for (const std::string& word : plain_words(line.text)) {
    if (!is_listed(word, "the expected number value column one on in is"))
      words += (names_output(word) ? "output" : word) + ' ';
  }
  return !holds_any(words, {"input left", "left input", "first input"}) &&
         holds_any(words, {"first output", "left output", "output left"});
}

// No input has two answers, so a first column of a few values that come again holds the answers.
bool are_answers_first(const CutRows& rows) {
  const auto has_number_second = [](const CutRow& row) { return is_number(row.cells[1]); };
  if (any_of(rows,
             [](const CutRow& row) { return row.cells.size() != 2 || !is_value(row.cells[0]); }) ||
      all_of(rows, has_number_second))
    return false;
  std::unordered_set<std::string_view> firsts;
  std::unordered_set<std::string_view> seconds;
  for (const CutRow& row : rows) {
    firsts.insert(row.cells[0]);
    seconds.insert(row.cells[1]);
  }
  return firsts.size() > 1 && firsts.size() * 2 < rows.size() && seconds.size() == rows.size();
}

// `a < b` and `c = d`, where the sign is what the task asks for.
bool are_comparisons(const CutRows& rows) {
  const auto is_comparison = [](const CutRow& row) {
    return row.cells.size() == 3 && is_listed(row.cells[1], "< > = ==");
  };
  const auto is_less = [](const CutRow& row) { return row.cells[1] == "<"; };
  return all_of(rows, is_comparison) && any_of(rows, is_less) && !all_of(rows, is_less);
}

Roles roles_unaided(const CutRows& rows, std::size_t width, const Separator& separator,
                    Doubts& doubts) {
  if (are_comparisons(rows)) {
    doubts.add("the sign between two values was taken for their answer");
    return {Role::in, Role::out, Role::in};
  }
  if (!separator.is_arrow() && are_answers_first(rows)) {
    doubts.add("the first column was taken for the answer, as its values come again");
    return {Role::out, Role::in};
  }
  const auto ends_in_note = [&](const CutRow& row) {
    return width > row.cells.size() || is_note_cell(row.cells[width - 1]);
  };
  while (width > 2 && all_of(rows, ends_in_note)) --width;
  Roles roles(width, separator.is_columns() ? Role::in : Role::skip);
  roles.front() = Role::in;
  roles.back() = Role::out;
  // Truth among other values can only be the answer.
  const auto has_verdict_last = [&](const CutRow& row) {
    return row.cells.size() == width && row.cells.back().shape() == Shape::keyword &&
           row.cells[width - 2].shape() != Shape::keyword;
  };
  if (width > 2 && !separator.is_columns()) {
    doubts.add("only the first and last of each row were read; see --columns");
  } else if (width > 2 && !all_of(rows, has_verdict_last)) {
    doubts.add("no header says that the last column is the answer; see --columns");
  }
  return roles;
}

}  // namespace

bool is_note_cell(const Text& cell) {
  return cell.empty() || starts_with_any(cell, {"//", "# "}) ||
         (cell.starts_with('(') && !is_notation(cell)) || reads_as_sentence(cell);
}

bool has_fitting_header(const CutTable& table) {
  const std::size_t width = table.width();
  return table.header.size() == width ||
         (table.header.size() > width && names_output(table.header[width - 1]));
}

Roles fitted_roles(Roles asked, const CutRows& rows) {
  const auto is_as_wide = [&](const CutRow& row) { return row.cells.size() >= asked.size(); };
  if (any_of(rows, is_as_wide)) return asked;
  const auto are_inputs = [](Role one, Role next) { return one == Role::in && next == Role::in; };
  asked.erase(std::unique(asked.begin(), asked.end(), are_inputs), asked.end());
  return asked != Roles{Role::in, Role::out} && any_of(rows, is_as_wide) ? asked : Roles{};
}

Roles guess_roles(CutTable& table) {
  if (has_fitting_header(table)) return roles_by_header(table.header, table.rows, table.doubts);
  const std::size_t width = table.width();
  if (table.header.empty() && table.separator.is_columns() && width == 2 &&
      any_of(table.lines.data(), table.rows[0].lines.data() + 1, tells_answer_first)) {
    table.is_titled = true;
    table.doubts.add("the first column was taken for the answer, as the words over it say");
    return {Role::out, Role::in};
  }
  const bool has_one_output = table.header.size() == 2 && table.separator.is_columns() &&
                              spells(table.header[0], "inputs") &&
                              spells(table.header[1], "output");
  std::size_t answer = has_one_output ? width - 1 : nowhere;
  if (table.separator.name == "spaces") answer = column_under_output(table).value_or(answer);
  if (answer == nowhere) return roles_unaided(table.rows, width, table.separator, table.doubts);
  table.is_titled = true;
  Roles roles(answer, Role::in);
  roles.push_back(Role::out);
  if (width > roles.size()) table.doubts.of_extent(columns_left_out);
  roles.resize(std::max(width, roles.size()), Role::skip);
  return roles;
}

}  // namespace golfjudge::pasted

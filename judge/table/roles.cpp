#include "judge/table/roles.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "judge/table/answer_words.hpp"
#include "judge/table/cell.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// Where two rows agree on all before a column and differ in it, it is not worked out from them.
bool is_free_column(const std::vector<CutRow>& rows, std::size_t column) {
  std::unordered_map<std::string, std::string_view> known;
  return rows.size() > 3 && std::ranges::any_of(rows, [&](const CutRow& row) {
           if (column >= row.cells.size()) return false;
           std::string before;
           for (const std::string& cell : std::span(row.cells).first(column)) before += cell + '\n';
           return known.emplace(before, row.cells[column]).first->second != row.cells[column];
         });
}

// How many inputs stand before an answer in several columns, or else 0. They are single letters
// over `a  b  Area  Perimeter`, or a first column that counts up.
std::size_t inputs_before_parts(const std::vector<std::string>& header,
                                const std::vector<CutRow>& rows) {
  const auto is_variable = [](const std::string& cell) { return cell.size() == 1; };
  const std::size_t variables = std::ranges::find_if_not(header, is_variable) - header.begin();
  const auto first = to_integer(rows[0].cells[0]);
  bool counts_up = variables > 0 && rows.size() > 5 && first && *first >= 0 && *first <= 2;
  for (std::size_t at = 0; counts_up && at < 6; ++at)
    counts_up = rows[at].cells[0] == std::to_string(*first + at);
  const std::size_t inputs = counts_up ? 1 : variables;
  const auto is_part = [&](const std::string& cell) { return counts_up || cell.size() > 3; };
  const auto has_numbers = [&](const CutRow& row) {
    return row.cells.size() == header.size() &&
           std::all_of(row.cells.begin() + inputs, row.cells.end(),
                       [](const std::string& cell) { return shape_of(cell) == Shape::number; });
  };
  const bool are_parts = inputs + 2 <= header.size() &&
                         std::all_of(header.begin() + inputs, header.end(), is_part) &&
                         std::ranges::count_if(rows, has_numbers) * 4 >= std::ssize(rows) * 3 &&
                         !is_free_column(rows, inputs);
  return are_parts ? inputs : 0;
}

// No input has two answers, so a first column of a few values that come again holds the answers.
bool are_answers_first(const std::vector<CutRow>& rows) {
  std::unordered_set<std::string_view> firsts;
  std::unordered_set<std::string_view> seconds;
  for (const CutRow& row : rows) {
    if (row.cells.size() != 2 || !is_value(row.cells[0])) return false;
    firsts.insert(row.cells[0]);
    seconds.insert(row.cells[1]);
  }
  return firsts.size() > 1 && firsts.size() * 2 < rows.size() && seconds.size() == rows.size() &&
         !std::ranges::all_of(
             seconds, [](std::string_view cell) { return shape_of(cell) == Shape::number; });
}

// `a < b` and `c = d`, where the sign is what the task asks for.
bool are_comparisons(const std::vector<CutRow>& rows) {
  const auto is_comparison = [](const CutRow& row) {
    return row.cells.size() == 3 && is_listed(row.cells[1], "< > = ==");
  };
  const auto is_less = [](const CutRow& row) { return row.cells[1] == "<"; };
  return std::ranges::all_of(rows, is_comparison) && std::ranges::any_of(rows, is_less) &&
         !std::ranges::all_of(rows, is_less);
}

}  // namespace

bool is_column_of_notes(const std::vector<CutRow>& rows, std::size_t column) {
  return std::ranges::all_of(rows, [&](const CutRow& row) {
    if (column >= row.cells.size()) return true;
    const std::string_view cell = row.cells[column];
    return cell.empty() || cell.starts_with("//") || cell.starts_with("# ") ||
           (cell.starts_with('(') && !is_notation(cell)) || reads_as_sentence(cell);
  });
}

Roles roles_by_header(const std::vector<std::string>& header, const std::vector<CutRow>& rows,
                      Draft& draft) {
  const auto names_note = [](std::string_view cell) {
    return cell.starts_with("//") ||
           mentions(cell,
                    "comment comments note notes explanation reason why remark remarks description "
                    "visualized visualization");
  };
  Roles roles(header.size(), Role::in);
  std::size_t answer =
      std::find_if(header.begin() + 1, header.end(), names_output) - header.begin();
  const bool is_named = answer < header.size();
  if (!is_named && names_output(header[0]) && !names_input(header[0])) {
    roles[0] = Role::out;
    return roles;
  }
  if (!is_named) --answer;
  while (!is_named && answer > 1 && names_note(header[answer])) --answer;
  for (std::size_t at = 0; at < header.size(); ++at) {
    const bool only_explains = names_note(header[at]) || header[at].starts_with('(') ||
                               (is_named && names_input(header[0]) && !names_output(header[at]) &&
                                !names_input(header[at]) && header[at].size() > 2);
    if (at > answer && !header[at].empty() && !only_explains)
      draft.doubts.add("the columns after the answer were left out; --columns says otherwise");
    if (at > answer || (at > 0 && names_note(header[at]))) roles[at] = Role::skip;
  }
  const bool is_input_then_steps =
      answer > 1 &&
      ((names_input(header[0]) && !holds_digit(header[0]) && !names_input(header[1])) ||
       mentions(header[1], "binary sequence steps intermediate working"));
  // Under `n  k  A(n, k)`, the letters are the inputs.
  const auto is_variable = [](const std::string& cell) { return cell.size() <= 2; };
  // Beside `n`, a column `2n` or `n^2` is worked out from it.
  const auto is_derived = [&](const std::string& cell) {
    return header[0].size() == 1 && cell.size() > 1 &&
           plain_words(cell) == plain_words(header[0]) &&
           !(is_letter(cell[0]) && std::ranges::all_of(cell, is_name_byte)) && !holds(cell, "'");
  };
  const bool are_variables = std::all_of(header.begin(), header.begin() + answer, is_variable) &&
                             header[answer].size() > 2;
  if (is_input_then_steps ||
      (answer > 1 && std::all_of(header.begin() + 1, header.begin() + answer, is_derived))) {
    std::fill(roles.begin() + 1, roles.begin() + answer, Role::skip);
    draft.doubts.add("the columns between the input and the answer were left out; see --columns");
  } else if (const std::size_t inputs =
                 is_named || answer + 1 < header.size() ? 0 : inputs_before_parts(header, rows)) {
    std::fill(roles.begin() + inputs, roles.end(), Role::out);
    draft.doubts.add("the last columns were taken for one answer in several parts; see --columns");
  } else if (answer > 1 && !is_named && !are_variables && !is_free_column(rows, answer - 1))
    draft.doubts.add("the columns before the answer were all taken for inputs; see --columns");
  roles[answer] = Role::out;
  return roles;
}

bool is_answer_told_first(Lines lines, const std::vector<CutRow>& rows) {
  const auto tells = [&](const Line& line) {
    if (!line.is_prose || line.number > rows[0].lines[0].number) return false;
    std::string words;
    for (const std::string& word : plain_words(line.text)) {
      if (!is_listed(word, "the expected number value column one on in is"))
        words += (names_output(word) ? "output" : word) + ' ';
    }
    return mentions(line.text, "left column") && mentions(line.text, "is") &&
           !holds(words, "input left") && !holds(words, "left input") &&
           !holds(words, "first input") &&
           (holds(words, "first output") || holds(words, "left output") ||
            holds(words, "output left"));
  };
  return usual_width(rows) == 2 && std::ranges::any_of(lines, tells);
}

Roles roles_around(std::size_t answer, std::size_t width, Draft& draft) {
  Roles roles(answer, Role::in);
  roles.push_back(Role::out);
  if (width > roles.size()) {
    roles.resize(width, Role::skip);
    draft.doubts.add("the columns after the answer were left out; --columns says otherwise");
  }
  return roles;
}

Roles roles_unaided(const std::vector<CutRow>& rows, const Separator& separator, Draft& draft) {
  if (are_comparisons(rows)) {
    draft.doubts.add("the sign between two values was taken for their answer");
    return {Role::in, Role::out, Role::in};
  }
  if (separator.kind != Separator::Kind::arrow && are_answers_first(rows)) {
    draft.doubts.add("the first column was taken for the answer, as its values come again");
    return {Role::out, Role::in};
  }
  std::size_t width = usual_width(rows);
  while (width > 2 && is_column_of_notes(rows, width - 1)) --width;
  const bool is_chain = separator.kind != Separator::Kind::columns;
  Roles roles(width, is_chain ? Role::skip : Role::in);
  roles[width - 1] = Role::out;
  roles[0] = Role::in;
  // Truth among other values can only be the answer.
  const auto has_verdict_last = [&](const CutRow& row) {
    return row.cells.size() == width && shape_of(row.cells.back()) == Shape::keyword &&
           shape_of(row.cells[width - 2]) != Shape::keyword;
  };
  if (width > 2 && (is_chain || !std::ranges::all_of(rows, has_verdict_last))) {
    draft.doubts.add(is_chain ? "only the first and last of each row were read; see --columns"
                              : "no header says that the last column is the answer; see --columns");
  }
  return roles;
}

Roles fitted_roles(Roles asked, const std::vector<CutRow>& rows) {
  const auto is_as_wide = [&](const CutRow& row) { return row.cells.size() >= asked.size(); };
  if (std::ranges::any_of(rows, is_as_wide)) return asked;
  const auto are_inputs = [](Role one, Role next) { return one == Role::in && next == Role::in; };
  asked.erase(std::unique(asked.begin(), asked.end(), are_inputs), asked.end());
  const bool is_plain = asked == Roles{Role::in, Role::out};
  return !is_plain && std::ranges::any_of(rows, is_as_wide) ? asked : Roles{};
}

}  // namespace golfjudge::pasted

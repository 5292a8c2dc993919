// Cases with a mark between the input and the answer: arrows, signs and columns.

#include <fmt/format.h>

#include <algorithm>

#include "judge/table/aligned_columns.hpp"
#include "judge/table/answer_words.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/roles.hpp"
#include "judge/table/row_filters.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

std::optional<Row> row_by_roles(const CutRow& cells, const Roles& roles, const Separator& separator,
                                Doubts& doubts) {
  Row row{cells.lines.front().number, cells.lines.back().number};
  row.weight =
      std::ranges::count_if(cells.lines, [](const Line& line) { return !line.is_blank(); });
  if (const std::string& first = cells.cells[0];
      holds(first, "\n") && holds_letter(first) && !is_notation(first))
    doubts.add("several lines were taken for one input", row.line);
  const bool has_extra = cells.cells.size() > roles.size();
  if (has_extra && separator.trust < 0.6) return std::nullopt;
  // A chain of arrows has as many steps as its case needs.
  if (separator.kind == Separator::Kind::arrow && cells.cells.size() < roles.size() &&
      roles[0] == Role::in && roles.back() == Role::out &&
      std::ranges::count(roles, Role::skip) + 2 == std::ssize(roles)) {
    row.inputs = {cells.cells.front()};
    row.output = cells.cells.back();
    return row;
  }
  std::vector<std::string> answers;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    if (roles[at] == Role::skip) continue;
    if (at >= cells.cells.size()) return std::nullopt;
    if (roles[at] == Role::in) row.inputs.push_back(cells.cells[at]);
    if (roles[at] == Role::out) answers.push_back(cells.cells[at]);
  }
  row.output = answers.size() == 1 ? answers[0] : '[' + join(answers, ", ") + ']';
  if (names_output(separator.name) && !is_letter(separator.name.back()))
    row.inputs[0] = trim_marks(row.inputs[0], ".,;");
  if (!has_extra || roles.back() == Role::skip) return row;
  const bool is_note = is_column_of_notes({cells}, roles.size());
  if (roles.size() == 2 && roles[1] == Role::out) row.output = cells.from_second_cell;
  if (is_note) return row;
  if (separator.kind == Separator::Kind::arrow && roles.back() == Role::out)
    row.output = cells.cells.back();
  doubts.add("has more cells than the other rows", row.line, Doubts::Reach::its_case);
  return row;
}

// A spreadsheet quotes every cell, or those with a comma. Markdown escapes its bars.
void remove_table_quoting(std::vector<CutRow>& rows, std::vector<std::string>& header,
                          const Separator& separator) {
  const auto is_quoted = [](std::string_view cell) {
    return cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"');
  };
  const auto unquoted = [](std::string_view cell) {
    return replace_all(std::string(trim(cell.substr(1, cell.size() - 2))), "\"\"", "\"");
  };
  const bool are_all_quoted = !header.empty() && std::ranges::all_of(header, is_quoted);
  for (std::string& cell : header) cell = are_all_quoted ? unquoted(cell) : cell;
  for (CutRow& row : rows) {
    const std::string_view line = row.lines[0].text;
    const bool is_tight_csv = separator.name == "," && !holds(Outline(line).text, " ");
    for (std::string& cell : row.cells) {
      if (is_quoted(cell) &&
          (are_all_quoted || (is_tight_csv && holds(cell, ",") && is_notation(unquoted(cell)))))
        cell = unquoted(cell);
      if (line.starts_with('|')) cell = replace_all(cell, "\\|", "|");
    }
  }
}

// A spreadsheet saves its unused columns too. They hold neither inputs nor answers.
void remove_empty_columns(std::vector<CutRow>& rows, std::vector<std::string>& header) {
  std::vector<bool> is_used;
  for (const CutRow& row : rows) {
    is_used.resize(std::max(is_used.size(), row.cells.size()));
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (!row.cells[at].empty()) is_used[at] = true;
    }
  }
  if (std::ranges::count(is_used, true) < 2) return;
  const auto keep_used = [&](std::vector<std::string>& cells) {
    std::vector<std::string> kept;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (at < is_used.size() ? is_used[at] : !cells[at].empty()) kept.push_back(cells[at]);
    }
    cells = std::move(kept);
  };
  std::erase_if(rows, [&](CutRow& row) {
    keep_used(row.cells);
    return row.cells.size() < 2;
  });
  keep_used(header);
}

std::string description_of(const Separator& separator) {
  if (separator.name == "tab") return "columns apart by tabs";
  if (separator.name.starts_with("space")) return "columns apart by spaces";
  if (separator.name == "tuples") return "(INPUT, OUTPUT)";
  if (separator.name == "bars") return "INPUT | OUTPUT";
  return fmt::format("INPUT {} OUTPUT", separator.name == "arrow" ? "->" : separator.name);
}

void doubt_spaced_columns(Lines lines, Draft& draft) {
  for (const Row& row : draft.rows) {
    if (row.output.empty()) draft.doubts.add("taken for a case whose answer is empty", row.line);
  }
  const auto has_space = [](const Row& row) { return split_at_gaps(row.output, 1).size() > 1; };
  if (draft.header.empty() && std::ranges::all_of(draft.rows, has_space))
    draft.doubts.add("the answers may hold a further column");
  const auto is_open = [](const Row& row) { return row.output.ends_with(','); };
  if (draft.rows.size() > 1 &&
      std::ranges::count_if(draft.rows, is_open) + 1 == std::ssize(draft.rows))
    draft.doubts.add("the answers may be one list that goes on from line to line");
  const auto paragraphs = paragraphs_of(lines);
  const auto is_tall = [](Lines paragraph) {
    return paragraph.size() > 1 && paragraph[1].is_data();
  };
  // No grid of two columns is this tall.
  const auto is_list = [](Lines paragraph) { return paragraph.size() > 6; };
  const bool are_pairs = draft.roles.empty() && std::ranges::none_of(draft.rows, has_space) &&
                         std::ranges::any_of(paragraphs, is_list);
  if (draft.header.empty() && !are_pairs && std::ranges::count_if(paragraphs, is_tall) > 2)
    draft.doubts.add("each line was taken for a case, though blank lines group them");
}

// `9, -7` may be two inputs whose answer is not given. A table of answers mostly counts upwards.
void doubt_bare_pairs(Draft& draft) {
  const auto is_pair = [](const Row& row) {
    const Shape shape = shape_of(row.output);
    return row.inputs.size() == 1 && shape == shape_of(row.inputs[0]) && shape != Shape::bracketed;
  };
  const auto input_of = [](const Row& row) { return std::strtod(row.inputs[0].c_str(), nullptr); };
  const bool rises = draft.rows.size() > 3 && std::ranges::is_sorted(draft.rows, {}, input_of) &&
                     input_of(draft.rows[0]) < input_of(draft.rows.back());
  if (!rises && std::ranges::all_of(draft.rows, is_pair))
    draft.doubts.add("nothing says that the second of each pair is an answer, and not an input");
}

// A sign with no space beside it is as likely part of a value, and in `2:30` it surely is.
double trust_in_spacing(const std::vector<CutRow>& rows, const Separator& sign) {
  const auto is_tight = [&](const CutRow& row) {
    const std::string tight = row.cells[0] + std::string(sign.name) + row.cells[1];
    return holds(row.lines[0].text, tight);
  };
  const auto is_time = [](const CutRow& row) {
    const std::string& minutes = row.cells[1];
    return !row.cells[0].empty() && is_digit(row.cells[0].back()) && !to_integer(row.cells[0]) &&
           minutes.size() > 1 && is_digit(minutes[0]) && is_digit(minutes[1]);
  };
  if (std::ranges::count_if(rows, is_tight) * 2 <= std::ssize(rows)) return 1;
  const bool are_times =
      sign.name == ":" && std::ranges::count_if(rows, is_time) * 2 > std::ssize(rows);
  return are_times ? 0.3 : 0.95;
}

std::optional<Draft> draft_with(Lines lines, const Separator& separator, const Roles& asked) {
  auto rows = cut_rows(lines, separator);
  Draft draft{std::string(separator.name), "", separator.trust};
  if (separator.kind == Separator::Kind::sign || separator.name == "space")
    std::erase_if(rows, [](const CutRow& row) { return is_caption(row.lines[0].text); });
  if (separator.kind == Separator::Kind::columns)
    std::erase_if(rows, [](const CutRow& row) {
      return row.cells[0].empty() && trim_marks(row.from_second_cell, "|,;").empty();
    });
  drop_sentences(rows, separator, draft);
  if (!rows.empty() && separator.name == "spaces") add_tight_rows(lines, rows);
  join_other_answers(rows);
  std::vector<std::string> header = take_header(rows, draft);
  drop_strays(rows, separator, draft);
  if (separator.kind == Separator::Kind::columns && !rows.empty() &&
      asked.size() != usual_width(rows))
    remove_empty_columns(rows, header);
  if (rows.empty()) return std::nullopt;
  if (separator.kind == Separator::Kind::sign && separator.trust < 1)
    draft.trust *= trust_in_spacing(rows, separator);
  const std::size_t width = usual_width(rows);
  if (separator.kind == Separator::Kind::columns) remove_table_quoting(rows, header, separator);
  // Only a header shows that a bar with no spaces around it is no part of a value.
  const auto is_under_header = [&](const CutRow& row) { return row.cells.size() == header.size(); };
  if (separator.name == "bars" && separator.trust < 1 &&
      !std::ranges::all_of(rows, is_under_header))
    return std::nullopt;
  // With no names over them, lists are values or the rows of a matrix.
  const auto is_list = [](const CutRow& row) { return trim(row.lines[0].text).starts_with('['); };
  if (separator.name == "tuples" && separator.trust < 1 && header.empty())
    std::erase_if(rows, is_list);
  if (rows.empty()) return std::nullopt;
  // Comments are answers only if all of them are verdicts.
  const auto has_verdict = [](const CutRow& row) { return truth_word(row.cells[1]).has_value(); };
  if (separator.name == "//" && separator.trust < 1 && !std::ranges::all_of(rows, has_verdict))
    return std::nullopt;
  // So many columns with no names are a grid or a list, and no table of cases.
  constexpr std::size_t most_unnamed_columns = 7;
  if (separator.trust < 0.6 && header.empty() && asked.empty() && width > most_unnamed_columns &&
      shape_of(rows[0].cells.back()) != Shape::keyword)
    return std::nullopt;
  const bool header_fits =
      header.size() == width || (header.size() > width && names_output(header[width - 1]));
  if (!header_fits && header.size() > width)
    draft.doubts.add("the header has more columns than the rows");
  const Roles fitted = fitted_roles(asked, rows);
  const bool is_asked = !fitted.empty();
  const auto placed =
      separator.name == "spaces" && !header_fits ? column_under_output(lines, rows) : std::nullopt;
  const bool is_reversed = !is_asked && header.empty() &&
                           separator.kind == Separator::Kind::columns &&
                           is_answer_told_first(lines, rows);
  if (is_reversed)
    draft.doubts.add("the first column was taken for the answer, as the words over it say");
  const Roles roles = is_asked      ? fitted
                      : is_reversed ? Roles{Role::out, Role::in}
                      : header_fits ? roles_by_header(header, rows, draft)
                      : placed      ? roles_around(*placed, width, draft)
                                    : roles_unaided(rows, separator, draft);
  for (const CutRow& cells : rows) {
    if (auto row = row_by_roles(cells, roles, separator, draft.doubts))
      draft.rows.push_back(std::move(*row));
  }
  for (std::size_t at = 0; header_fits && at < std::min(roles.size(), header.size()); ++at) {
    if (roles[at] == Role::in) draft.header.push_back(header[at]);
  }
  draft.is_titled |= placed || is_reversed;
  if (header_fits || placed || is_reversed)
    draft.trust = std::max(draft.trust, 0.6 + draft.trust / 4);
  const auto ends_in_value = [](const CutRow& row) { return is_notation(row.cells.back()); };
  if (separator.name == "space" && std::ranges::count_if(rows, ends_in_value) > 6 &&
      draft.rows.size() == rows.size())
    draft.trust = std::max(draft.trust, 0.6);
  if (roles.size() > 2 || is_asked || roles[0] == Role::out) draft.roles = roles;
  draft.has_asked_columns = is_asked;
  draft.about = description_of(separator);
  if (separator.name.starts_with("space")) {
    doubt_spaced_columns(lines, draft);
    const auto is_beside_a_mark = [&](const Row& row) {
      if (header_fits && !holds(join(header, ""), "|") && !row.output.starts_with("| ") &&
          row.output.starts_with('|'))
        return false;
      return row.inputs.back().ends_with(':') || row.inputs.back() == ";" ||
             row.output.starts_with('|') || row.output.starts_with("# ") ||
             row.output.starts_with("// ") || row.output.starts_with("/ ");
    };
    if (separator.trust < 1 &&
        std::ranges::count_if(draft.rows, is_beside_a_mark) * 2 > std::ssize(draft.rows))
      return std::nullopt;
  } else {
    const auto has_gap = [](const Row& row) {
      const Parts parts = split_at_gaps(row.output, 3);
      return row.line == row.last_line && parts.size() > 1 && is_notation(parts[1]);
    };
    if (std::ranges::all_of(draft.rows, has_gap))
      draft.doubts.add("the answers may hold a further column");
  }
  if (is_listed(separator.name, ", ; space") && separator.trust < 1 && header.empty() &&
      draft.heading_lines.empty() && !draft.rows.empty())
    doubt_bare_pairs(draft);
  const auto calls_test = [](const CutRow& row) {
    const std::string_view text = row.lines[0].text;
    return mentions(text.substr(0, text.find('(')), "test check assert");
  };
  if (separator.name == "tuples" && std::ranges::all_of(rows, calls_test))
    draft.trust = std::max(draft.trust, 0.75);
  if (separator.name == "tuples" && header.empty())
    draft.doubts.add("the last item of each row was taken for its answer");
  const auto is_one_line = [](const Row& row) { return row.line == row.last_line; };
  if (std::ranges::all_of(draft.rows, is_one_line)) draft.about += ", a case a line";
  return draft;
}

}  // namespace

void draft_separated(Lines lines, const std::optional<std::string>& separator, const Roles& roles,
                     Drafts& drafts) {
  int arrow_kinds = 0;
  for (const Separator& one :
       separator ? std::vector{separator_named(*separator)} : usual_separators()) {
    const std::string_view mark = one.name == "tab" ? "\t" : one.name == "bars" ? "|" : one.name;
    const auto has_mark = [&](const Line& line) { return holds(line.text, mark); };
    const bool is_there = one.name == "arrow" ? separator || arrow_kinds > 1
                                              : is_listed(mark, "space spaces tuples") ||
                                                    std::ranges::any_of(lines, has_mark);
    if (!is_there) continue;
    arrow_kinds += one.kind == Separator::Kind::arrow;
    if (auto draft = draft_with(lines, one, roles)) drafts.push_back(std::move(*draft));
  }
}

}  // namespace golfjudge::pasted

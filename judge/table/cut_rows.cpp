#include "judge/table/cut_rows.hpp"

#include <algorithm>
#include <map>

#include "judge/table/cell.hpp"
#include "judge/table/gutter.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// A line, or the lines that share a bracket.
struct Piece {
  Lines lines;
  std::optional<CutRow> row;

  bool is_loose_data() const {
    return !row && !lines[0].is_prose && !is_caption(lines[0].text) &&
           !is_listed(lines[0].text, "Input Output") &&
           !(names_input(lines[0].text) && names_output(lines[0].text));
  }
};

std::string_view without_bullet(std::string_view text) {
  const std::string_view item = trim(text);
  for (const std::string_view bullet : {"- `", "* `", "• "}) {
    if (item.starts_with(bullet)) return item.substr(bullet.find(' ') + 1);
  }
  return without_backticks(item).size() < item.size() ? without_backticks(item) : text;
}

Piece cut_piece(Lines lines, const Separator& separator) {
  const std::string joined = lines.size() > 1 ? text_of(lines) : "";
  const Parts cells = cut(lines.size() > 1 ? joined : without_bullet(lines[0].text), separator);
  if (cells.size() < 2 || lines[0].is_rule) return {lines};
  CutRow row{lines, {cells.begin(), cells.end()}, std::string(spanning(cells[1], cells.back()))};
  row.is_prose = lines[0].is_prose;
  return {lines, std::move(row)};
}

std::vector<Piece> pieces_of(Lines paragraph, const Separator& separator) {
  std::vector<Piece> pieces;
  for (const Lines group : bracket_groups(paragraph)) {
    Piece whole = cut_piece(group, separator);
    const bool is_one_case = whole.row && whole.row->cells.size() == 2 &&
                             is_notation(whole.row->cells[0]) && separator.trust > 0.7;
    const auto has_cells = [&](const Line& line) { return cut(line.text, separator).size() > 1; };
    if (group.size() == 1 || is_one_case ||
        (!whole.row && std::ranges::none_of(group, has_cells))) {
      pieces.push_back(std::move(whole));
      continue;
    }
    for (const Line& line : group) pieces.push_back(cut_piece({&line, 1}, separator));
  }
  return pieces;
}

Lines lines_between(Lines first, Lines last) { return {first.data(), last.data() + last.size()}; }

// An input and an answer drawn next to each other, with the arrow in the gutter between them.
std::optional<CutRow> side_by_side(Lines lines, const Line& with_arrow, const Separator& arrow) {
  const Parts cells = cut(with_arrow.text, arrow);
  if (cells.size() != 2 || cells[0].empty() || cells[1].empty()) return std::nullopt;
  const std::string_view mark = trim({cells[0].data() + cells[0].size(), cells[1].data()});
  const std::size_t offset = mark.data() - with_arrow.text.data();
  const auto sides = split_at_gutter(lines, with_arrow, offset, offset + mark.size());
  if (!sides) return std::nullopt;
  return CutRow{lines, {sides->left, sides->right}, sides->right};
}

// The one arrow of a paragraph may stand for all its lines.
std::optional<CutRow> whole_paragraph(std::span<const Piece> pieces, const Separator& arrow) {
  const auto is_aside = [](const Piece& piece) { return !piece.row && !piece.is_loose_data(); };
  while (!pieces.empty() && is_aside(pieces.front())) pieces = pieces.subspan(1);
  while (!pieces.empty() && is_aside(pieces.back())) pieces = pieces.first(pieces.size() - 1);
  const auto has_row = [](const Piece& piece) { return piece.row.has_value(); };
  if (pieces.size() < 2 || std::ranges::count_if(pieces, has_row) != 1) return std::nullopt;
  const Piece& with_arrow = *std::ranges::find_if(pieces, has_row);
  const Lines lines = lines_between(pieces.front().lines, pieces.back().lines);
  const std::string_view text = with_arrow.lines[0].text;
  const auto has_only_figures = [](const Line& line) {
    return holds_digit(line.text) && !holds_letter(line.text);
  };
  const bool is_header = (names_input(text) && names_output(text)) ||
                         (holds_letter(with_arrow.row->cells[0]) && !holds_digit(text) &&
                          std::ranges::all_of(lines.subspan(1), has_only_figures));
  if (with_arrow.lines.size() > 1 || is_header) return std::nullopt;
  return side_by_side(lines, with_arrow.lines[0], arrow);
}

// An arrow with nothing on one side takes the loose lines on that side.
void gather_loose_lines(std::span<Piece> pieces, const std::vector<bool>& starts_paragraph) {
  std::size_t free_from = 0;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (!pieces[at].row || pieces[at].row->cells.size() != 2) continue;
    CutRow& row = *pieces[at].row;
    const bool heads_more_rows = starts_paragraph[at] && at + 1 < pieces.size() &&
                                 !starts_paragraph[at + 1] && pieces[at + 1].row;
    if (heads_more_rows) free_from = at;
    std::size_t first = at;
    while (row.cells[0].empty() && first > free_from && pieces[first - 1].is_loose_data() &&
           (first == at || !starts_paragraph[first]))
      --first;
    std::size_t last = at;
    while (row.cells[1].empty() && last + 1 < pieces.size() && pieces[last + 1].is_loose_data() &&
           (last == at || !starts_paragraph[last + 1]))
      ++last;
    // With no blank line after an answer, the lines over the next lone arrow are its input.
    const Piece* next = last + 1 < pieces.size() ? &pieces[last + 1] : nullptr;
    if (next != nullptr && next->row && next->row->cells[0].empty() &&
        !starts_paragraph[last + 1] && last - at > at - first)
      last -= at - first;
    if (first < at)
      row.cells[0] = text_of(lines_between(pieces[first].lines, pieces[at - 1].lines));
    if (last > at) row.cells[1] = text_of(lines_between(pieces[at + 1].lines, pieces[last].lines));
    row.from_second_cell = row.cells[1];
    row.lines = lines_between(pieces[first].lines, pieces[last].lines);
    free_from = last + 1;
  }
}

// Lines that start right under the start of an answer go on with it.
void gather_aligned_lines(std::span<Piece> pieces) {
  CutRow* above = nullptr;
  for (Piece& piece : pieces) {
    if (piece.row) {
      above = piece.row->cells.size() == 2 && piece.row->lines.size() == 1 ? &*piece.row : nullptr;
      continue;
    }
    if (above == nullptr) continue;
    const std::string_view first = above->lines[0].text;
    const std::size_t indent = piece.lines[0].text.find_first_not_of(' ');
    const std::string_view opening =
        std::string_view(above->cells[1]).substr(0, above->cells[1].find('\n'));
    if (piece.lines.data() != above->lines.data() + above->lines.size() || opening.empty() ||
        indent + opening.size() != trim_end(first).size() || is_explanation(piece.lines[0].text) ||
        is_among(piece.lines[0].text[indent], "(#^")) {
      above = nullptr;
      continue;
    }
    for (const Line& line : piece.lines)
      (above->cells[1] += '\n') +=
          line.text.substr(std::min(indent, line.text.find_first_not_of(' ')));
    above->from_second_cell = above->cells[1];
    above->lines = lines_between(above->lines, piece.lines);
  }
}

// `1 -> 2    5 -> 6` is two cases, where `1 -> 2 -> 6` is one with its steps.
void add_cases_of_row(CutRow row, std::vector<CutRow>& rows) {
  std::vector<std::string> cells{row.cells.front()};
  for (std::size_t at = 1; at + 1 < row.cells.size(); ++at) {
    const Parts halves = split_at_gaps(row.cells[at], 2);
    if (halves.size() == 2 && !halves[1].starts_with("//") && !halves[1].starts_with("| ") &&
        !halves[1].starts_with("# "))
      cells.insert(cells.end(), halves.begin(), halves.end());
  }
  cells.push_back(row.cells.back());
  if (row.cells.size() == 2 || cells.size() != row.cells.size() * 2 - 2)
    return rows.push_back(std::move(row));
  for (std::size_t at = 0; at < cells.size(); at += 2)
    rows.push_back({row.lines, {cells[at], cells[at + 1]}, cells[at + 1], row.is_prose});
}

}  // namespace

std::size_t usual_width(const std::vector<CutRow>& rows) {
  std::map<std::size_t, int> counts;
  for (const CutRow& row : rows) ++counts[row.cells.size()];
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
      ->first;
}

std::vector<CutRow> cut_rows(Lines lines, const Separator& separator) {
  const bool is_arrow = separator.kind == Separator::Kind::arrow;
  std::vector<Piece> all;
  std::vector<bool> starts_paragraph;
  for (const Lines paragraph : paragraphs_of(lines)) {
    auto pieces = pieces_of(paragraph, separator);
    if (auto row = is_arrow ? whole_paragraph(pieces, separator) : std::nullopt)
      pieces = {{row->lines, row}};
    for (Piece& piece : pieces) {
      starts_paragraph.push_back(&piece == pieces.data());
      all.push_back(std::move(piece));
    }
  }
  if (is_arrow) {
    gather_loose_lines(all, starts_paragraph);
    gather_aligned_lines(all);
  }
  std::vector<CutRow> rows;
  for (Piece& piece : all) {
    if (!piece.row) continue;
    const bool is_times = separator.name == ":" && !holds(piece.lines[0].text, ": ");
    if (separator.kind == Separator::Kind::columns || is_times) {
      rows.push_back(std::move(*piece.row));
    } else {
      add_cases_of_row(std::move(*piece.row), rows);
    }
  }
  return rows;
}

}  // namespace golfjudge::pasted

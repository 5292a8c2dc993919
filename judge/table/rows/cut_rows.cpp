#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

// A line, or the lines that share a bracket.
struct Piece {
  bool is_loose_data() const {
    const Line& first = lines[0];
    return !row && !first.is_aside() && !is_listed(first.text, "Input Output") &&
           !(names_input(first.text) && names_output(first.text));
  }

  Lines lines;
  std::optional<CutRow> row;
  bool starts_paragraph = false;
};

Text without_bullet(const Text& text) {
  const std::string_view item = trim(text);
  if (starts_with_any(item, {"- `", "* `", "• "})) return item.substr(item.find(' ') + 1);
  return without_backticks(item) == item ? text : Text(without_backticks(item));
}

Piece cut_piece(Lines lines, const Separator& separator) {
  const Text text = lines.size() > 1 ? text_of(lines) : without_bullet(lines[0].text);
  const Parts cells = cut(text, separator);
  if (cells.size() < 2 || lines[0].is_rule) return {lines};
  CutRow row{lines, {}, text.part(spanning(cells[1], cells.back())), lines[0].is_prose};
  row.cells.reserve(cells.size());
  for (const std::string_view cell : cells) row.cells.push_back(text.part(cell));
  return {lines, std::move(row)};
}

void add_pieces(Lines group, const Separator& separator, std::vector<Piece>& pieces) {
  Piece whole = cut_piece(group, separator);
  const auto has_cells = [&](const Line& line) { return cut(line.text, separator).size() > 1; };
  const bool is_whole =
      group.size() == 1 || (whole.row ? whole.row->cells.size() == 2 && separator.trust > 0.7 &&
                                            is_notation(whole.row->cells[0])
                                      : none_of(group, has_cells));
  if (is_whole) return pieces.push_back(std::move(whole));
  for (const Line& line : group) pieces.push_back(cut_piece(just(line), separator));
}

// The one arrow of a paragraph may stand in the gutter between two pictures.
std::optional<CutRow> whole_paragraph(std::span<const Piece> pieces) {
  const auto is_aside = [](const Piece& piece) { return !piece.row && !piece.is_loose_data(); };
  while (!pieces.empty() && is_aside(pieces.front())) pieces = pieces.subspan(1);
  while (!pieces.empty() && is_aside(pieces.back())) pieces = pieces.first(pieces.size() - 1);
  const auto has_row = [](const Piece& piece) { return piece.row.has_value(); };
  if (pieces.size() < 2 || count_if(pieces, has_row) != 1) return std::nullopt;
  const CutRow& row = *find_if(pieces, has_row)->row;
  const Lines lines = spanning(pieces.front().lines, pieces.back().lines);
  const Text& text = row.lines[0].text;
  const bool is_header = (names_input(text) && names_output(text)) ||
                         (holds_letter(row.cells[0]) && !holds_digit(text) &&
                          all_of(lines.subspan(1), is_figures, &Line::text));
  if (row.lines.size() > 1 || is_header || row.cells.size() != 2 || any_of(row.cells, &Text::empty))
    return std::nullopt;
  const std::string_view mark =
      trim({row.cells[0].data() + row.cells[0].size(), row.cells[1].data()});
  const std::size_t offset = mark.data() - text.data();
  const auto sides = split_at_gutter(lines, row.lines[0], offset, offset + mark.size());
  if (!sides) return std::nullopt;
  return CutRow{lines, {sides->left, sides->right}, sides->right};
}

// An arrow with nothing on one side takes the loose lines on that side.
void gather_loose_lines(std::span<Piece> pieces) {
  const auto lines_of = [&](std::size_t first, std::size_t last) {
    return spanning(pieces[first].lines, pieces[last].lines);
  };
  const auto row_under = [&](std::size_t at) {
    const bool is_there =
        at + 1 < pieces.size() && !pieces[at + 1].starts_paragraph && pieces[at + 1].row;
    return is_there ? &*pieces[at + 1].row : nullptr;
  };
  std::size_t free_from = 0;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (!pieces[at].row || pieces[at].row->cells.size() != 2) continue;
    CutRow& row = *pieces[at].row;
    if (pieces[at].starts_paragraph && row_under(at) != nullptr) free_from = at;
    std::size_t first = at;
    while (row.cells[0].empty() && first > free_from && pieces[first - 1].is_loose_data() &&
           (first == at || !pieces[first].starts_paragraph))
      --first;
    // Even a sentence is an answer if it is indented right under its arrow.
    const auto is_answer = [&](const Piece& piece) {
      return piece.is_loose_data() ||
             (!piece.row && !piece.starts_paragraph && is_space(piece.lines[0].text[0]) &&
              !is_space(pieces[at].lines[0].text[0]));
    };
    std::size_t last = at;
    while (row.cells[1].empty() && last + 1 < pieces.size() && is_answer(pieces[last + 1]) &&
           (last == at || !pieces[last + 1].starts_paragraph))
      ++last;
    // With no blank line after an answer, the lines over the next lone arrow are its input.
    if (const CutRow* next = row_under(last);
        next != nullptr && next->cells[0].empty() && last - at > at - first)
      last -= at - first;
    if (first < at) row.cells[0] = text_of(lines_of(first, at - 1));
    if (last > at) row.from_second_cell = row.cells[1] = text_of(lines_of(at + 1, last));
    row.lines = lines_of(first, last);
    free_from = last + 1;
  }
}

// Lines that start right under the start of an answer go on with it.
void gather_aligned_lines(CutRow& row, std::span<const Piece> below) {
  if (row.cells.size() != 2 || row.lines.size() != 1 || row.cells[1].empty()) return;
  const std::size_t indent = trim_end(row.lines[0].text).size() - row.cells[1].size();
  std::string more;
  for (const Piece& piece : below) {
    const Line& first = piece.lines[0];
    if (piece.row || piece.starts_paragraph || first.text.find_first_not_of(' ') != indent ||
        first.is_explanation() || is_among(first.text[indent], "(#^"))
      break;
    for (const Line& line : piece.lines)
      (more += '\n') += line.text.substr(std::min(indent, line.text.find_first_not_of(' ')));
    row.lines = spanning(row.lines, piece.lines);
  }
  if (!more.empty()) row.from_second_cell = row.cells[1] = std::string(row.cells[1]) + more;
}

// `1 -> 2    5 -> 6` is two cases, where `1 -> 2 -> 6` is one with its steps.
void add_cases_of_row(CutRow row, CutRows& rows) {
  Texts cells{row.cells.front()};
  for (const Text& middle : std::span(row.cells.begin() + 1, row.cells.end() - 1)) {
    const Parts halves = split_at_gaps(middle, 2);
    if (halves.size() != 2 || starts_with_any(halves[1], {"//", "| ", "# "}))
      return rows.push_back(std::move(row));
    cells.insert(cells.end(), {middle.part(halves[0]), middle.part(halves[1])});
  }
  cells.push_back(row.cells.back());
  for (std::size_t at = 0; at < cells.size(); at += 2)
    rows.push_back({row.lines, {cells[at], cells[at + 1]}, cells[at + 1], row.is_prose});
}

}  // namespace

CutRows cut_rows(Lines lines, const Separator& separator) {
  std::vector<Piece> pieces;
  pieces.reserve(lines.size());
  for (const Lines paragraph : paragraphs_of(lines)) {
    const std::size_t first = pieces.size();
    for (const Lines group : bracket_groups(paragraph)) add_pieces(group, separator, pieces);
    if (auto row = separator.is_arrow() ? whole_paragraph(std::span(pieces).subspan(first))
                                        : std::nullopt) {
      pieces.resize(first);
      pieces.push_back({row->lines, row});
    }
    pieces[first].starts_paragraph = true;
  }
  if (separator.is_arrow()) gather_loose_lines(pieces);
  CutRows rows;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (!pieces[at].row) continue;
    CutRow& row = *pieces[at].row;
    if (separator.is_arrow()) gather_aligned_lines(row, std::span(pieces).subspan(at + 1));
    const bool is_times = separator.name == ":" && !holds(row.lines[0].text, ": ");
    if (separator.is_columns() || is_times || row.cells.size() == 2) {
      rows.push_back(std::move(row));
    } else {
      add_cases_of_row(std::move(row), rows);
    }
  }
  return rows;
}

}  // namespace golfjudge::pasted

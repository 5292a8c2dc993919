// Columns apart by spaces, where the place of a cell on its line tells which it is in.

#include <map>

#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

using Starts = std::vector<std::size_t>;
using RowsByLine = std::map<int, CutRow>;

// Where each cell but the first starts on its line. Empty unless most of the rows agree.
Starts usual_starts(const CutRows& rows) {
  std::map<Starts, std::size_t> counts;
  for (const CutRow& row : rows) {
    const Text& text = row.lines[0].text;
    Starts starts;
    for (const std::string_view cell : split_at_gaps(text, 2))
      starts.push_back(cell.data() - text.data());
    starts.erase(starts.begin());
    if (const std::size_t count = ++counts[starts]; count > 1 && count * 2 > rows.size())
      return starts;
  }
  return {};
}

std::optional<CutRow> cut_at_starts(const Line& line, const Starts& starts) {
  const std::string& outside = line.text.outside();
  CutRow row{just(line)};
  std::size_t from = 0;
  for (const std::size_t start : starts) {
    if (start >= outside.size() || outside[start - 1] != ' ' || is_space(outside[start]))
      return std::nullopt;
    row.cells.emplace_back(trim(line.text.substr(from, start - from)));
    from = start;
  }
  row.cells.emplace_back(trim(line.text.substr(from)));
  row.from_second_cell = trim(line.text.substr(starts[0]));
  return row.cells[0].empty() ? std::nullopt : std::optional(std::move(row));
}

// An input too wide for its column, with its answer in place on the next line.
std::optional<CutRow> wrapped_row(const Line& line, Lines lines, const Starts& starts) {
  if (starts.size() != 1 || &line == &lines.back() || line.text.size() < starts[0] ||
      (&line)[1].text.find_first_not_of(' ') != starts[0] || !is_notation(line.text))
    return std::nullopt;
  const Text answer = (&line)[1].text.trimmed();
  return CutRow{{&line, 2}, {line.text.trimmed(), answer}, answer};
}

// A line next to a row is cut where the cells of most rows start.
void cut_as_others_are(Lines lines, const Starts& starts, RowsByLine& rows) {
  for (const Line& line : lines) {
    if (!line.is_data()) continue;
    const auto known = rows.find(line.number);
    if (known != rows.end() && known->second.cells.size() > starts.size()) continue;
    const int neighbours = rows.contains(line.number - 1) + rows.contains(line.number + 1);
    if (known == rows.end() && (neighbours == 0 || line.is_heading())) continue;
    auto row = known == rows.end() ? wrapped_row(line, lines, starts) : std::nullopt;
    if (!row) row = cut_at_starts(line, starts);
    // A number alone between two rows has an empty answer.
    if (!row && starts.size() == 1 && line.text.size() < starts[0] && neighbours == 2 &&
        is_number(line.text))
      row = CutRow{just(line), {line.text.trimmed(), ""}};
    if (row) rows[line.number] = std::move(*row);
  }
}

// Where no cell has a space of its own, any space parts two.
void cut_at_any_space(Lines lines, std::size_t width, RowsByLine& rows) {
  const auto is_cut = [&](const Line& line) {
    const auto known = rows.find(line.number);
    return !line.is_data() || (known != rows.end() && known->second.cells.size() >= width);
  };
  if (all_of(lines, is_cut)) return;
  const auto is_one_item = [](const Text& cell) {
    return split_items(cell.part(before(cell, " ("))).size() == 1;
  };
  if (share(rows, [&](const auto& known) { return all_of(known.second.cells, is_one_item); }) < 0.5)
    return;
  for (CutRow& row : cut_rows(lines, separator_named("space"))) {
    const auto known = rows.find(row.line());
    if (row.cells.size() == width && !row.is_prose &&
        (known == rows.end() || known->second.cells.size() < width) &&
        (holds_digit(row.lines[0].text) || is_notation(row.cells[0])))
      rows[row.line()] = std::move(row);
  }
}

}  // namespace

void add_tight_rows(CutTable& table) {
  const Starts starts = usual_starts(table.rows);
  const std::size_t width = starts.empty() ? table.width() : starts.size() + 1;
  RowsByLine rows;
  for (CutRow& row : table.rows) rows[row.line()] = std::move(row);
  if (!starts.empty()) cut_as_others_are(table.lines, starts, rows);
  cut_at_any_space(table.lines, width, rows);
  table.rows.clear();
  for (auto& [line, row] : rows) table.rows.push_back(std::move(row));
}

std::optional<std::size_t> column_under_output(const CutTable& table) {
  const Lines above =
      without_ends({table.lines.data(), table.rows[0].lines.data()},
                   [](const Line& line) { return line.is_blank() || line.is_rule; });
  const Parts names = above.empty() ? Parts() : split_words(above.back().text);
  if (names.size() != 2 || !names_input(names[0]) || !names_output(names[1])) return std::nullopt;
  const Starts starts = usual_starts(table.rows);
  const std::size_t start = names[1].data() - above.back().text.data();
  const auto found = std::ranges::find(starts, start);
  if (found == starts.end()) return std::nullopt;
  return found - starts.begin() + 1;
}

}  // namespace golfjudge::pasted

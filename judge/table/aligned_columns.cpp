#include "judge/table/aligned_columns.hpp"

#include <algorithm>
#include <map>

#include "judge/table/cell.hpp"

namespace golfjudge::pasted {
namespace {

using Starts = std::vector<std::size_t>;

// Where each cell but the first starts on its line.
Starts cell_starts(const CutRow& row) {
  const std::string_view text = row.lines[0].text;
  Starts starts;
  for (const std::string_view cell : split_at_gaps(text, 2))
    starts.push_back(cell.data() - text.data());
  starts.erase(starts.begin());
  return starts;
}

// Empty unless most of the rows have the same.
Starts usual_starts(const std::vector<CutRow>& rows) {
  std::map<Starts, std::size_t> counts;
  for (const CutRow& row : rows) ++counts[cell_starts(row)];
  const auto most =
      std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  return most->second > 1 && most->second * 2 > rows.size() ? most->first : Starts{};
}

std::optional<CutRow> cut_at_starts(const Line& line, const Starts& starts) {
  const std::string outline = Outline(line.text).text;
  CutRow row{{&line, 1}};
  std::size_t from = 0;
  for (const std::size_t start : starts) {
    if (start >= outline.size() || outline[start - 1] != ' ' || is_space(outline[start]))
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
  const std::string answer(trim((&line)[1].text));
  return CutRow{{&line, 2}, {std::string(trim(line.text)), answer}, answer};
}

// A line next to a row is cut where the cells of most rows start.
void cut_as_others_are(Lines lines, std::vector<CutRow>& rows) {
  const Starts starts = usual_starts(rows);
  if (starts.empty()) return;
  std::map<int, CutRow> by_line;
  for (CutRow& row : rows) by_line[row.lines[0].number] = std::move(row);
  for (const Line& line : lines) {
    const auto known = by_line.find(line.number);
    const bool is_wanted =
        known != by_line.end()
            ? known->second.cells.size() <= starts.size()
            : (by_line.contains(line.number - 1) || by_line.contains(line.number + 1)) &&
                  !is_title(line.text) && !is_caption(line.text);
    if (!is_wanted || !line.is_data()) continue;
    auto row = known == by_line.end() ? wrapped_row(line, lines, starts) : std::nullopt;
    if (!row) row = cut_at_starts(line, starts);
    // A number alone between two rows has an empty answer.
    if (!row && starts.size() == 1 && line.text.size() < starts[0] &&
        shape_of(line.text) == Shape::number && by_line.contains(line.number - 1) &&
        by_line.contains(line.number + 1))
      row = CutRow{{&line, 1}, {std::string(trim(line.text)), ""}};
    if (row) by_line[line.number] = std::move(*row);
  }
  rows.clear();
  for (auto& [number, row] : by_line) rows.push_back(std::move(row));
}

// Where no cell has a space of its own, any space parts two.
void cut_at_any_space(Lines lines, std::vector<CutRow>& rows) {
  const std::size_t width = usual_width(rows);
  const auto is_values = [](const CutRow& row) {
    return std::ranges::all_of(row.cells, [](const auto& cell) {
      return split_items(cell.substr(0, cell.find(" ("))).size() == 1;
    });
  };
  if (std::ranges::count_if(rows, is_values) * 2 < std::ssize(rows)) return;
  std::map<int, CutRow> by_line;
  for (CutRow& row : cut_rows(lines, separator_named("space"))) {
    if (row.cells.size() == width && !row.is_prose &&
        (holds_digit(row.lines[0].text) || is_notation(row.cells[0])))
      by_line[row.lines[0].number] = std::move(row);
  }
  for (CutRow& row : rows) {
    const int line = row.lines[0].number;
    if (row.cells.size() >= width || !by_line.contains(line)) by_line[line] = std::move(row);
  }
  rows.clear();
  for (auto& [line, row] : by_line) rows.push_back(std::move(row));
}

}  // namespace

void add_tight_rows(Lines lines, std::vector<CutRow>& rows) {
  cut_as_others_are(lines, rows);
  cut_at_any_space(lines, rows);
}

std::optional<std::size_t> column_under_output(Lines lines, const std::vector<CutRow>& rows) {
  const Line* header = nullptr;
  for (const Line& line : lines) {
    if (line.number < rows[0].lines[0].number && !line.is_blank() && !line.is_rule) header = &line;
  }
  if (header == nullptr) return std::nullopt;
  const Parts names = split_words(header->text);
  if (names.size() != 2 || !names_input(names[0]) || !names_output(names[1])) return std::nullopt;
  const Starts starts = usual_starts(rows);
  const auto found =
      std::ranges::find(starts, static_cast<std::size_t>(names[1].data() - header->text.data()));
  if (found == starts.end()) return std::nullopt;
  return found - starts.begin() + 1;
}

}  // namespace golfjudge::pasted

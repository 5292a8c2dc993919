// What a spreadsheet adds to a table that it saves.

#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

bool is_quoted_cell(std::string_view cell) { return stands_between(cell, '"', '"'); }

Text unquoted(const Text& cell) {
  if (!is_quoted_cell(cell)) return cell;
  return replace_all(std::string(trim(inside_of(cell))), "\"\"", "\"");
}

}  // namespace

bool has_quoted_header(const CutTable& table) {
  if (table.rows.size() < 2 || !is_listed(table.separator.name, ", ; tab")) return false;
  const Texts& names = table.rows[0].cells;
  const auto is_name = [](const Text& cell) {
    return cell.empty() || is_letter(initial(unquoted(cell)));
  };
  const auto rest = std::span(table.rows).subspan(1);
  for (std::size_t at = 0; at < names.size(); ++at) {
    // One string over a column that has no other is its name.
    const auto has_no_string = [&](const CutRow& row) {
      if (at >= row.cells.size()) return true;
      return !is_quoted_cell(row.cells[at]) ||
             (rest.size() > 1 && is_notation(unquoted(row.cells[at])));
    };
    if (is_quoted_cell(names[at]) && all_of(rest, has_no_string)) return all_of(names, is_name);
  }
  return false;
}

void remove_quoting(CutTable& table) {
  const auto may_be_quoted = [](const Text& name) { return name.empty() || is_quoted_cell(name); };
  const bool are_all_quoted =
      any_of(table.header, is_quoted_cell) && all_of(table.header, may_be_quoted);
  for (Text& name : table.header) name = unquoted(name);
  for (CutRow& row : table.rows) {
    const Text& line = row.lines[0].text;
    const bool is_tight_csv = table.separator.name == "," && !holds(line.outside(), " ");
    for (Text& cell : row.cells) {
      if (are_all_quoted || (is_tight_csv && holds(cell, ",") && is_notation(unquoted(cell))))
        cell = unquoted(cell);
      if (line.starts_with('|') && holds(cell, "\\|"))
        cell = replace_all(std::string(cell), "\\|", "|");
    }
  }
}

void remove_empty_columns(CutTable& table) {
  std::vector<bool> is_used;
  for (const CutRow& row : table.rows) {
    is_used.resize(std::max(is_used.size(), row.cells.size()));
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (!row.cells[at].empty()) is_used[at] = true;
    }
  }
  const auto used = std::ranges::count(is_used, true);
  if (used < 2) return;
  const std::size_t end =
      std::ranges::find(is_used.rbegin(), is_used.rend(), true).base() - is_used.begin();
  if (end < table.header.size() && end < is_used.size() && !table.header[end].empty() &&
      !names_note(table.header[end]) && !names_output(table.header[end - 1]))
    table.doubts.add(quote(table.header[end]) + " has nothing under it, and was left out");
  const auto keep_used = [&](Texts& cells) {
    std::erase_if(cells, [&](const Text& cell) {
      const std::size_t at = &cell - cells.data();
      return at < is_used.size() ? !is_used[at] : cell.empty();
    });
  };
  for (CutRow& row : table.rows) keep_used(row.cells);
  std::erase_if(table.rows, [](const CutRow& row) { return row.cells.size() < 2; });
  keep_used(table.header);
}

}  // namespace golfjudge::pasted

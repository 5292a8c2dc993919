#pragma once

// A block as rows of cells at one separator: cutting it, and finding its header and its roles.

#include "judge/table/page/doubts.hpp"
#include "judge/table/page/page.hpp"
#include "judge/table/rows/separator.hpp"

namespace golfjudge::pasted {

using Roles = std::vector<Role>;

struct CutRow {
  int line() const { return lines[0].number; }

  Lines lines;
  Texts cells;            // two or more
  Text from_second_cell;  // with the later separators left in
  bool is_prose = false;
};

using CutRows = std::vector<CutRow>;

struct CutTable {
  // How many cells most rows have. There must be a row.
  std::size_t width() const;

  Lines lines;
  Separator separator;
  CutRows rows;
  Texts header;
  bool is_titled = false;          // by words that say which column is the answer
  std::vector<int> heading_lines;  // in no row, but accounted for
  Doubts doubts;
};

// Every row that holds the separator. One may take several lines.
CutRows cut_rows(Lines lines, const Separator& separator);
// Those that are cases, and their header.
CutTable cut_table(Lines lines, const Separator& separator);

// A value, or a call such as `f(3)`, whatever follows it.
bool starts_with_notation(const Text& cell);
bool has_mostly_values(std::span<const CutRow> rows, std::size_t column);
// Such as `Input -> Output`, wherever it stands.
bool is_titled_header(const CutRow& row);
// Moves the first header out of the rows, and drops its repeats.
void take_header(CutTable& table);

// Adds or cuts afresh the rows whose cells are so wide that only one space parts them.
void add_tight_rows(CutTable& table);
// The column that starts under the word Output, in a header that was not cut as the rows are.
std::optional<std::size_t> column_under_output(const CutTable& table);

// A spreadsheet saves its unused columns too. They hold neither inputs nor answers.
void remove_empty_columns(CutTable& table);
// A spreadsheet quotes every cell, or those with a comma. Markdown escapes its bars.
void remove_quoting(CutTable& table);
// Whether the first row is the names of the columns, in a spreadsheet's quotes.
bool has_quoted_header(const CutTable& table);

bool is_note_cell(const Text& cell);
bool has_fitting_header(const CutTable& table);
// With too few columns for every `in`, one holds all the inputs. Empty if the roles can't fit.
Roles fitted_roles(Roles asked, const CutRows& rows);
Roles guess_roles(CutTable& table);

// An input and its answer, drawn next to each other over several lines.
struct Sides {
  Text left;
  Text right;
};

// The gutter is the columns that bytes `from` to `to` take in `guide`. Absent unless every other
// line is blank there.
std::optional<Sides> split_at_gutter(Lines lines, const Line& guide, std::size_t from,
                                     std::size_t to);

}  // namespace golfjudge::pasted

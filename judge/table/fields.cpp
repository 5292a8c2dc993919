// How many inputs a cell holds, and their names.

#include <algorithm>
#include <functional>

#include "judge/table/assignments.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/column.hpp"
#include "judge/table/uneven_inputs.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

using Splitter = std::function<Parts(std::string_view)>;

// `1. `, `2. ` and so on, as a Markdown list numbers its items.
void remove_numbering(Column& column) {
  for (const char* mark : {". ", ") ", ": "}) {
    const auto number_at = [&](std::size_t at) { return std::to_string(at + 1) + mark; };
    std::size_t count = 0;
    while (count < column.size() && column[count].text.starts_with(number_at(count))) ++count;
    // Before a colon, the numbers may be inputs too, unless names follow them.
    if (count < 2 || count < column.size() || (mark[0] == ':' && !holds(column[0].text, "=")))
      continue;
    for (std::size_t at = 0; at < column.size(); ++at)
      column[at].text = trim(column[at].text.substr(number_at(at).size()));
  }
}

// The end of a statement, of a heading or of a column of CSV.
void remove_common_ending(Column& column) {
  for (const std::string_view ending : {");", ":", "],", "\","}) {
    const auto has_it = [&](const ColumnEntry& entry) {
      return entry.text.ends_with(ending) && !holds(entry.text, "\n");
    };
    if (column.size() < 2 || !std::ranges::all_of(column, has_it)) continue;
    for (ColumnEntry& entry : column) entry.text.remove_suffix(1);
  }
}

// `f(1, 2)` stands for its arguments, if every case calls the same function.
void unwrap_calls(Column& column, Doubts& doubts) {
  const std::string_view name = column[0].text.substr(0, column[0].text.find('('));
  if (name.empty() || is_digit(name[0]) || !std::ranges::all_of(name, is_name_byte)) return;
  const auto is_call = [&](const ColumnEntry& entry) {
    if (!entry.text.starts_with(name)) return false;
    const std::string outline = Outline(entry.text.substr(name.size())).text;
    return outline.starts_with('(') && outline.find(')') == outline.size() - 1;
  };
  if (!std::ranges::all_of(column, is_call)) {
    const auto is_curried = [&](const ColumnEntry& entry) {
      return name.size() == 1 && entry.text.starts_with(name) && holds(entry.text, ")(");
    };
    if (std::ranges::all_of(column, is_curried))
      doubts.add("read as text, though each input calls " + quote(name));
    else if (std::ranges::count_if(column, is_call) * 4 >= std::ssize(column) * 3)
      doubts.add("read as text, since not every input calls " + quote(name));
    return;
  }
  for (ColumnEntry& entry : column)
    entry.text = trim(entry.text.substr(name.size() + 1, entry.text.size() - name.size() - 2));
}

// `(1, 2)` is two inputs, if every case has as many.
void unwrap_tuples(Column& column) {
  const auto inside = [](const ColumnEntry& entry) {
    return trim(entry.text.substr(1, entry.text.size() - 2));
  };
  const auto is_tuple = [](const ColumnEntry& entry) {
    return entry.text.starts_with('(') && shape_of(entry.text) == Shape::bracketed &&
           !holds(entry.text, "\n");
  };
  if (!std::ranges::all_of(column, is_tuple)) return;
  const std::size_t count = split_outside(inside(column[0]), ",").size();
  const auto has_as_many = [&](const ColumnEntry& entry) {
    return split_outside(inside(entry), ",").size() == count && is_notation(inside(entry)) &&
           !inside(entry).ends_with(',');
  };
  if (count < 2 || !std::ranges::all_of(column, has_as_many)) return;
  for (ColumnEntry& entry : column) entry.text = inside(entry);
}

std::optional<std::vector<Column>> split_evenly(const Column& column, const Splitter& split) {
  std::vector<Column> columns(split(column[0].text).size());
  for (const ColumnEntry& entry : column) {
    const Parts parts = split(entry.text);
    if (parts.size() != columns.size()) return std::nullopt;
    for (std::size_t at = 0; at < parts.size(); ++at)
      columns[at].push_back({without_backticks(parts[at]), entry.line});
  }
  return columns;
}

std::optional<Fields> named_fields(const Column& column, Doubts& doubts) {
  for (const char sign : {'=', ':'}) {
    const auto names = assignments_in(column[0].text, sign).names;
    const auto has_them = [&](const ColumnEntry& entry) {
      return assignments_in(entry.text, sign).names == names;
    };
    if (names.empty() || holds(column[0].text, "://")) continue;
    // In `n=5, [1, 2]` only the first input has a name.
    if (names.size() == 1 && holds(Outline(column[0].text).text, ", [") &&
        !holds(column[0].text, "], ["))
      continue;
    if (std::ranges::all_of(column, has_them)) {
      const auto values = [&](std::string_view text) { return assignments_in(text, sign).values; };
      return Fields{*split_evenly(column, values), names};
    }
    if (sign == '=')
      doubts.add("read as text, since the cases name different inputs", column[0].line);
  }
  return std::nullopt;
}

bool all_have(const Column& column, bool (*test)(Shape)) {
  return std::ranges::all_of(column,
                             [&](const ColumnEntry& entry) { return test(shape_of(entry.text)); });
}

bool is_of_values(const Column& column) { return all_have(column, is_notation); }
bool is_of_words(const Column& column) {
  return all_have(column, [](Shape shape) { return shape != Shape::text; });
}

std::vector<std::string> names_in(std::string_view header, std::size_t count) {
  header = trim_marks(header, "#/*`:");
  if (const std::size_t open = header.find('(');
      open != nowhere && header.ends_with(')') && count > 1)
    header = header.substr(open + 1, header.size() - open - 2);
  for (const Parts& names : {split_outside(header, ","), split_items(header)}) {
    const auto is_name = [](std::string_view name) {
      return !name.empty() && is_letter(name[0]) && std::ranges::all_of(name, is_name_byte) &&
             !is_listed(lowercase(name), "input inputs in");
    };
    if (names.size() == count && std::ranges::all_of(names, is_name))
      return {names.begin(), names.end()};
  }
  return {};
}

// Lines are inputs of their own only if they differ in kind: alike, they are the rows of one.
bool are_lines_inputs(const std::vector<Column>& lines) {
  const auto is_unlike_first = [&](const Column& line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const Shape first = shape_of(lines[0][at].text);
      const Shape shape = shape_of(line[at].text);
      if (shape != first && !(is_bare(shape) && is_bare(first))) continue;
      if (shape != Shape::bracketed && shape != Shape::quoted) return false;
    }
    return true;
  };
  return lines.size() <= 4 && std::any_of(lines.begin() + 1, lines.end(), is_unlike_first);
}

// As few lines in every case, and not of one width as the rows of a grid are.
bool may_lines_be_inputs(const std::vector<Column>& lines) {
  const auto is_as_wide = [](const ColumnEntry& one, const ColumnEntry& other) {
    const std::size_t items = split_items(one.text).size();
    if (items > 1 && is_notation(one.text)) return items == split_items(other.text).size();
    return one.text.size() == other.text.size() && (one.text.size() > 1 || !is_notation(one.text));
  };
  // Few tasks have grids of just two long rows.
  const bool are_two_strings = lines.size() == 2 && lines[0].size() > 3 &&
                               lines[0][0].text.size() > 8 && holds_letter(lines[0][0].text);
  return lines.size() <= 3 && lines[0].size() > 1 &&
         (are_two_strings || !std::ranges::equal(lines[0], lines[1], is_as_wide));
}

// The `+` of `1 + 2` is no input if every case has it.
std::vector<Column> without_operators(std::vector<Column> columns) {
  if (columns.size() != 3) return columns;
  const std::string_view mark = columns[1][0].text;
  if (columns[1].size() < 2 && mark != "and") return columns;
  const auto is_mark = [&](const ColumnEntry& entry) { return entry.text == mark; };
  if (shape_of(mark) == Shape::word && !holds_digit(mark) &&
      (!holds_letter(mark) || is_listed(mark, "x and to vs")) &&
      std::ranges::all_of(columns[1], is_mark))
    columns.erase(columns.begin() + 1);
  return columns;
}

// `[1,2]*[3]`, with no spaces to show its parts.
Parts split_at_operator(std::string_view text) {
  const std::string outline = Outline(text).text;
  const std::size_t end = outline.find_first_of("]}");
  if (end == nowhere || end + 2 >= text.size() || !is_among(text[end + 1], "*+-/^x&|@") ||
      !is_notation(text.substr(0, end + 1)) || !is_notation(text.substr(end + 2)))
    return {text};
  return {text.substr(0, end + 1), text.substr(end + 1, 1), text.substr(end + 2)};
}

// A grid with one more input on a line under it, or over it, such as `3` or `n = 3`.
std::optional<Fields> grid_and_number(const Column& column) {
  for (const bool is_under : {true, false}) {
    auto columns = split_evenly(column, [&](std::string_view text) {
      const std::size_t end = is_under ? text.rfind('\n') : text.find('\n');
      return end == nowhere ? Parts{text} : Parts{text.substr(0, end), text.substr(end + 1)};
    });
    if (!columns || columns->size() != 2) continue;
    Column& numbers = (*columns)[is_under ? 1 : 0];
    for (ColumnEntry& entry : numbers) entry.text = trim(entry.text);
    remove_common_name(numbers);
    const auto is_number = [](const ColumnEntry& entry) {
      return entry.text.size() < 4 && shape_of(entry.text) == Shape::number;
    };
    const auto is_grid = [&](const ColumnEntry& entry) {
      const std::string_view first = trim(entry.text.substr(0, entry.text.find('\n')));
      return holds(entry.text, "\n") && !first.empty() && shape_of(first) != Shape::number;
    };
    if (std::ranges::all_of(numbers, is_number) &&
        std::ranges::count_if((*columns)[is_under ? 0 : 1], is_grid) * 2 > std::ssize(column))
      return Fields{.columns = std::move(*columns), .may_be_one_string = true};
  }
  return std::nullopt;
}

// A matrix with one more input before its first row, or after its last.
Parts split_beside_matrix(std::string_view text) {
  const Parts parts = split_outside(text, ",");
  const auto is_number = [](std::string_view part) { return shape_of(part) == Shape::number; };
  const auto is_matrix = [](std::string_view part) {
    return part.starts_with('[') && is_notation(part);
  };
  return parts.size() == 2 && std::ranges::any_of(parts, is_number) &&
                 std::ranges::any_of(parts, is_matrix)
             ? parts
             : Parts{text};
}

// One input, and then a list with no brackets of items unlike it, as in `"ab" 1 2 3`.
std::optional<Fields> head_and_list(const Column& column) {
  const auto split = [](std::string_view text) {
    const Parts items = split_items(text);
    if (items.size() < 2) return Parts{text};
    const Shape head = shape_of(items[0]);
    const Shape shape = shape_of(items[1]);
    const auto is_alike = [&](std::string_view item) { return shape_of(item) == shape; };
    return is_notation(shape) && head != shape &&
                   std::all_of(items.begin() + 1, items.end(), is_alike)
               ? Parts{items[0], spanning(items[1], items.back())}
               : Parts{text};
  };
  auto columns = split_evenly(column, split);
  if (!columns || columns->size() != 2) return std::nullopt;
  const bool is_text = !is_of_values((*columns)[0]);
  if (is_text && column.size() < 3) return std::nullopt;
  return Fields{.columns = std::move(*columns), .may_be_one_string = is_text};
}

// Nor is the `degrees` of `90 degrees`. Says whether there was such a word.
bool remove_fillers(std::vector<Column>& columns) {
  const auto is_filler = [](const Column& field) {
    const auto is_same = [&](const ColumnEntry& entry) { return entry.text == field[0].text; };
    const std::size_t fewest = field[0].text.ends_with(':') ? 2 : 3;
    return field.size() >= fewest && shape_of(field[0].text) == Shape::word &&
           std::ranges::all_of(field, is_same);
  };
  return !std::ranges::all_of(columns, is_filler) && std::erase_if(columns, is_filler) > 0;
}

}  // namespace

void remove_common_name(Column& column) {
  const auto names = assignments_in(column[0].text, '=').names;
  const auto has_it = [&](const ColumnEntry& entry) {
    const Assignments one = assignments_in(entry.text, '=');
    return one.names == names && is_notation(one.values[0]);
  };
  if (names.size() != 1 || column.size() < 2 || !std::ranges::all_of(column, has_it)) return;
  for (ColumnEntry& entry : column) entry.text = assignments_in(entry.text, '=').values[0];
}

Fields split_fields(Column column, std::string_view header, std::size_t count, Doubts& doubts) {
  for (ColumnEntry& entry : column) entry.text = without_backticks(entry.text);
  remove_common_prefix(column, {">>> ", ">> ", "> ", "Input ", "Given ", "f ", "- "});
  if (const std::string_view command = column[0].text.substr(0, column[0].text.find(' '));
      command.starts_with("./") && column.size() > 1)
    remove_common_prefix(column, {command});
  remove_common_ending(column);
  remove_numbering(column);
  unwrap_calls(column, doubts);
  if (count != 1) unwrap_tuples(column);
  if (auto named = named_fields(column, doubts);
      named && (count == 0 || count == named->names.size()))
    return std::move(*named);
  const auto at_mark = [](std::string_view mark) {
    return [mark](std::string_view text) { return split_outside(text, mark); };
  };
  const auto at_gaps = [](std::size_t width) {
    return [width](std::string_view text) { return split_at_gaps(text, width); };
  };
  const auto is_tall = [](const ColumnEntry& entry) {
    return holds(entry.text, "\n") && holds(Outline(entry.text).text, "\n");
  };
  const bool has_lines = std::ranges::any_of(column, is_tall);
  if (has_lines && (count == 0 || count == 2)) {
    if (auto columns = split_evenly(column, split_beside_matrix); columns && columns->size() == 2)
      return {std::move(*columns)};
  }
  const std::vector<Splitter> splitters =
      has_lines
          ? std::vector<Splitter>{[](std::string_view text) {
              Parts lines = split_outside(text, "\n");
              for (std::string_view& line : lines) line = trim_marks(line, ",");
              std::erase(lines, "");
              return lines;
            }}
          : std::vector<Splitter>{at_mark(";"), at_mark(" | "), at_gaps(2),  at_mark(", "),
                                  at_gaps(1),   at_mark(","),   split_items, split_at_operator};
  for (const Splitter& split : splitters) {
    auto columns = split_evenly(column, split);
    if (!columns || columns->size() < 2) continue;
    Fields fields{without_operators(std::move(*columns))};
    for (Column& field : fields.columns) remove_common_name(field);
    if (count > 1 && fields.columns.size() > count) remove_fillers(fields.columns);
    if (count > 0 && fields.columns.size() != count) continue;
    fields.names = names_in(header, fields.columns.size());
    if (count > 0 || !fields.names.empty()) return fields;
    if (has_lines && !are_lines_inputs(fields.columns)) {
      fields.may_be_one_string = may_lines_be_inputs(fields.columns);
      if (!fields.may_be_one_string) continue;
    }
    // One case can't show that a long row of numbers always has as many.
    constexpr std::size_t most_lone_inputs = 3;
    if (!has_lines && column.size() == 1 && fields.columns.size() > most_lone_inputs &&
        !holds_string(read_cell(column[0].text).value) && is_notation(column[0].text) &&
        column[0].text.find_first_of("[({") == nowhere)
      break;
    if (has_lines || std::ranges::all_of(fields.columns, is_of_values)) return fields;
    const bool has_values = std::ranges::any_of(fields.columns, is_of_values);
    const bool are_words = std::ranges::all_of(fields.columns, is_of_words);
    // One comma in each of many inputs is seldom chance.
    const bool are_pairs = column.size() > 4 && fields.columns.size() == 2 &&
                           split_outside(column[0].text, ", ").size() == 2 &&
                           fields.columns[0][0].text == split_outside(column[0].text, ", ")[0];
    if (!has_values && !are_pairs && (!are_words || column.size() < 3)) continue;
    if (remove_fillers(fields.columns)) doubts.add("a word that every input has was left out");
    const auto is_enclosed = [](const Column& field) {
      return all_have(
          field, [](Shape shape) { return shape == Shape::quoted || shape == Shape::bracketed; });
    };
    const bool has_commas = split_outside(column[0].text, ",").size() == fields.columns.size() &&
                            fields.columns.size() <= 4;
    fields.may_be_one_string =
        std::ranges::none_of(fields.columns, is_enclosed) && !(has_commas && has_values);
    return fields;
  }
  if (has_lines && (count == 0 || count == 2)) {
    if (auto fields = grid_and_number(column)) return std::move(*fields);
  }
  if (count == 0 || count == 2) {
    if (auto fields = head_and_list(column)) return std::move(*fields);
  }
  if (count == 0) doubt_uneven_cells(column, doubts);
  if (count == 0) doubt_lone_items(column, doubts);
  if (count == 0 && split_outside(header, ",").size() > 1)
    doubts.add("the header names several inputs, but the cases do not split evenly");
  return {{std::move(column)}, names_in(header, 1)};
}

}  // namespace golfjudge::pasted

// How many inputs a cell holds, and their names.

#include "judge/table/values/column.hpp"

namespace golfjudge::pasted {
namespace {

using Splitter = Parts (*)(const Text&);
using Columns = std::vector<Column>;

// Empty unless every cell has as many parts, and at least `fewest`.
template <typename Split>
Columns split_evenly(const Column& column, Split split, std::size_t fewest = 2) {
  Columns columns(split(column[0]).size());
  if (columns.size() < fewest) return {};
  for (const Cell& cell : column) {
    const Parts parts = split(cell);
    if (parts.size() != columns.size()) return {};
    for (std::size_t at = 0; at < parts.size(); ++at)
      columns[at].push_back({cell.part(without_backticks(parts[at])), cell.line});
  }
  return columns;
}

// In `n=2, 7, 9` the name is only that of the count.
std::optional<Fields> count_and_items(const Column& column) {
  Columns columns = split_evenly(column, [](const Cell& cell) {
    const Parts values = assignments_in(cell, '=').values;
    const Parts items = values.size() == 1 ? split_items(values[0]) : Parts();
    const bool is_counted = items.size() > 1 && to_integer(items[0]) == std::ssize(items) - 1;
    return is_counted ? Parts{items[0], spanning(items[1], items.back())} : Parts();
  });
  if (columns.empty() || column.size() < 3) return std::nullopt;
  return Fields{std::move(columns), {"n", "items"}};
}

std::optional<Fields> named_fields(const Column& column, Doubts& doubts) {
  const Cell& first = column[0];
  for (const char sign : {'=', ':'}) {
    const Parts names = assignments_in(first, sign).names;
    // In `n=5, [1, 2]` only the first input has a name.
    if (names.empty() || holds(first, "://") ||
        (names.size() == 1 && holds(first.outside(), ", [") && !holds(first, "], [")))
      continue;
    if (all_of(column, [&](const Cell& cell) { return assignments_in(cell, sign).names == names; }))
      return Fields{
          split_evenly(
              column, [&](const Cell& cell) { return assignments_in(cell, sign).values; }, 1),
          names};
    if (sign == '=') doubts.add("read as text, since the cases name different inputs", first.line);
  }
  return std::nullopt;
}

Parts names_in(std::string_view header, std::size_t count) {
  header = trim_marks(header, "#/*`:");
  if (holds(header, "(") && header.ends_with(')') && count > 1)
    header = inside_of(header.substr(header.find('(')));
  const auto is_name = [](std::string_view name) {
    return is_letter(initial(name)) && all_of(name, is_name_byte) &&
           !spells(name, "input inputs in expected");
  };
  for (const Parts& names : {split_outside(header, ","), split_items(header)}) {
    if (names.size() == count && all_of(names, is_name)) return names;
  }
  return {};
}

bool is_of_values(const Column& column) { return all_of(column, is_notation); }
bool is_of_one_text(const Column& column) {
  const auto singular = [](std::string_view word) {
    return word.substr(0, word.size() - (word.size() > 3 && word.ends_with('s') ? 1 : 0));
  };
  return std::ranges::adjacent_find(column, std::not_equal_to(), singular) == column.end();
}

// Lines are inputs of their own only if they differ in kind: alike, they are the rows of one.
bool are_lines_inputs(const Columns& lines) {
  const auto is_unlike = [](const Cell& first, const Cell& cell) {
    return is_enclosed(cell) ||
           (cell.shape() != first.shape() && !(is_bare(cell) && is_bare(first)));
  };
  return lines.size() <= 4 && any_of(lines.begin() + 1, lines.end(), [&](const Column& line) {
           return std::ranges::equal(lines[0], line, is_unlike);
         });
}

// As few lines in every case, and not of one width as the rows of a grid are.
bool may_lines_be_inputs(const Columns& lines) {
  const auto is_as_wide = [](const Cell& one, const Cell& other) {
    const std::size_t items = split_items(one).size();
    if (items > 1 && is_notation(one)) return items == split_items(other).size();
    return one.size() == other.size() && (one.size() > 1 || !is_notation(one));
  };
  // Few tasks have grids of just two long rows.
  const bool are_two_strings = lines.size() == 2 && lines[0].size() > 3 && lines[0][0].size() > 8 &&
                               holds_letter(lines[0][0]);
  return lines.size() <= 3 && lines[0].size() > 1 &&
         (are_two_strings || !std::ranges::equal(lines[0], lines[1], is_as_wide));
}

// The `+` of `1 + 2` is no input if every case has it.
void remove_operator(Columns& columns) {
  if (columns.size() != 3) return;
  const Cell& mark = columns[1][0];
  if ((columns[1].size() > 1 || mark == "and") && mark.shape() == Shape::word &&
      (!holds_letter_or_digit(mark) || is_listed(mark, "x and to vs")) &&
      is_of_one_text(columns[1]))
    columns.erase(columns.begin() + 1);
}

// Nor is the `degrees` of `90 degrees`. Says whether there was such a word.
bool remove_fillers(Columns& columns) {
  const auto is_filler = [](const Column& field) {
    return field.size() >= (field[0].ends_with(':') ? 2 : 3) && field[0].shape() == Shape::word &&
           is_of_one_text(field);
  };
  return !all_of(columns, is_filler) && std::erase_if(columns, is_filler) > 0;
}

// `[1,2]*[3]`, with no spaces to show its parts.
Parts split_at_operator(const Text& text) {
  const std::size_t end = text.outside().find_first_of("]}");
  if (end == nowhere || end + 2 >= text.size() || !is_among(text[end + 1], "*+-/^x&|@") ||
      !is_notation(text.substr(0, end + 1)) || !is_notation(text.substr(end + 2)))
    return {text};
  return {text.substr(0, end + 1), text.substr(end + 1, 1), text.substr(end + 2)};
}

Parts split_filled_lines(const Text& text) {
  Parts lines = split_outside(text, "\n");
  for (std::string_view& line : lines) line = trim_marks(line, ",");
  std::erase(lines, "");
  return lines;
}

// The loosest mark first.
constexpr std::array<Splitter, 8> line_splitters{
    [](const Text& text) { return split_outside(text, ";"); },
    [](const Text& text) { return split_outside(text, " | "); },
    [](const Text& text) { return split_at_gaps(text, 2); },
    [](const Text& text) { return split_outside(text, ", "); },
    [](const Text& text) { return split_at_gaps(text, 1); },
    [](const Text& text) { return split_outside(text, ","); },
    split_items,
    split_at_operator};

// Whether the parts of one-line cells are inputs, with no names or count to say so.
bool are_parts_inputs(const Column& column, Fields& fields, Doubts& doubts) {
  Columns& columns = fields.columns;
  const Cell& first = column[0];
  if (all_of(columns, is_of_values)) return true;
  const bool has_values = any_of(columns, is_of_values);
  const bool are_words = all_of(columns, [](const Column& field) {
    return std::ranges::count(field, Shape::text, &Text::shape) == 0;
  });
  // One comma in each of many inputs is seldom chance.
  const Parts halves = split_outside(first, ", ");
  const bool are_pairs =
      column.size() > 4 && columns.size() == 2 && halves.size() == 2 && columns[0][0] == halves[0];
  if (!has_values && !are_pairs && (!are_words || column.size() < 3)) return false;
  if (remove_fillers(columns)) doubts.add("a word that every input has was left out");
  const bool has_commas = split_outside(first, ",").size() == columns.size() && columns.size() <= 4;
  fields.may_be_one_string =
      none_of(columns, [](const Column& field) { return all_of(field, is_enclosed); }) &&
      !(has_commas && has_values);
  return true;
}

std::optional<Fields> even_fields(const Column& column, bool has_lines, std::string_view header,
                                  std::size_t count, Doubts& doubts) {
  // One case can't show that a long row of numbers or words always has as many.
  constexpr std::size_t most_lone_inputs = 3;
  const Cell& first = column[0];
  const bool is_lone_row = column.size() == 1 && !holds_one_of(first, "[({\"");
  for (const Splitter split : has_lines
                                  ? std::vector<Splitter>{split_filled_lines}
                                  : std::vector(line_splitters.begin(), line_splitters.end())) {
    Fields fields{split_evenly(column, split)};
    Columns& columns = fields.columns;
    if (columns.empty()) continue;
    remove_operator(columns);
    std::ranges::for_each(columns, remove_common_name);
    if (count > 0 && columns.size() > count) remove_fillers(columns);
    if (count > 0 && columns.size() != count) continue;
    fields.names = names_in(header, columns.size());
    if (count > 0 || !fields.names.empty() || (has_lines && are_lines_inputs(columns)))
      return fields;
    if (!has_lines && is_lone_row && columns.size() > most_lone_inputs) break;
    fields.may_be_one_string = has_lines;
    if (has_lines ? may_lines_be_inputs(columns) : are_parts_inputs(column, fields, doubts))
      return fields;
  }
  return std::nullopt;
}

// A matrix with one more input before its first row, or after its last.
Parts split_beside_matrix(const Text& text) {
  const Parts parts = split_outside(text, ",");
  const auto is_matrix = [](std::string_view part) {
    return part.starts_with('[') && is_notation(part);
  };
  return parts.size() == 2 && any_of(parts, is_number) && any_of(parts, is_matrix) ? parts
                                                                                   : Parts();
}

// A grid with one more input on a line under it, or over it, such as `3` or `n = 3`.
std::optional<Fields> grid_and_number(const Column& column) {
  for (const bool is_under : {true, false}) {
    Columns columns = split_evenly(column, [&](std::string_view text) {
      const std::size_t end = is_under ? text.rfind('\n') : text.find('\n');
      return end == nowhere ? Parts() : Parts{text.substr(0, end), text.substr(end + 1)};
    });
    if (columns.empty()) continue;
    Column& numbers = columns[is_under ? 1 : 0];
    for (Cell& cell : numbers) cell = trim(cell);
    remove_common_name(numbers);
    const auto is_grid = [](const Cell& cell) {
      const std::string_view first = trim(before(cell, "\n"));
      return is_tall(cell) && !first.empty() && !is_number(first);
    };
    if (all_of(numbers, [](const Cell& cell) { return cell.size() < 4 && is_number(cell); }) &&
        share(columns[is_under ? 0 : 1], is_grid) > 0.5)
      return Fields{.columns = std::move(columns), .may_be_one_string = true};
  }
  return std::nullopt;
}

// One input, and then a list with no brackets of items unlike it, as in `"ab" 1 2 3`.
std::optional<Fields> head_and_list(const Column& column) {
  Columns columns = split_evenly(column, [](const Text& text) {
    const Parts items = split_items(text);
    if (items.size() < 2 || !is_notation(items[1])) return Parts();
    const auto is_alike = [shape = Text(items[1]).shape()](const Text& item) {
      return item.shape() == shape;
    };
    const bool is_list = !is_alike(items[0]) && all_of(items.begin() + 1, items.end(), is_alike);
    return is_list ? Parts{items[0], spanning(items[1], items.back())} : Parts();
  });
  if (columns.empty()) return std::nullopt;
  const bool is_text = !is_of_values(columns[0]);
  if (is_text && column.size() < 3) return std::nullopt;
  return Fields{.columns = std::move(columns), .may_be_one_string = is_text};
}

bool holds_unlike_items(const Cell& cell) {
  const auto& items = cell.parsed().value.items;
  const auto is_unlike = [&](const Value& item) {
    return item.has_items() != items[0].has_items() || item.is_string() != items[0].is_string();
  };
  const auto is_own_value = [](std::string_view item) {
    return is_among(item[0], "[\"") && is_notation(item);
  };
  if (cell.shape() == Shape::several) return any_of(items, is_unlike);
  return cell.shape() == Shape::text &&
         (holds(cell, "<empty") || any_of(split_items(cell), is_own_value));
}

// Where every other case has as many inputs, a lone one is short for them, or lacks some.
void doubt_lone_items(const Column& column, Doubts& doubts) {
  const auto list = find_if_not(column, is_number);
  if (list == column.end()) return;
  const std::size_t usual = list->parsed().value.items.size();
  const auto lists = count_if(column, [&](const Cell& cell) {
    return cell.shape() == Shape::several && cell.parsed().value.items.size() == usual;
  });
  const auto lone = count_if(column, is_number);
  if (lists + lone < std::ssize(column) || (lists < 3 && lone < 5 * lists)) return;
  for (const Cell& cell : column) {
    if (is_number(cell))
      doubts.add(
          "read as a list of one, though the other cases all have " + count_of(usual, "value"),
          cell.line);
  }
}

}  // namespace

Fields split_fields(Column column, std::string_view header, std::size_t count, Doubts& doubts) {
  unwrap_inputs(column, count == 1, doubts);
  auto fields = count_and_items(column);
  if (!fields) fields = named_fields(column, doubts);
  if (fields && (count == 0 || count == fields->names.size())) return std::move(*fields);
  if (count == 1) return {{std::move(column)}, names_in(header, 1)};
  const bool has_lines =
      any_of(column, [](const Cell& cell) { return is_tall(cell) && is_tall(cell.outside()); });
  const bool may_be_two = count == 0 || count == 2;
  if (has_lines && may_be_two) {
    if (Columns columns = split_evenly(column, split_beside_matrix); !columns.empty())
      return {std::move(columns)};
  }
  fields = even_fields(column, has_lines, header, count, doubts);
  if (!fields && may_be_two && has_lines) fields = grid_and_number(column);
  if (!fields && may_be_two) fields = head_and_list(column);
  if (fields) return std::move(*fields);
  for (const Cell& cell : column) {
    constexpr std::string_view may_be_several = "read as one input, but may be several";
    if (holds_unlike_items(cell)) doubts.add(may_be_several, cell.line);
    if (holds(header, " / ") && holds(cell, " / ")) doubts.of_case(may_be_several, cell.line);
  }
  doubt_lone_items(column, doubts);
  if (split_outside(header, ",").size() > 1)
    doubts.add("the header names several inputs, but the cases do not split evenly");
  return {{std::move(column)}, names_in(header, 1)};
}

}  // namespace golfjudge::pasted

// What stands around the value of every cell in a column.

#include "judge/table/values/column.hpp"

namespace golfjudge::pasted {
namespace {

// `1. `, `2. ` and so on, as a Markdown list numbers its items.
void remove_numbering(Column& column) {
  for (const char* mark : {". ", ") ", ": "}) {
    const auto number_of = [&](const Cell& cell) {
      return std::to_string(&cell - column.data() + 1) + mark;
    };
    // Before a colon, the numbers may be inputs too, unless names follow them.
    if (!all_of(column, [&](const Cell& cell) { return cell.starts_with(number_of(cell)); }) ||
        (mark[0] == ':' && !holds(column[0], "=")))
      continue;
    for (Cell& cell : column) cell = trim(cell.substr(number_of(cell).size()));
  }
}

// The end of a statement, of a heading or of a column of CSV.
void remove_common_ending(Column& column) {
  for (const std::string_view ending : {");", ":", "],", "\","}) {
    if (!all_of(column, [&](const Cell& cell) { return cell.ends_with(ending) && !is_tall(cell); }))
      continue;
    for (Cell& cell : column) cell = cell.substr(0, cell.size() - 1);
  }
}

// `r = 1, s = 2` over `3, 4` names the inputs once for all.
void remove_first_assignments(Column& column) {
  const Parts values = assignments_in(column[0], '=').values;
  const auto is_alike = [&](const Cell& cell) {
    return is_notation(cell) && split_items(cell).size() == values.size();
  };
  if (values.size() > 1 && all_of(values, is_notation) &&
      all_of(column.begin() + 1, column.end(), is_alike))
    column[0] = joined({values.begin(), values.end()}, ", ");
}

// `(r, s) = ` stands before the first case, and perhaps before others.
void remove_leading_names(Column& column) {
  const std::string names(before(column[0], "="));
  if (names == column[0] || !holds_letter(names) || holds_one_of(names, "0123456789\"'")) return;
  const auto is_named = [&](const Cell& cell) { return cell.starts_with(names + '='); };
  const auto value_in = [&](const Cell& cell) {
    return cell.part(trim(cell.substr(is_named(cell) ? names.size() + 1 : 0)));
  };
  const Text first = value_in(column[0]);
  const auto is_alike = [&](const Cell& cell) { return value_in(cell).shape() == first.shape(); };
  // One name before every case is kept as the input's.
  if (!is_notation(first) || !all_of(column, is_alike) ||
      (!holds(names, ",") && all_of(column, is_named)))
    return;
  for (Cell& cell : column) cell = value_in(cell);
}

// `f(1, 2)` stands for its arguments, if every case calls the same function.
void unwrap_calls(Column& column, Doubts& doubts) {
  // As Mathematica writes them.
  if (all_of(column,
             [](const Cell& cell) { return cell.starts_with("f[") && cell.ends_with(']'); })) {
    for (Cell& cell : column) cell = trim(inside_of(cell.substr(1)));
  }
  const std::string_view name = before(column[0], "(");
  if (name.empty() || is_digit(name[0]) || !all_of(name, is_name_byte)) return;
  const auto is_call = [&](const Cell& cell) {
    return before(cell, "(") == name && cell.outside().find(')') == cell.size() - 1;
  };
  const auto opens_with_call = [&](const Cell& cell) {
    return before(cell, "(") == name && cell.ends_with(')');
  };
  const auto is_curried = [&](const Cell& cell) {
    return name.size() == 1 && cell.starts_with(name) && holds(cell, ")(");
  };
  if (all_of(column, is_call)) {
    for (Cell& cell : column) cell = trim(inside_of(cell.substr(name.size())));
  } else if (all_of(column, is_curried)) {
    doubts.add("read as text, though each input calls " + quote(name));
  } else if (share(column, opens_with_call) >= 0.75) {
    doubts.add("read as text, since not every input calls " + quote(name));
  }
}

// `(1, 2)` is two inputs, if every case has as many.
void unwrap_tuples(Column& column) {
  const auto count_in = [](const Cell& cell) -> std::size_t {
    if (!cell.starts_with('(') || cell.shape() != Shape::bracketed || is_tall(cell)) return 0;
    const Text inside = trim(inside_of(cell));
    return is_notation(inside) && !inside.ends_with(',') ? split_outside(inside, ",").size() : 0;
  };
  const std::size_t count = count_in(column[0]);
  if (count < 2 || any_of(column, [&](const Cell& cell) { return count_in(cell) != count; }))
    return;
  for (Cell& cell : column) cell = trim(inside_of(cell));
}

}  // namespace

void remove_common_prefix(Column& column, Marks prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!all_of(column,
                [&](const Cell& cell) { return cell.starts_with(prefix) && !is_tall(cell); }))
      continue;
    for (Cell& cell : column) cell = trim(cell.substr(prefix.size()));
  }
}

void remove_common_name(Column& column) {
  const Parts names = assignments_in(column[0], '=').names;
  const auto has_it = [&](const Cell& cell) {
    const Assignments one = assignments_in(cell, '=');
    return one.names == names && is_notation(one.values[0]);
  };
  if (names.size() != 1 || column.size() < 2 || !all_of(column, has_it)) return;
  for (Cell& cell : column) cell = assignments_in(cell, '=').values[0];
}

void unwrap_inputs(Column& column, bool keeps_tuples, Doubts& doubts) {
  for (Cell& cell : column) cell = without_backticks(cell);
  remove_common_prefix(column, {">>> ", ">> ", "> ", "Input ", "Given ", "f ", "- "});
  if (column.size() > 1) {
    if (column[0].starts_with("./")) remove_common_prefix(column, {before(column[0], " ")});
    remove_common_ending(column);
    remove_numbering(column);
    remove_first_assignments(column);
    remove_leading_names(column);
  }
  unwrap_calls(column, doubts);
  if (!keeps_tuples) unwrap_tuples(column);
}

}  // namespace golfjudge::pasted

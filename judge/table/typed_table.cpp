#include "judge/table/typed_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "judge/table/cell.hpp"
#include "judge/table/column.hpp"
#include "judge/table/descriptions.hpp"
#include "judge/table/leftovers.hpp"
#include "judge/table/markdown.hpp"
#include "judge/table/number_notations.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

Column input_column(const Draft& draft, std::size_t at) {
  Column column;
  for (const Row& row : draft.rows) column.push_back({row.inputs[at], row.line});
  return column;
}

// Where each answer is its input in another notation, as in `0xA -> 10`, the notation is the task.
void quote_respelled_numbers(std::vector<Row>& rows) {
  const auto digits_of = [](const std::string& text) {
    return prefixed_digits(text).value_or(text);
  };
  const auto is_same_number = [&](const Row& row) {
    return row.inputs.size() == 1 && digits_of(row.inputs[0]) == digits_of(row.output);
  };
  if (!std::ranges::all_of(rows, is_same_number)) return;
  const bool in_inputs = std::ranges::any_of(
      rows, [](const Row& row) { return prefixed_digits(row.inputs[0]).has_value(); });
  const bool in_answers = std::ranges::any_of(
      rows, [](const Row& row) { return prefixed_digits(row.output).has_value(); });
  for (Row& row : rows) {
    if (in_inputs) row.inputs[0] = '"' + row.inputs[0] + '"';
    if (in_answers) row.output = '"' + row.output + '"';
  }
}

void doubt_described_inputs(const Column& column, Doubts& doubts) {
  for (const auto& [text, line] : column) {
    if (holds(text, "\nOutput:") || text.starts_with("Input:"))
      doubts.add("this input holds a label", line);
    if (holds(text, "\n")) {
      if (holds(text, ": ") && is_letter(text[0]) && holds_digit(text))
        doubts.add("the named lines were taken for one input", line);
      continue;
    }
    const Shape shape = shape_of(text);
    if (shape != Shape::quoted && holds(text, ",") && holds_digit(text) &&
        (holds(text, "..") || holds(text, "…")))
      doubts.add("this input may be cut short", line, Doubts::Reach::its_case);
    const std::size_t note = text.rfind(" (");
    if (shape == Shape::text && text.ends_with(')') && note != nowhere &&
        plain_words(text.substr(note)).size() > 1)
      doubts.add("the brackets at the end of this input may be a comment", line,
                 Doubts::Reach::its_case);
  }
}

void add_inputs(const Draft& draft, std::size_t count, Table& table, Doubts& doubts,
                bool& may_be_one_string) {
  const std::size_t cells = draft.rows[0].inputs.size();
  for (std::size_t at = 0; at < cells; ++at) {
    Column column = input_column(draft, at);
    remove_notes(column, draft.input_notes, doubts);
    const std::string_view header =
        at < draft.header.size() ? draft.header[at] : std::string_view();
    const Fields fields = split_fields(column, header, cells > 1 ? 1 : count, doubts);
    may_be_one_string = fields.may_be_one_string;
    table.field_names.insert(table.field_names.end(), fields.names.begin(), fields.names.end());
    for (const Column& field : fields.columns) {
      doubt_described_inputs(field, doubts);
      std::vector<Value> values = column_values(field, doubts);
      for (std::size_t row = 0; row < values.size(); ++row)
        table.cases[row].input.push_back(std::move(values[row]));
    }
    for (std::size_t row = 0; row < column.size(); ++row) {
      TableCase& one = table.cases[row];
      const std::string_view first = fields.columns.front()[row].text;
      if (at > 0) one.input_text += ' ';
      one.input_text += fields.columns.size() == 1 ? written_text(one.input.back(), first)
                        : fields.names.empty() || !header.empty()
                            ? std::string(spanning(first, fields.columns.back()[row].text))
                            : std::string(column[row].text);
    }
  }
  if (table.field_names.size() != table.cases[0].input.size()) table.field_names.clear();
}

void doubt_contradictions(const Table& table, Doubts& doubts) {
  std::unordered_map<std::string, const Value*> answers;
  for (const TableCase& one : table.cases) {
    const auto [known, is_new] =
        answers.emplace(print_literal(Value::list(one.input)), &one.output);
    if (!is_new && *known->second != one.output)
      doubts.add("an earlier case has the same input and another answer", one.line);
  }
}

// Values on both sides of an arrow, or after both labels, are a case even with no other like it.
bool is_plain_case(const Draft& draft) {
  const Row& row = draft.rows[0];
  const auto is_short_value = [](std::string_view text) {
    return !holds(text, "\n") && is_notation(text);
  };
  return draft.trust >= 1 && is_short_value(row.output) &&
         std::ranges::all_of(row.inputs, is_short_value);
}

// So is anything under both labels, unless it may describe the task or show steps, or is one of
// more.
bool is_whole_example(const Draft& draft, const Table& table, Lines page) {
  const Row& row = draft.rows[0];
  const auto may_describe = [](std::string_view text) {
    const bool is_phrase = !holds(text, "\n") && shape_of(text) == Shape::text &&
                           holds_letter(text) && !holds(text, "\"");
    return text.empty() || is_phrase || holds(trim_marks(text, "="), "=") ||
           mentions(text, "integer number string list array input output none nothing") ||
           std::ranges::any_of(split_lines(text), reads_as_sentence);
  };
  const auto is_more_data = [&](int number) {
    const Line& line = page[number - 1];
    return line.is_data() && !is_caption(line.text) && !is_title(line.text);
  };
  return draft.separator == "labels" && draft.trust > 1 && !may_describe(row.inputs[0]) &&
         !may_describe(row.output) && table.cases[0].input.size() <= 2 &&
         std::ranges::none_of(table.skipped_lines, is_more_data);
}

// A cell that holds several inputs has an `in` for each.
std::string columns_option(const Draft& draft, std::size_t inputs) {
  Roles roles = draft.roles.empty() ? Roles{Role::in, Role::out} : draft.roles;
  const std::size_t cells = std::ranges::count(roles, Role::in);
  if (inputs > cells) roles.insert(std::ranges::find(roles, Role::in), inputs - cells, Role::in);
  std::vector<std::string> names;
  for (const Role role : roles)
    names.emplace_back(role == Role::in ? "in" : role == Role::out ? "out" : "skip");
  return join(names, ",");
}

std::optional<Table> typed_table(Draft draft, std::size_t count, Lines region, Lines page,
                                 bool& may_be_one_string) {
  drop_described_inputs(draft);
  quote_respelled_numbers(draft.rows);
  Doubts doubts = draft.doubts;
  Column outputs;
  for (const Row& row : draft.rows) outputs.push_back({row.output, row.line});
  std::vector<WrittenAnswer> answers =
      read_answers(outputs, input_column(draft, 0), draft.lists_choices, doubts);
  Table table{.is_sequence = draft.is_sequence, .about = draft.about};
  std::vector<Row> kept;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    std::vector<Value>& values = answers[at].values;
    if (values.empty()) {
      draft.heading_lines.push_back(draft.rows[at].line);
      continue;
    }
    TableCase one{draft.rows[at].line, {}, std::move(values[0])};
    one.other_outputs.assign(values.begin() + 1, values.end());
    one.output_text = written_text(one.output, answers[at].text);
    table.cases.push_back(std::move(one));
    kept.push_back(std::move(draft.rows[at]));
  }
  if (kept.empty()) return std::nullopt;
  draft.rows = std::move(kept);
  add_inputs(draft, count, table, doubts, may_be_one_string);
  if (count > 0 && table.cases[0].input.size() != count) return std::nullopt;
  doubt_contradictions(table, doubts);
  table.skipped_lines = account_for_lines(draft, region, page, doubts);
  if (table.cases.size() == 1 && !is_plain_case(draft) && !is_whole_example(draft, table, page))
    doubts.add("only one case was found");
  doubts.apply_to(table);
  table.settled_by =
      settling_options(draft.separator, columns_option(draft, table.cases[0].input.size()));
  return table;
}

}  // namespace

std::string settling_options(std::string_view separator, std::string_view columns) {
  return fmt::format("--separator '{}' --columns {}", separator, columns);
}

std::vector<Table> typed_tables(const Draft& draft, const Roles& roles, Lines region, Lines page) {
  std::vector<Table> tables;
  bool may_be_one_string = false;
  auto table =
      typed_table(draft, std::ranges::count(roles, Role::in), region, page, may_be_one_string);
  if (!table) return tables;
  tables.push_back(std::move(*table));
  if (!may_be_one_string) return tables;
  if (auto as_one = typed_table(draft, 1, region, page, may_be_one_string);
      as_one && as_one->settled_by != tables[0].settled_by) {
    as_one->about += ", with one input";
    tables.push_back(std::move(*as_one));
  }
  return tables;
}

}  // namespace golfjudge::pasted

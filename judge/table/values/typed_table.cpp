#include <fmt/format.h>

#include <unordered_map>

#include "judge/table/values/column.hpp"
#include "judge/table/values/numbers.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::pasted {
namespace {

Column input_column(const Draft& draft, std::size_t at) {
  Column column;
  column.reserve(draft.rows.size());
  for (const Row& row : draft.rows) column.push_back({row.inputs[at], row.line});
  return column;
}

// Single letters stand in it for values, as in `x, 0 -> 1`.
bool is_general_rule(std::string_view input, std::string_view answer) {
  return holds_letter(input) && has_only_words(input, "n k m x y s a b") &&
         !holds_one_of(input, "\"'") && none_of(input, is_capital) &&
         (holds(input, ",") || (share_a_word(input, answer, 1) && answer.size() > 1));
}

// Such as `<your own code> -> 3`. Any other text among the inputs shows that they are all text.
void drop_described_inputs(Draft& draft) {
  const auto has_values = [](const Row& row) {
    return all_of(row.inputs, [](const Text& text) {
      return is_notation(text) && (holds_one_of(text, "\"'") || !holds_letter(text));
    });
  };
  const auto is_described = [&](const Row& row) {
    if (has_values(row)) return false;
    const Text input = joined(row.inputs, ", ");
    const bool is_placeholder =
        (stands_between(input, '<', '>') || stands_between(input, '(', ')')) &&
        word_count(input) > 1 && !holds(input, "=") && !stands_for_empty(input);
    return !is_tall(input) &&
           (is_placeholder || describes_values(input) || is_general_rule(input, row.output));
  };
  if (!all_of(draft.rows, [&](const Row& row) { return has_values(row) || is_described(row); }) ||
      share(draft.rows, is_described) > 1.0 / 3)
    return;
  std::erase_if(draft.rows, [&](const Row& row) {
    if (has_values(row)) return false;
    draft.doubts.left_out("skipped, since it only describes its input", row.line);
    draft.heading_lines.push_back(row.line);
    return true;
  });
}

bool is_input_cut_short(const Text& input) {
  return input.shape() != Shape::quoted && holds_any(input, {"..", "…"}) && holds(input, ",") &&
         holds_digit(input) && !is_tall(input);
}

// Such as `[1, 2, ..., 99]`, among lists that are whole.
void drop_shortened_inputs(Draft& draft) {
  const auto is_shortened = [](const Row& row) {
    return any_of(row.inputs, [](const Text& input) {
      return is_enclosed(input) && is_input_cut_short(input) &&
             holds_any(input, {",...", ", ...", ",…", ", …"});
    });
  };
  if (share(draft.rows, is_shortened) > 1.0 / 3) return;
  std::erase_if(draft.rows, [&](const Row& row) {
    if (!is_shortened(row)) return false;
    draft.doubts.left_out("skipped, since its input is cut short", row.line);
    draft.heading_lines.push_back(row.line);
    return true;
  });
}

// Where each answer is its input in another notation, as in `0xA -> 10`, the notation is the task.
void quote_respelled_numbers(std::vector<Row>& rows) {
  const auto digits_of = [](const Text& text) {
    return prefixed_digits(text).value_or(std::string(text));
  };
  const auto is_prefixed = [](const Text& text) { return prefixed_digits(text).has_value(); };
  if (!all_of(rows, [&](const Row& row) {
        return row.inputs.size() == 1 && digits_of(row.input()) == digits_of(row.output);
      }))
    return;
  const bool in_inputs = any_of(rows, is_prefixed, &Row::input);
  const bool in_answers = any_of(rows, is_prefixed, &Row::output);
  for (Row& row : rows) {
    if (in_inputs) row.inputs[0] = '"' + std::string(row.input()) + '"';
    if (in_answers) row.output = '"' + std::string(row.output) + '"';
  }
}

bool is_address(const Text& text) {
  return text.starts_with("http") && word_count(text) > 3 && holds(text, "://");
}

// Such as `(null byte)` or `[2 spaces]`.
bool is_words_in_brackets(const Text& text) {
  const std::string_view inside = trim_marks(text, "()[]<>");
  return inside.size() + 2 == text.size() && holds(inside, " ") && holds_long_word(inside) &&
         all_of(inside, [](char c) { return is_name_byte(c) || c == ' '; }) &&
         !stands_for_empty(text);
}

void doubt_input(const Cell& cell, bool are_links, Doubts& doubts) {
  if (is_address(cell) && !are_links)
    doubts.of_case("this link may only lead to the input", cell.line);
  if (is_tall(cell)) {
    if (holds(cell, ": ") && is_letter(cell[0]) && holds_digit(cell))
      doubts.add("the named lines were taken for one input", cell.line);
    return;
  }
  if (is_input_cut_short(cell)) doubts.of_case("this input may be cut short", cell.line);
  const std::size_t square = cell.rfind(" [");
  if ((cell.shape() == Shape::text && cell.ends_with(')') && holds(cell, " (") &&
       word_count(cell.substr(cell.rfind(" ("))) > 1) ||
      (square != nowhere && is_words_in_brackets(cell.substr(square + 1))))
    doubts.of_case("the brackets at the end of this input may be a comment", cell.line);
}

void mark_odd_answers(std::vector<TableCase>& cases) {
  const auto has_parts = [](const TableCase& one) {
    return one.output.is_list() || holds_one_of(one.output_text, " \n");
  };
  const auto has_gap = [](const TableCase& one) { return holds(one.output_text, "  "); };
  const bool some_have_parts = any_of(cases, has_parts);
  const bool few_have_gaps = share(cases, has_gap) < 0.75;
  for (TableCase& one : cases) {
    one.may_lack_brackets = some_have_parts && !has_parts(one);
    one.may_have_remarks = few_have_gaps && one.output.is_string() && has_gap(one);
  }
}

// Leaves out the rows that have none.
void add_answers(Draft& draft, Table& table) {
  Column outputs;
  outputs.reserve(draft.rows.size());
  for (const Row& row : draft.rows) outputs.push_back({row.output, row.line});
  auto answers =
      read_answers(std::move(outputs), input_column(draft, 0), draft.lists_choices, draft.doubts);
  std::vector<Row> kept;
  table.cases.reserve(answers.size());
  for (std::size_t at = 0; at < answers.size(); ++at) {
    auto& [text, values] = answers[at];
    if (values.empty()) {
      draft.heading_lines.push_back(draft.rows[at].line);
      continue;
    }
    TableCase& one =
        table.cases.emplace_back(TableCase{draft.rows[at].line, {}, std::move(values[0])});
    one.other_outputs.assign(values.begin() + 1, values.end());
    one.output_text = written_text(one.output, text);
    one.last_line = draft.rows[at].last_line;
    // To say "0 or 9" may be the task.
    if (values.size() == 2 && one.output.is_number() && values[1].is_number())
      one.uncut_answer = one.output.text + " or " + values[1].text;
    kept.push_back(std::move(draft.rows[at]));
  }
  draft.rows = std::move(kept);
  mark_odd_answers(table.cases);
}

// Says whether they may also be one string.
bool add_inputs(Draft& draft, std::size_t count, Table& table) {
  const std::size_t cells = draft.rows[0].inputs.size();
  bool may_be_one_string = false;
  for (std::size_t at = 0; at < cells; ++at) {
    Column column = input_column(draft, at);
    remove_notes(column, draft.input_notes, draft.doubts);
    const Text header = at < draft.header.size() ? draft.header[at] : Text();
    const Fields fields = split_fields(column, header, cells > 1 ? 1 : count, draft.doubts);
    may_be_one_string = fields.may_be_one_string;
    table.field_names.insert(table.field_names.end(), fields.names.begin(), fields.names.end());
    for (const Column& field : fields.columns) {
      const bool are_links = share(field, is_address) > 0.5;
      const bool has_brackets = share(field, is_enclosed) > 0.5;
      for (const Cell& cell : field) {
        doubt_input(cell, are_links, draft.doubts);
        if (!has_brackets && is_words_in_brackets(cell))
          draft.doubts.of_case("read as text, but may only describe the input", cell.line);
      }
      std::vector<Value> values = column_values(field, draft.doubts);
      for (std::size_t row = 0; row < values.size(); ++row)
        table.cases[row].input.push_back(std::move(values[row]));
    }
    for (std::size_t row = 0; row < column.size(); ++row) {
      TableCase& one = table.cases[row];
      const std::string_view first = fields.columns.front()[row];
      if (at > 0) one.input_text += ' ';
      one.input_text += fields.columns.size() == 1 ? written_text(one.input.back(), first)
                        : fields.names.empty() || !header.empty()
                            ? std::string(spanning(first, fields.columns.back()[row]))
                            : std::string(column[row]);
    }
  }
  if (table.field_names.size() != table.cases[0].input.size()) table.field_names.clear();
  return may_be_one_string;
}

void doubt_contradictions(const Table& table, Doubts& doubts) {
  std::unordered_map<std::string, const Value*> answers(table.cases.size());
  for (const TableCase& one : table.cases) {
    std::string key;
    for (const Value& input : one.input) key.append(print_literal(input)) += ',';
    if (*answers.emplace(std::move(key), &one.output).first->second != one.output)
      doubts.of_uniqueness("an earlier case has the same input and another answer", one.line);
  }
}

// Such as 125 and 1.25, where an entry may choose between percent and fractions.
void doubt_mixed_notations(const Table& table, Lines page, Doubts& doubts) {
  const auto asks_for_one = [](const Line& line) {
    return line.is_prose && mentions(line.text, "format formats notation") &&
           mentions(line.text, "one") && mentions(line.text, "only choice choose");
  };
  if (none_of(page, asks_for_one)) return;
  for (std::size_t at = 0; at < table.cases[0].input.size(); ++at) {
    const auto has_kind = [&](Value::Kind kind) {
      return any_of(table.cases, [&](const TableCase& one) { return one.input[at].kind == kind; });
    };
    if (!has_kind(Value::Kind::integer) || !has_kind(Value::Kind::real)) continue;
    for (const TableCase& one : table.cases)
      doubts.of_case("the question may ask for only one of these notations", one.line);
    return;
  }
}

// Values on both sides of an arrow are a case even with no other like it. So is anything under
// both labels, unless it may describe the task or show steps, or is one of more.
bool stands_alone(const Draft& draft, const Table& table, Lines page) {
  const Row& row = draft.rows[0];
  const auto is_short_value = [](const Text& text) { return !is_tall(text) && is_notation(text); };
  const bool are_marked_values =
      (draft.has_both_labels() || draft.signals.separator.is_arrow()) &&
      is_short_value(row.output) && all_of(table.cases[0].input, [&](const Value& input) {
        return !input.is_string() || holds(row.input(), '"' + input.text + '"');
      });
  if (are_marked_values) return true;
  if (draft.trust() >= 1 && is_short_value(row.output) && all_of(row.inputs, is_short_value))
    return true;
  const auto may_describe = [](const Text& text) {
    return text.empty() || (is_phrase(text) && !holds_one_of(text, "\n\"")) ||
           holds(trim_marks(text, "="), "=") ||
           mentions(text, "integer number string list array input output none nothing") ||
           any_of(split_lines(text), reads_as_sentence);
  };
  const auto is_more_data = [&](int number) {
    return page[number - 1].is_data() && !page[number - 1].is_heading();
  };
  return draft.has_both_labels() && !may_describe(row.input()) && !may_describe(row.output) &&
         table.cases[0].input.size() <= 2 && none_of(table.skipped_lines, is_more_data);
}

// A cell that holds several inputs has an `in` for each.
std::string columns_option(const Draft& draft, std::size_t inputs) {
  Roles roles = draft.roles.empty() ? Roles{Role::in, Role::out} : draft.roles;
  const std::size_t cells = std::ranges::count(roles, Role::in);
  if (inputs > cells) roles.insert(std::ranges::find(roles, Role::in), inputs - cells, Role::in);
  return columns_named(roles);
}

// Says whether its inputs may also be one string.
bool add_typed_table(Draft draft, std::size_t count, Lines region, Lines page,
                     std::vector<Table>& tables) {
  drop_described_inputs(draft);
  drop_shortened_inputs(draft);
  quote_respelled_numbers(draft.rows);
  Table table{.is_sequence = draft.is(Layout::sequence), .about = draft.about()};
  const std::size_t rows = draft.rows.size();
  add_answers(draft, table);
  if (table.cases.empty()) return false;
  if (table.cases.size() == 1 && rows > 2)
    draft.doubts.add("only one of the cases has a whole answer");
  const bool may_be_one_string = add_inputs(draft, count, table);
  const std::size_t inputs = table.cases[0].input.size();
  if (count > 0 && inputs != count) return false;
  doubt_contradictions(table, draft.doubts);
  doubt_mixed_notations(table, page, draft.doubts);
  table.skipped_lines = account_for_lines(draft, region, page);
  table.is_read_in_part = draft.is_read_in_part;
  if (table.cases.size() == 1 && !stands_alone(draft, table, page)) {
    const auto is_words = [](const Text& text) {
      return !is_tall(text) && reads_as_sentence(text);
    };
    table.is_lone_example = (draft.has_both_labels() || draft.is(Layout::named_headings)) &&
                            !draft.doubts.bear_on_layout() && !is_words(draft.rows[0].output);
    draft.doubts.add("only one case was found");
  }
  // A weak layout that also raises several doubts is a guess.
  if (!draft.signals.is_asked_for && draft.trust() < fair_trust && draft.doubts.size() > 1) {
    table.cases.clear();
  } else if (draft.lists_choices &&
             any_of(table.cases, [](const TableCase& one) { return !one.other_outputs.empty(); })) {
    draft.doubts.of_extent("each part of an answer was taken for a right answer");
  }
  draft.doubts.append(doubts_from_context(draft, region));
  Parts uncut_answers;
  for (const Row& row : draft.rows)
    uncut_answers.push_back(row.uncut_output.empty() ? row.output : row.uncut_output);
  draft.doubts.apply_to(table, uncut_answers, page);
  table.settled_by = settling_options(draft.option(), columns_option(draft, inputs));
  if (tables.empty() || table.settled_by != tables[0].settled_by)
    tables.push_back(std::move(table));
  return may_be_one_string;
}

}  // namespace

std::string columns_named(const Roles& roles) {
  std::vector<std::string> names;
  for (const Role role : roles)
    names.emplace_back(role == Role::in ? "in" : role == Role::out ? "out" : "skip");
  return join(names, ",");
}

std::string settling_options(std::string_view separator, std::string_view columns) {
  return fmt::format("--separator '{}' --columns {}", separator, columns);
}

std::string written_text(const Value& value, std::string_view cell) {
  // A program is given the digits of `10^9`.
  return value.is_string() || (value.is_number() && holds_one_of(cell, "^*")) ? value.text
                                                                              : std::string(cell);
}

std::vector<Table> typed_tables(const Draft& draft, std::size_t count, Lines region, Lines page) {
  std::vector<Table> tables;
  if (add_typed_table(draft, count, region, page, tables))
    add_typed_table(draft, 1, region, page, tables);
  if (tables.size() > 1) tables[1].about += ", with one input";
  return tables;
}

}  // namespace golfjudge::pasted

#include "judge/table/markdown.hpp"

#include <fmt/format.h>

#include "judge/table/table_line.hpp"
#include "judge/table/values/column.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge {
namespace pasted {
namespace {

constexpr std::string_view posted_arrow = " -> ";
constexpr std::string_view posted_header_end = " -> output";
constexpr std::string_view posted_leave = "There may be other correct answers.";

// Characters that a browser or `decode_text` would drop or turn into spaces are escaped.
std::string posted_literal(const Value& value) {
  const std::string literal = print_literal(value);
  std::string posted;
  for (std::string_view rest = literal; !rest.empty();) {
    const auto next = first_code_point(rest);
    const std::string_view bytes = rest.substr(0, next ? next->length : 1);
    const bool is_fragile = bytes.size() > 1 && decode_text(bytes) != bytes;
    posted += is_fragile ? fmt::format("\\u{:04x}", static_cast<unsigned>(next->value)) : bytes;
    rest.remove_prefix(bytes.size());
  }
  return posted;
}

std::string posted_literals(const std::vector<Value>& values, std::string_view between) {
  std::vector<std::string> literals;
  literals.reserve(values.size());
  for (const Value& value : values) literals.push_back(posted_literal(value));
  return join(literals, between);
}

std::string posted_case(const TableCase& one) {
  std::string line = posted_literals(one.input, ", ");
  line.append(posted_arrow) += posted_literal(one.output);
  if (!one.other_outputs.empty()) line += " or " + posted_literals(one.other_outputs, " or ");
  return line;
}

std::vector<Value> take_literals(std::string_view& text, std::string_view between) {
  std::vector<Value> values;
  while (auto value = take_literal(text)) {
    values.push_back(std::move(*value));
    if (!trim(text).starts_with(between)) break;
    text = trim(text).substr(between.size());
  }
  return values;
}

std::optional<TableCase> read_posted_case(const Line& line) {
  auto values = read_table_line(line.text);
  if (!values) return std::nullopt;
  TableCase one = std::move(*values);
  one.line = line.number;
  one.input_text = posted_literals(one.input, ", ");
  if (posted_case(one) != line.text) return std::nullopt;
  one.output_text = written_text(one.output, print_literal(one.output));
  if (one.input.size() == 1) one.input_text = written_text(one.input[0], one.input_text);
  return one;
}

bool is_posted_name(std::string_view name) {
  return !name.empty() && all_of(name, is_name_byte) && Value::word(name).is_string();
}

}  // namespace

std::optional<Table> read_own_markdown(Lines page) {
  Lines lines = without_blank_ends(page);
  if (lines.empty() || !all_of(lines, &Line::is_fenced)) return std::nullopt;
  Table table{.about = "INPUT -> OUTPUT, a case a line", .settled_by = "--separator '->'"};
  if (const std::string_view first = lines[0].text; first.ends_with(posted_header_end)) {
    const Parts names =
        split_outside(first.substr(0, first.size() - posted_header_end.size()), ",");
    if (!all_of(names, is_posted_name)) return std::nullopt;
    table.field_names.assign(names.begin(), names.end());
    table.skipped_lines = {lines[0].number};
    lines = lines.subspan(1);
  }
  if (!lines.empty() && std::string_view(lines.back().text) == posted_leave) {
    table.answers_are_examples = true;
    table.skipped_lines.push_back(lines.back().number);
    lines = lines.first(lines.size() - 1);
  }
  for (const Line& line : lines) {
    auto one = read_posted_case(line);
    if (!one) return std::nullopt;
    table.cases.push_back(std::move(*one));
    const std::size_t count = table.cases.back().input.size();
    if (count != table.cases[0].input.size()) return std::nullopt;
    if (!table.field_names.empty() && count != table.field_names.size()) return std::nullopt;
  }
  return table.cases.empty() ? std::nullopt : std::optional(std::move(table));
}

}  // namespace pasted

std::string table_line(const TableCase& one) { return pasted::posted_case(one); }

std::optional<TableCase> read_table_line(std::string_view line) {
  constexpr std::string_view arrow = "-> ";
  TableCase one;
  if (!trim(line).starts_with(arrow)) one.input = pasted::take_literals(line, ",");
  if (!trim(line).starts_with(arrow)) return std::nullopt;
  line = trim(line).substr(arrow.size());
  one.other_outputs = pasted::take_literals(line, "or ");
  if (one.other_outputs.empty() || !trim(line).empty()) return std::nullopt;
  one.output = std::move(one.other_outputs[0]);
  one.other_outputs.erase(one.other_outputs.begin());
  return one;
}

std::string table_markdown(const Table& table) {
  std::vector<std::string> lines;
  std::int64_t place = 0;
  const auto is_next_term = [&](const TableCase& one) {
    return one.input[0] == Value::of(++place);
  };
  if (table.is_sequence && std::ranges::all_of(table.cases, is_next_term)) {
    std::vector<std::string> terms;
    terms.reserve(table.cases.size());
    for (const TableCase& one : table.cases) terms.push_back(one.output_text);
    lines.push_back(join(terms, ", "));
  } else {
    const auto& names = table.field_names;
    if (!names.empty() && std::ranges::all_of(names, pasted::is_posted_name))
      lines.push_back(join(names, ", ").append(pasted::posted_header_end));
    for (const TableCase& one : table.cases) lines.push_back(pasted::posted_case(one));
    if (table.answers_are_examples) lines.emplace_back(pasted::posted_leave);
  }
  return "```\n" + join_lines(lines) + "```\n";
}

}  // namespace golfjudge

#include "judge/table/table.hpp"

#include <fmt/format.h>

#include "judge/table/question/question.hpp"
#include "judge/table/reading.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace pasted {
namespace {

void check_block_limits(std::string_view text) {
  if (text.size() > largest_table)
    throw UserError("the tests are over " + count_of(largest_table, "byte"));
  if (std::ranges::count(text, '\n') > most_table_lines)
    throw UserError("the tests are over " + count_of(most_table_lines, "line"));
}

[[noreturn]] void refuse(Lines region, const TableOptions& options) {
  constexpr int most_shown = 5;
  std::string message = options.separator || options.columns
                            ? "no test cases were found with that --separator or --columns"
                            : "no test cases were found. Write each as INPUT -> OUTPUT, or name "
                              "what stands between them with --separator";
  if (any_of(region, &Line::is_prose)) {
    message +=
        ". If there is no input, give --output FILE (with --endless, if it goes on), --quine or "
        "--checker X. If there is, give --input SPEC, with --checker X or --against an entry that "
        "is right";
  }
  const bool has_data = any_of(region, &Line::is_data);
  int shown = 0;
  for (const Line& line : region) {
    if ((has_data ? line.is_data() : !line.is_blank()) && shown++ < most_shown)
      message += fmt::format("\n  line {}: {}", line.number, quote(trim(line.text)));
  }
  throw UserError(message);
}

}  // namespace
}  // namespace pasted

std::vector<Table> read_tables(std::string_view text, const TableOptions& options) {
  using namespace pasted;
  check_block_limits(text);
  if (options.separator && options.separator->empty()) throw UserError("--separator is empty");
  parse_roles(options.columns);  // so that a bad option is named even if the text is empty
  std::vector<Line> page = page_lines(text);
  for (const Line& line : page) check_value_limits(line.text, line.number);
  const Freedoms freedoms = freedoms_named_in(page);
  skip_lines(page, options.skipped_lines);
  const pasted::Question question{page, sentences_of(page), freedoms};
  auto tables = options.separator || options.columns ? read_as_told(question, options)
                                                     : read_unaided(question);
  if (!tables.empty()) return tables;
  const auto regions = test_regions(page);
  refuse(regions.empty() ? page : regions[0], options);
}

bool Table::may_repeat_its_cases() const {
  const auto second = std::ranges::find_if(cases, &TableCase::is_doubted);
  return cases.size() > 3 && (second - cases.begin()) * 2 == std::ssize(cases) &&
         std::ranges::all_of(second, cases.end(), &TableCase::is_doubted);
}

std::string lines_of_case(const TableCase& one) {
  return one.last_line > one.line ? fmt::format("{}-{}", one.line, one.last_line)
                                  : std::to_string(one.line);
}

std::string lines_of_cases(const Table& table) {
  const auto [first, last] = std::ranges::minmax(table.cases, {}, &TableCase::line);
  return lines_of_case({.line = first.line, .last_line = std::max(last.line, last.last_line)});
}

Table table_of_output(std::string output, std::string about) {
  output.resize(trim_end(output).size());
  return {.cases = {{.line = 1, .output = Value::of(output), .output_text = output}},
          .about = std::move(about),
          .settled_by = "--output FILE"};
}

Freedoms read_freedoms(std::string_view text) {
  return pasted::freedoms_named_in(pasted::page_lines(text.substr(0, largest_table_value)));
}

}  // namespace golfjudge

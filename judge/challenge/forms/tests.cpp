#include "judge/challenge/forms/tests.hpp"

#include <algorithm>

#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string as_written(const Value& value) {
  return value.is_string() ? value.text : print_literal(value);
}

}  // namespace

void Tests::add_values(std::string name, int line, std::vector<Value> input, Value output) {
  TableCase test{line, std::move(input), std::move(output)};
  std::vector<std::string> written;
  written.reserve(test.input.size());
  for (const Value& value : test.input) written.push_back(as_written(value));
  test.input_text = join(written, "\n");
  test.output_text = as_written(test.output);
  cases.push_back(std::move(test));
  names.push_back(std::move(name));
}

void Tests::add_texts(std::string name, std::string_view input, std::string_view output) {
  cases.push_back(case_of_texts(input, output));
  names.push_back(std::move(name));
}

TableCase case_of_texts(std::string_view input, std::string_view output) {
  const std::string lines(input.substr(0, input.find_last_not_of('\n') + 1));
  const std::string answer(trim_end(output));
  return {1, {Value::of(lines)}, Value::of(answer), {}, lines, answer};
}

bool are_all_texts(const Table& table) {
  return std::ranges::all_of(table.cases, [](const TableCase& test) {
    return test.input.size() == 1 && test.input[0].is_string() && test.output.is_string() &&
           test.other_outputs.empty();
  });
}

}  // namespace golfjudge

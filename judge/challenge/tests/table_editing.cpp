#include "judge/challenge/tests/table_editing.hpp"

#include <algorithm>

#include "judge/base/value_json.hpp"
#include "judge/challenge/tests/json_cases.hpp"
#include "judge/challenge/tests/literal_cases.hpp"
#include "judge/challenge/tests/table_addition.hpp"
#include "judge/challenge/tests/table_spelling.hpp"
#include "judge/post/markup/page_text.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::vector<std::string> literal_lines_of(const std::vector<TableCase>& cases) {
  std::vector<std::string> lines(cases.size());
  std::ranges::transform(cases, lines.begin(), table_line);
  std::ranges::sort(lines);
  return lines;
}

// Absent unless the bytes have one reading, of just these cases.
std::optional<Tests> reread_as(const std::string& bytes, const Tests& tests,
                               const std::vector<TableCase>& meant) try {
  std::vector<Tests> readings = tests_in(bytes, tests.source, tests.options);
  if (readings.size() != 1 || literal_lines_of(readings[0].cases) != literal_lines_of(meant))
    return std::nullopt;
  Tests& now = readings[0];
  std::tie(now.source, now.bytes, now.options) = std::tie(tests.source, bytes, tests.options);
  return std::move(now);
} catch (const UserError&) {
  return std::nullopt;
}

std::optional<std::string> first_read_as(const std::vector<std::string>& texts, const Tests& tests,
                                         const std::vector<TableCase>& meant) {
  const auto found = std::ranges::find_if(
      texts, [&](const std::string& bytes) { return reread_as(bytes, tests, meant).has_value(); });
  return found != texts.end() ? std::optional(*found) : std::nullopt;
}

bool is_page_of_tests(const Tests& tests) {
  return lowercase(tests.source.extension().native()).starts_with(".htm");
}

std::string line_to_leave_out(const Tests& tests, const TableCase& test) {
  const std::string line = "\n    " + table_line(test);
  return is_page_of_tests(tests) ? replace_all(replace_all(line, "&", "&amp;"), "<", "&lt;") : line;
}

std::string left_out_opening() { return "\n\n" + std::string(left_out_heading) + "\n"; }

// With the input and the answer replaced where they stand, in each way that they may be written.
std::vector<std::string> corrections_in_place(const Tests& tests, const TableCase& old,
                                              const TableCase& right) {
  const auto lines = split_lines(tests.bytes);
  if (old.line < 1 || old.line > std::ssize(lines)) return {};
  const std::size_t start = lines[old.line - 1].data() - tests.bytes.data();
  const std::size_t input_at = tests.bytes.find(old.input_text, start);
  if (input_at == std::string::npos) return {};
  const std::size_t output_at = tests.bytes.find(old.output_text, input_at + old.input_text.size());
  const std::string listed = print_literal(Value::list(right.input));
  std::vector<std::string> texts;
  for (const bool is_literal : {false, true}) {
    std::string& text = texts.emplace_back(tests.bytes);
    if (right.output != old.output && output_at != std::string::npos) {
      text.replace(output_at, old.output_text.size(),
                   is_literal ? print_literal(right.output)
                              : TableSpelling::of_answers(tests).write({right.output}));
    }
    if (right.input != old.input) {
      text.replace(input_at, old.input_text.size(),
                   is_literal ? listed.substr(1, listed.size() - 2)
                              : TableSpelling::of_inputs(tests).write(right.input));
    }
  }
  return texts;
}

// A case of a task or a problem is named by its list and its number there, as in "train-2".
std::vector<std::string> without_listed_case(const Tests& tests, const std::string& name) try {
  Value whole = read_json(decode_text(tests.bytes));
  const std::size_t dash = name.rfind('-');
  Value* list = member(whole, tests.form == TestsForm::arc ? name.substr(0, dash) : "tests");
  const std::int64_t number = to_integer(name.substr(dash + 1)).value_or(0);
  if (list == nullptr || number < 1 || number > std::ssize(list->items)) return {};
  list->items.erase(list->items.begin() + number - 1);
  return {json_text(whole) + "\n"};
} catch (const UserError&) {
  return {};
}

}  // namespace

std::optional<std::string> without_case(const Tests& tests, std::size_t index) {
  std::vector<TableCase> rest = tests.cases;
  rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
  if (rest.empty()) return std::nullopt;
  if (tests.form == TestsForm::arc || tests.form == TestsForm::problem)
    return first_read_as(without_listed_case(tests, tests.names[index]), tests, rest);
  if (tests.about.starts_with("JSON"))
    return first_read_as({join_lines(json_objects_of(rest))}, tests, rest);
  const std::string line = line_to_leave_out(tests, tests.cases[index]);
  const std::string text = tests.bytes.substr(0, tests.bytes.find_last_not_of("\r\n") + 1);
  if (is_page_of_tests(tests))
    return first_read_as({text + "<pre>" + left_out_opening() + line + "\n</pre>\n"}, tests, rest);
  return first_read_as({text + line + "\n", text + left_out_opening() + line + "\n"}, tests, rest);
}

std::optional<std::string> with_case_corrected(const Tests& tests, std::size_t index,
                                               const TableCase& right) {
  std::vector<TableCase> meant = tests.cases;
  meant[index] = right;
  const auto texts = tests.about.starts_with("JSON")
                         ? std::vector{join_lines(json_objects_of(meant))}
                         : corrections_in_place(tests, tests.cases[index], right);
  if (auto bytes = first_read_as(texts, tests, meant)) return bytes;
  meant.push_back(tests.cases[index]);
  const auto addition = addition_to(tests, right);
  const auto both = addition ? reread_as(addition->bytes, tests, meant) : std::nullopt;
  if (!both) return std::nullopt;
  const auto old = std::ranges::find(both->cases, table_line(tests.cases[index]), table_line);
  return without_case(*both, old - both->cases.begin());
}

std::vector<LeftOutCase> cases_left_out_of(const Tests& tests) {
  std::vector<LeftOutCase> found;
  if (tests.bytes.find(left_out_heading) == std::string::npos) return found;
  std::string text = is_page_of_tests(tests) ? page_text(tests.bytes) : decode_text(tests.bytes);
  for (const TableCase& test : take_literal_cases(text, left_out_heading)) {
    const std::string line = line_to_leave_out(tests, test);
    std::string bytes = tests.bytes + "\n";
    const std::size_t at = bytes.find(line + "\n", bytes.find(left_out_heading));
    if (at == std::string::npos) continue;
    bytes.erase(at, line.size());
    // A heading with no case under it would claim whatever comes next.
    bytes = replace_all(bytes, left_out_opening() + "\n\n", "\n\n");
    bytes = replace_all(bytes, left_out_opening() + "\n</pre>", "</pre>");
    bytes.pop_back();
    found.push_back({table_line(test), std::move(bytes)});
  }
  return found;
}

}  // namespace golfjudge

#include "judge/challenge/tests/table_source.hpp"

#include <fmt/format.h>

#include "judge/base/settings.hpp"
#include "judge/base/value_json.hpp"
#include "judge/challenge/tests/literal_cases.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/post/markup/page_text.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// In a printed block, this name for the only input says that each case is a pair of files.
constexpr std::string_view file_field = "input_file";

std::string as_written(const Value& value) {
  return value.is_string() ? value.text : print_literal(value);
}

void add_json_case(Tests& tests, const Value& object, const std::string& place, int line) {
  const Value* input = member(object, "input");
  const Value* output = member(object, "output");
  if (input == nullptr || output == nullptr || !input->is_list())
    throw UserError(
        place +
        R"( is not of the form {"input": [...], "output": ...}, with a list of the inputs)");
  if (!tests.cases.empty() && input->items.size() != tests.cases[0].input.size()) {
    throw UserError(fmt::format("{} has {}, but the first case has {}", place,
                                count_of(std::ssize(input->items), "input"),
                                tests.cases[0].input.size()));
  }
  TableCase test{line, input->items, *output};
  if (const Value* others = member(object, "other_outputs")) test.other_outputs = others->items;
  Words written;
  for (const Value& value : test.input) written.push_back(as_written(value));
  test.input_text = join(written, "\n");
  test.output_text = as_written(*output);
  tests.cases.push_back(std::move(test));
  tests.names.push_back("case-" + std::to_string(tests.cases.size()));
}

bool are_all_texts(const Table& table) {
  return std::ranges::all_of(table.cases, [](const TableCase& test) {
    return test.input.size() == 1 && test.input[0].is_string() && test.output.is_string() &&
           test.other_outputs.empty();
  });
}

Tests json_tests(std::string_view text) {
  const Value whole = read_json(text);
  Tests tests;
  tests.about = "JSON";
  if (const Value* format = member(whole, "format");
      format != nullptr && format->text != std::to_string(stored_format))
    throw UserError("its format is " + format->text + ", and this golfjudge reads only " +
                    std::to_string(stored_format));
  if (const Value* compare = member(whole, "compare")) tests.compare = compare->text;
  const Value* listed = whole.is_list() ? &whole : member(whole, "cases");
  const Value one = Value::list({listed == nullptr ? whole : Value()});
  for (const Value& item : (listed != nullptr ? *listed : one).items) {
    const Value* line = member(item, "line");
    add_json_case(
        tests, item, "case " + std::to_string(tests.cases.size() + 1),
        static_cast<int>(
            to_integer(line != nullptr ? line->text : "").value_or(std::ssize(tests.cases) + 1)));
  }
  // `cases --json` gives names only to the cases that were files.
  const auto is_named = [](const Value& item) { return member(item, "name") != nullptr; };
  tests.is_raw = member(whole, "skipped_lines") != nullptr && listed != nullptr &&
                 std::ranges::all_of(listed->items, is_named) && are_all_texts(tests);
  return tests;
}

Tests json_lines_tests(std::string_view text) {
  Tests tests;
  tests.about = "JSON, a case a line";
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    const std::string place = "line " + std::to_string(++number);
    if (trim(line).empty()) continue;
    Value object;
    try {
      object = read_json(line);
    } catch (const UserError& error) {
      throw UserError(place + ": " + replace_all(error.what(), "line 1, ", ""));
    }
    add_json_case(tests, object, place, number);
  }
  return tests;
}

Tests folder_tests(const fs::path& folder) {
  if (fs::exists(folder / "problem.yaml"))
    throw UserError(folder.string() +
                    " is an ICPC package, which can only be a CHALLENGE by itself");
  Tests tests;
  tests.about = "NAME.in with NAME.out or NAME.ans";
  tests.is_raw = true;
  for (const fs::path& path : input_files_in(folder)) {
    const auto answer = read_answer_beside(path);
    if (!answer)
      throw UserError(path.lexically_relative(folder).string() + " has no .out or .ans beside it");
    const std::string input = decode_text(read_file(path, largest_tests_mib));
    const std::string lines = input.substr(0, input.find_last_not_of('\n') + 1);
    TableCase test{1, {Value::of(lines)}, Value::of(std::string(trim_end(*answer)))};
    test.input_text = lines;
    test.output_text = test.output.text;
    tests.cases.push_back(std::move(test));
    tests.names.push_back(path.lexically_relative(folder).replace_extension());
  }
  if (tests.cases.empty())
    throw UserError(
        "it has no challenge.toml and no NAME.in files; 'golfjudge new DIR' makes a challenge's "
        "folder");
  return tests;
}

enum class TestsFormat : std::uint8_t { text, html, json, json_lines };

// Whatever its name, a file is JSON if it opens with a case or with a list of them.
bool opens_as_json(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  const std::string_view object = text.starts_with('[') ? trim(text.substr(1)) : text;
  if (!object.starts_with('{') || !(has(R"("input")") || has(R"("cases")"))) return false;
  // In `{"input": 1} -> 2` the object is only an input.
  std::string_view rest = text;
  return !take_literal(rest) || (trim(rest.substr(0, rest.find('\n'))).empty() &&
                                 (rest.empty() || trim(rest).starts_with('{')));
}

TestsFormat format_of(std::string_view text, const fs::path& path) {
  const std::string extension = lowercase(path.extension().native());
  if (extension == ".html" || extension == ".htm") return TestsFormat::html;
  const bool is_named_json =
      extension == ".json" || extension == ".jsonl" || extension == ".ndjson";
  if (!is_named_json && !opens_as_json(text)) return TestsFormat::text;
  const std::string_view first = trim(text.substr(0, text.find('\n')));
  const bool has_whole_lines = first.starts_with('{') && first.ends_with('}') &&
                               trim(text.substr(first.size())).starts_with('{');
  return has_whole_lines ? TestsFormat::json_lines : TestsFormat::json;
}

}  // namespace

std::string tests_markdown(Tests tests) {
  if (tests.is_raw) tests.field_names = {std::string(file_field)};
  return table_markdown(tests);
}

std::vector<Tests> tests_in(const std::string& bytes, const fs::path& path,
                            const TableOptions& options) {
  const std::string text = decode_text(bytes);
  const TestsFormat format = format_of(trim(text), path);
  if (format == TestsFormat::json) return {json_tests(text)};
  if (format == TestsFormat::json_lines) return {json_lines_tests(text)};
  std::vector<Tests> readings;
  std::string own_text = format == TestsFormat::html ? page_text(text) : text;
  const std::vector<TableCase> literal_cases = take_literal_cases(own_text);
  std::vector<Table> tables = read_tables(own_text, options);
  // They settle how many inputs there are, where the table leaves that open.
  const auto is_ruled_out = [&](const Table& table) {
    return !literal_cases.empty() && table.cases[0].input.size() != literal_cases[0].input.size();
  };
  if (!std::ranges::all_of(tables, is_ruled_out)) std::erase_if(tables, is_ruled_out);
  for (Table& table : tables) {
    add_literal_cases(table, literal_cases);
    Tests& tests = readings.emplace_back(Tests{std::move(table)});
    tests.is_confirmed = options.separator || options.columns;
    tests.is_raw = tests.field_names == Words{std::string(file_field)} && are_all_texts(tests);
    std::map<int, int> on_line;
    for (const TableCase& test : tests.cases) {
      const int count = ++on_line[test.line];
      tests.names.push_back(
          tests.is_sequence
              ? "term-" + test.input[0].text
              : fmt::format("line-{}{}", test.line, count > 1 ? "-" + std::to_string(count) : ""));
    }
  }
  return readings;
}

std::vector<Tests> read_tests(const fs::path& path, const TableOptions& options,
                              const std::optional<std::string>& pasted) {
  const bool is_folder = !pasted && path != "-" && fs::is_directory(path);
  const std::string bytes = pasted ? *pasted : is_folder ? "" : read_file(path, largest_tests_mib);
  try {
    auto readings = is_folder ? std::vector{folder_tests(path)} : tests_in(bytes, path, options);
    if (readings[0].cases.empty()) throw UserError("it has no cases");
    for (Tests& tests : readings)
      std::tie(tests.source, tests.is_pasted, tests.bytes, tests.options) =
          std::tuple(path, pasted.has_value(), bytes, options);
    return readings;
  } catch (const UserError& error) {
    throw UserError((path == "-" ? "stdin" : path.string()) + ": " + error.what());
  }
}

std::string line_ranges(const std::vector<int>& lines) {
  Words ranges;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    ranges.push_back(std::to_string(lines[first]) +
                     (last > first ? "-" + std::to_string(lines[last]) : ""));
  }
  return (lines.size() == 1 ? "line " : "lines ") + join(ranges, ", ");
}

std::string describe_readings(const std::vector<const Tests*>& readings) {
  const auto alike = [](const TableCase& one, const TableCase& other) {
    return one.input == other.input && one.output == other.output;
  };
  const auto& first = readings[0]->cases;
  const auto differing =
      std::ranges::mismatch(first, readings[1]->cases, alike).in1 - first.begin();
  std::string text = fmt::format("the tests can be read in {} ways:", readings.size());
  for (const Tests* tests : readings) {
    const TableCase& test = tests->cases[std::min<std::size_t>(differing, tests->cases.size() - 1)];
    text += fmt::format("\n  with {}, line {} is {} -> {}", tests->settled_by, test.line,
                        quote(print_literal(Value::list(test.input))),
                        quote(print_literal(test.output)));
  }
  return text;
}

}  // namespace golfjudge

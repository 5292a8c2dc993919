#include "judge/challenge/tests/table_source.hpp"

#include <fmt/format.h>

#include "judge/challenge/forms/case_files.hpp"
#include "judge/challenge/forms/json_tests.hpp"
#include "judge/challenge/forms/problem_tests.hpp"
#include "judge/challenge/tests/literal_cases.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/post/markup/page_text.hpp"
#include "judge/table/other_ways.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// In a printed block, this name for the only input says that each case is a pair of files.
constexpr std::string_view file_field = "input_file";

Tests folder_tests(const fs::path& folder) {
  if (fs::exists(folder / "problem.yaml"))
    throw UserError(folder.string() +
                    " is an ICPC package, which can only be a CHALLENGE by itself");
  Tests tests;
  tests.form = TestsForm::folder;
  tests.is_raw = true;
  for (const CaseFiles& files : case_files_in(folder)) {
    const auto shown = [&](const fs::path& file) {
      return file.lexically_relative(folder).string();
    };
    if (files.input.empty()) throw UserError(shown(files.answer) + " has no input to go with it");
    if (files.answer.empty()) {
      throw UserError(shown(files.input) + (files.input.extension() == ".in"
                                                ? " has no .out or .ans beside it"
                                                : " has no output or answer to go with it"));
    }
    if (tests.cases.empty())
      tests.about =
          fmt::format("files such as {} with {}", shown(files.input), shown(files.answer));
    tests.add_texts(files.name, decode_text(read_file(files.input, largest_tests_mib)),
                    *answer_in(files));
  }
  if (tests.cases.empty())
    throw UserError(
        "it has no challenge.toml and no NAME.in files, nor any such as input_1.txt; 'golfjudge "
        "new DIR' makes a challenge's folder");
  return tests;
}

std::string text_in(const Sniffed& file) {
  return file.form == TestsForm::html ? page_text(file.text) : file.text;
}

std::vector<Tests> pasted_tests(const Sniffed& file, const TableOptions& options) {
  std::vector<Tests> readings;
  std::string own_text = text_in(file);
  const std::vector<TableCase> literal_cases = take_literal_cases(own_text);
  const std::vector<TableCase> left_out = take_literal_cases(own_text, left_out_heading);
  std::vector<Table> tables = read_tables(own_text, options);
  // They settle how many inputs there are, where the table leaves that open.
  const auto is_ruled_out = [&](const Table& table) {
    return !literal_cases.empty() && table.cases[0].input.size() != literal_cases[0].input.size();
  };
  if (!std::ranges::all_of(tables, is_ruled_out)) std::erase_if(tables, is_ruled_out);
  for (Table& table : tables) {
    add_literal_cases(table, literal_cases);
    leave_out_cases(table, left_out);
    Tests& tests = readings.emplace_back(Tests{std::move(table)});
    tests.form = file.form;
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

// An initializer list would copy it.
std::vector<Tests> only_reading(Tests tests) {
  std::vector<Tests> readings;
  readings.push_back(std::move(tests));
  return readings;
}

// Absent unless it gives several cases.
std::optional<Tests> read_again(const Tests& read, const Sniffed& file, TableOptions options) {
  const std::string skipping = join(options.skipped_lines, ",");
  append(options.skipped_lines, read.options.skipped_lines);
  try {
    Tests other = std::move(pasted_tests(file, options)[0]);
    if (!skipping.empty()) {
      other.settled_by = "--skip-lines " + skipping;
      other.about += fmt::format(", from line {}", other.cases[0].line);
    }
    return other.cases.size() > 1 ? std::optional(std::move(other)) : std::nullopt;
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace

std::string tests_markdown(Tests tests) {
  if (tests.is_raw) tests.field_names = {std::string(file_field)};
  return table_markdown(tests);
}

std::vector<Tests> tests_in(const std::string& bytes, const fs::path& path,
                            const TableOptions& options) {
  Sniffed file = sniff_tests(bytes, path, options);
  if (file.form == TestsForm::problem)
    return only_reading(problem_tests(*file.whole, options.problem));
  if (options.problem)
    throw UserError("it holds no contest's problems for --problem to choose from");
  if (file.form == TestsForm::arc) return only_reading(arc_tests(std::move(*file.whole)));
  if (file.form == TestsForm::text || file.form == TestsForm::html)
    return pasted_tests(file, options);
  return only_reading(json_tests(std::move(file)));
}

std::vector<Tests> other_readings(const Tests& read) {
  constexpr std::size_t most = 5;
  std::vector<Tests> others;
  const Sniffed file = sniff_tests(read.bytes, read.source, {});
  for (TableOptions& options :
       other_ways_to_read(text_in(file), read, read.options.skipped_lines)) {
    if (auto other = read_again(read, file, std::move(options)))
      others.push_back(std::move(*other));
    if (others.size() == most) break;
  }
  return others;
}

std::optional<Tests> reading_of_the_rest(const Tests& read) {
  return read_again(read, sniff_tests(read.bytes, read.source, {}),
                    {.skipped_lines = {lines_of_cases(read)}});
}

std::vector<Tests> read_tests(const fs::path& path, const TableOptions& options,
                              const std::optional<std::string>& pasted) {
  const bool is_folder = !pasted && path != "-" && fs::is_directory(path);
  const std::string bytes = pasted ? *pasted : is_folder ? "" : read_file(path, largest_tests_mib);
  try {
    auto readings = is_folder ? only_reading(folder_tests(path)) : tests_in(bytes, path, options);
    if (readings[0].cases.empty() && !readings[0].problem) throw UserError("it has no cases");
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

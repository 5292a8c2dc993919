#include "judge/serve/jobs/case_data.hpp"

#include <nlohmann/json.hpp>

#include "judge/challenge/tests/table_addition.hpp"
#include "judge/challenge/tests/table_editing.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "judge/table/table_line.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string printed_literals(const std::vector<Value>& values, std::string_view between) {
  Words literals(values.size());
  std::ranges::transform(values, literals.begin(), print_literal);
  return join(literals, between);
}

std::string sent_part(const Texts& sent, const std::string& key) {
  return sent.contains(key) ? sent.at(key) : "";
}

TableCase case_sent_as(const Texts& sent, const Tests* tests) {
  const auto test =
      read_table_line(sent_part(sent, "input") + " -> " + sent_part(sent, "expected"));
  if (!test) {
    throw UserError(
        R"(write the inputs as in [1, 2], "a" and the answer as one value, with strings in quotes)");
  }
  if (tests != nullptr && test->input.size() != tests->cases.at(0).input.size()) {
    throw UserError("this case has " + count_of(std::ssize(test->input), "input") +
                    ", but the others have " + std::to_string(tests->cases[0].input.size()));
  }
  return *test;
}

Texts fields_of_sample(std::int64_t number, const Texts& sent) {
  require_field(sample_field(number, ".in"));
  return {{sample_field(number, ".in"), sent_part(sent, "input")},
          {sample_field(number, ".out"), sent_part(sent, "expected")}};
}

std::size_t index_of_case(const Tests& tests, const std::string& name) {
  const auto found = std::ranges::find(tests.names, name);
  if (found == tests.names.end()) throw unknown_name("case", name, tests.names);
  return found - tests.names.begin();
}

Texts as_tests_field(const std::optional<std::string>& text) {
  if (!text) throw UserError("the other cases would not read the same then; edit the tests' text");
  return {{"tests", *text}};
}

}  // namespace

Json case_data(const TableCase& test, const Bench& bench) {
  std::vector<Value> answers{test.output};
  answers.insert(answers.end(), test.other_outputs.begin(), test.other_outputs.end());
  return {{"input", bench.has_samples() ? test.input_text : printed_literals(test.input, ", ")},
          {"expected", bench.has_samples() ? test.output_text : printed_literals(answers, " or ")},
          {"values", values_json(test.input)},
          {"answer", values_json({test.output})[0]}};
}

Json listed_case_data(const Tests& tests, std::size_t index, const Bench& bench) {
  const TableCase& test = tests.cases[index];
  Json data = case_data(test, bench);
  data.update({{"name", tests.names[index]}, {"line", test.line}, {"doubted", test.is_doubted}});
  return data;
}

Json reading_data(const Challenge& reading, const Bench& bench) {
  const Tests& tests = *reading.tests;
  Json choice = Adviser(bench.question(), "entry", "read").choice_of(shell_split(tests.settled_by));
  if (!choice.is_null()) choice["label"] = "Read them like this";
  // A page's lines are not those of its source.
  const bool has_own_lines = tests.source.extension() != ".html";
  Json data{{"about", plain_words(tests.about)},
            {"compare", reading.rules->info.comparison},
            {"count", tests.cases.size()},
            {"skipped_lines", has_own_lines ? tests.skipped_lines : std::vector<int>()},
            {"choice", choice}};
  for (const char* list : {"cases", "warnings", "left_out"}) data[list] = Json::array();
  for (std::size_t at = 0; at < std::min(tests.cases.size(), most_cases_listed); ++at)
    data["cases"].push_back(listed_case_data(tests, at, bench));
  for (const std::string& warning : tests.warnings)
    data["warnings"].push_back(plain_words(warning));
  for (const LeftOutCase& one : cases_left_out_of(tests)) {
    data["left_out"].push_back(
        {{"text", one.line},
         {"choice", choice_to_set("Take it back", {{"tests", one.bytes_with_it}})}});
  }
  return data;
}

Texts with_cases_added(const Tests* tests, const std::vector<Texts>& cases, const Bench& bench) {
  if (bench.has_samples()) {
    const auto numbers = bench.question().samples();
    std::int64_t last = numbers.empty() ? 0 : numbers.back();
    Texts fields;
    for (const Texts& sent : cases) fields.merge(fields_of_sample(++last, sent));
    return fields;
  }
  if (bench.question().has("source")) throw UserError("only tests and samples take more cases");
  std::vector<TableCase> added;
  Words lines;
  for (const Texts& sent : cases)
    lines.push_back(table_line(added.emplace_back(case_sent_as(sent, tests))));
  if (tests == nullptr) return as_tests_field(join_lines(lines));
  const auto addition = additions_to(*tests, added);
  return as_tests_field(addition ? std::optional(addition->bytes) : std::nullopt);
}

Texts with_correction(const Tests& tests, const Texts& correction, const Bench& bench) {
  const std::size_t index = index_of_case(tests, sent_part(correction, "case"));
  if (bench.has_samples()) return fields_of_sample(std::stoll(tests.names[index]), correction);
  return as_tests_field(with_case_corrected(tests, index, case_sent_as(correction, &tests)));
}

Texts with_case_left_out(const Tests& tests, const std::string& name, const Bench& bench) {
  const std::size_t index = index_of_case(tests, name);
  if (tests.cases.size() == 1) throw UserError("it is the only case");
  if (bench.has_samples()) return fields_of_sample(std::stoll(name), {});
  return as_tests_field(without_case(tests, index));
}

}  // namespace golfjudge

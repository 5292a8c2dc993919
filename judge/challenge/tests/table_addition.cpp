#include "judge/challenge/tests/table_addition.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/challenge/tests/table_spelling.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct Insertion {
  std::size_t at;
  std::string before;
  std::string lines;
};

std::size_t start_of_line(const std::string& bytes, int line) {
  std::size_t at = 0;
  for (int passed = 1; passed < line && at < bytes.size(); ++passed)
    at = std::min(bytes.find('\n', at), bytes.size() - 1) + 1;
  return at;
}

std::size_t end_of_line(const std::string& bytes, std::size_t from) {
  return std::min(bytes.find_first_of("\r\n", from), bytes.size());
}

// A copy of the lines of `model` with other values in them, to follow those lines.
void add_copies_of(const TableCase& model, const Tests& tests, const TableCase& added,
                   std::vector<Insertion>& insertions) {
  const std::string& bytes = tests.bytes;
  const std::size_t start = start_of_line(bytes, model.line);
  const std::size_t input_at = bytes.find(model.input_text, start);
  const std::size_t input_end =
      input_at == std::string::npos ? start : input_at + model.input_text.size();
  const std::size_t line_end = end_of_line(bytes, input_end);
  const auto between = [&](std::size_t from, std::size_t to) {
    return bytes.substr(from, to - from);
  };
  // Up to a comment, which is about the other case.
  const auto closing_marks = [&](std::size_t from) {
    return between(from, std::min(bytes.find_first_not_of("\"'`|) ", from), bytes.size()));
  };
  if (input_at != std::string::npos) {
    const std::string input =
        between(start, input_at) + TableSpelling::of_inputs(tests).write(added.input);
    const std::size_t output_at = bytes.find(model.output_text, input_end);
    if (output_at != std::string::npos) {
      const std::size_t output_end = output_at + model.output_text.size();
      const std::string whole = input + between(input_end, output_at) +
                                TableSpelling::of_answers(tests).write({added.output}) +
                                std::string(trim_end(closing_marks(output_end)));
      if (output_at > line_end)
        insertions.push_back({end_of_line(bytes, output_end), "\n\n", whole});
      insertions.push_back({end_of_line(bytes, output_end), "\n", whole});
    }
    for (const char* before : {"\n", "\n\n"})
      insertions.push_back(
          {line_end, before, input + std::string(trim_end(closing_marks(input_end)))});
  }
  insertions.push_back({line_end, "\n", table_line(added)});
}

std::vector<Insertion> likely_insertions(const Tests& tests, const TableCase& added) {
  const std::string& bytes = tests.bytes;
  std::vector<Insertion> insertions;
  if (tests.about.starts_with("JSON")) {
    const std::string object =
        fmt::format(R"({{"input": {}, "output": {}}})", json_text(Value::list(added.input)),
                    json_text(added.output));
    insertions.push_back({trim_end(bytes).size(), "\n", object});
    for (std::size_t at = bytes.rfind(']');
         at > 0 && at != std::string::npos && insertions.size() < 4; at = bytes.rfind(']', at - 1))
      insertions.push_back({trim_end(std::string_view(bytes).substr(0, at)).size(), ",\n", object});
    return insertions;
  }
  // Under "Truthy" and "Falsy", the place is the answer.
  const auto alike =
      std::ranges::find(tests.cases.rbegin(), tests.cases.rend(), added.output, &TableCase::output);
  add_copies_of(tests.cases.back(), tests, added, insertions);
  if (alike != tests.cases.rend()) add_copies_of(*alike, tests, added, insertions);
  return insertions;
}

bool has_just_one_more(const Tests& now, const Tests& before, const TableCase& added) {
  const auto alike = [](const TableCase& one, const TableCase& other) {
    return same_value(Value::list(one.input), Value::list(other.input)) &&
           same_value(one.output, other.output) && one.other_outputs == other.other_outputs;
  };
  if (now.cases.size() != before.cases.size() + 1) return false;
  const auto [old_rest, found] = std::ranges::mismatch(before.cases, now.cases, alike);
  return alike(*found, added) &&
         json_text(Value::list(found->input)) == json_text(Value::list(added.input)) &&
         std::equal(old_rest, before.cases.end(), found + 1, alike);
}

}  // namespace

std::optional<Addition> addition_to(const Tests& tests, const TableCase& added) {
  if (tests.is_raw) return std::nullopt;
  const bool has_crlf = tests.bytes.find("\r\n") != std::string::npos;
  for (const auto& [at, before, lines] : likely_insertions(tests, added)) {
    std::string bytes = tests.bytes;
    bytes.insert(
        at, replace_all(replace_all(before + lines, "\r", ""), "\n", has_crlf ? "\r\n" : "\n"));
    try {
      const std::vector<Tests> readings = tests_in(bytes, tests.source, tests.options);
      if (readings.size() == 1 && readings[0].warnings.size() <= tests.warnings.size() &&
          has_just_one_more(readings[0], tests, added))
        return Addition{replace_all(lines, "\r", ""), std::move(bytes)};
    } catch (const UserError&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace golfjudge

#include "judge/report/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/settings.hpp"
#include "judge/challenge/tests/json_cases.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string literals_of(const std::vector<Value>& values, std::string_view between) {
  Words literals;
  for (const Value& value : values) literals.push_back(print_literal(value));
  return printable(join(literals, between));
}

// JSON has no 007, and its strings are UTF-8.
Value fit_for_json(Value value) {
  if (value.is_zero_padded()) return Value::of(value.text);
  if (value.is_string() && !is_utf8(value.text)) {
    value.text = nlohmann::json::parse(
        nlohmann::json(value.text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  for (Value& item : value.items) item = fit_for_json(std::move(item));
  return value;
}

void add_member(Value& map, const char* key, Value value) {
  map.items.push_back(Value::list({Value::of(std::string(key))}));
  map.items.back().items.push_back(std::move(value));
}

}  // namespace

std::string listed_input_text(const TableCase& test) { return literals_of(test.input, ", "); }

std::string listed_answer_text(const TableCase& test) {
  return literals_of({test.output}, "") + (test.other_outputs.empty() ? "" : " or ") +
         literals_of(test.other_outputs, " or ");
}

std::string limits_of(const ProblemTerms& terms) {
  return (terms.seconds ? fmt::format(" · {:g} s", *terms.seconds) : "") +
         (terms.memory_mib ? fmt::format(" · {} MiB", *terms.memory_mib) : "");
}

std::string terminal_listing(const Tests& tests, const std::string& comparison,
                             const Palette& palette) {
  std::string text = fmt::format(
      "{} · {}{} · compare: {}\n", palette.bold(count_of(std::ssize(tests.cases), "case")),
      printable(tests.about), tests.problem ? limits_of(*tests.problem) : "", comparison);
  std::size_t width = 0;
  for (const std::string& name : tests.names) width = std::max(width, name.size());
  for (std::size_t i = 0; i < tests.cases.size(); ++i) {
    const TableCase& test = tests.cases[i];
    text += fmt::format("  {}  {} -> {}\n",
                        palette.dim(fmt::format("{:<{}}", printable(tests.names[i]), width)),
                        listed_input_text(test), listed_answer_text(test));
  }
  if (!tests.skipped_lines.empty())
    text += "Not read as cases: " + line_ranges(tests.skipped_lines) + "\n";
  return text + notes_text(tests.warnings, palette);
}

std::string json_listing(const Tests& tests, const std::string& comparison) {
  Value cases = Value::list({});
  std::vector<TableCase> listed = tests.cases;
  spell_digit_columns(listed);
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const TableCase& test = listed[i];
    Value& one = cases.items.emplace_back(Value{Value::Kind::map});
    add_member(one, "line", Value::of(test.line));
    add_member(one, "input", Value::list(test.input));
    add_member(one, "output", test.output);
    if (!test.other_outputs.empty())
      add_member(one, "other_outputs", Value::list(test.other_outputs));
    if (tests.is_raw) add_member(one, "name", Value::of(tests.names[i]));
  }
  Value whole{Value::Kind::map};
  add_member(whole, "format", Value::of(stored_format));
  add_member(whole, "compare", Value::of(comparison));
  if (tests.problem && tests.problem->seconds)
    add_member(whole, "time_limit", Value::word(fmt::to_string(*tests.problem->seconds)));
  if (tests.problem && tests.problem->memory_mib)
    add_member(whole, "memory_limit", Value::of(*tests.problem->memory_mib));
  add_member(whole, "skipped_lines", Value::of(tests.skipped_lines));
  if (!tests.warnings.empty()) add_member(whole, "notes", Value::of(tests.warnings));
  add_member(whole, "cases", std::move(cases));
  return json_text(fit_for_json(std::move(whole))) + "\n";
}

}  // namespace golfjudge

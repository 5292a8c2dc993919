#include "judge/challenge/tests/table_addition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/challenge/forms/problem_tests.hpp"
#include "judge/challenge/forms/sniffing.hpp"
#include "judge/challenge/tests/case_stencil.hpp"
#include "judge/challenge/tests/json_cases.hpp"
#include "judge/challenge/tests/literal_cases.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using AddedCases = std::span<const TableCase>;
// Texts, by where they go in the file.
using Insertions = std::map<std::size_t, std::string>;

Words json_items_for(const Tests& tests, const std::vector<TableCase>& added) {
  if (tests.form == TestsForm::problem)
    return samples_to_add(*sniff_tests(tests.bytes, tests.source, tests.options).whole, added);
  if (tests.form != TestsForm::arc && tests.form != TestsForm::pairs) return json_objects_of(added);
  Words items;
  for (const TableCase& test : added) {
    const std::string output = json_text(test.output);
    items.push_back(
        tests.form == TestsForm::arc
            ? fmt::format(R"({{"input": {}, "output": {}}})", json_text(test.input.at(0)), output)
            : fmt::format("[{}, {}]", json_text(Value::list(test.input)), output));
  }
  return items;
}

std::vector<Insertions> insertions_into_json(std::string_view bytes, const Words& objects) {
  constexpr std::size_t most_lists_after_the_cases = 6;
  const std::size_t end = trim_end(bytes).size();
  const std::string in_list = ",\n" + join(objects, ",\n");
  std::vector<Insertions> ways{{{end, "\n" + join(objects, "\n")}}};
  for (std::size_t at = bytes.rfind(']');
       at > 0 && at != std::string::npos && ways.size() <= 1 + most_lists_after_the_cases;
       at = bytes.rfind(']', at - 1))
    ways.push_back({{trim_end(bytes.substr(0, at)).size(), in_list}});
  // A lone case becomes a list.
  ways.push_back({{std::min(bytes.find('{'), end), "["}, {end, in_list + "]"}});
  return ways;
}

// Each follows the last of the file's own cases. Where a heading gives the answer, it has to
// follow the last with the same answer.
std::vector<Insertions> insertions_by_stencil(const Tests& tests, AddedCases added,
                                              bool by_answer) {
  const std::string_view own =
      std::string_view(tests.bytes).substr(0, tests.bytes.find(literal_cases_heading));
  const auto last_line = 1 + std::ranges::count(own, '\n');
  const auto key_of = [&](const TableCase& test) -> std::string {
    if (!by_answer) return "";
    const bool is_truth = tests.cases[0].output.kind == Value::Kind::boolean;
    return json_text(is_truth ? Value::boolean(test.output.is_true()) : test.output);
  };
  std::map<std::string, std::size_t> models;
  for (std::size_t at = 0; at < tests.cases.size(); ++at) {
    if (tests.cases[at].line <= last_line) models[key_of(tests.cases[at])] = at;
  }
  std::map<std::string, std::vector<CaseStencil>> stencils;
  for (const TableCase& test : added) {
    if (const auto model = models.extract(key_of(test)))
      stencils[model.key()] = CaseStencil::of(tests, model.mapped());
  }
  std::size_t count = SIZE_MAX;
  for (const TableCase& test : added) count = std::min(count, stencils[key_of(test)].size());

  std::vector<Insertions> ways;
  for (const Quoting quoting : {Quoting::as_the_table, Quoting::as_csv, Quoting::literals}) {
    for (std::size_t at = 0; at < count; ++at) {
      Insertions& way = ways.emplace_back();
      for (const TableCase& test : added) {
        const CaseStencil& stencil = stencils[key_of(test)][at];
        way[stencil.place()] += stencil.filled(test, quoting);
      }
    }
  }
  return ways;
}

std::vector<Insertions> insertions_as_literals(const Tests& tests, AddedCases added) {
  const std::string_view bytes = tests.bytes;
  const std::string heading = "\n\n" + std::string(literal_cases_heading) + "\n";
  std::string lines;
  for (const TableCase& test : added) lines += "\n    " + table_line(test);
  if (lowercase(tests.source.extension().native()).starts_with(".htm")) {
    const std::string escaped = replace_all(replace_all(lines, "&", "&amp;"), "<", "&lt;");
    return {{{std::min(bytes.rfind("</body>"), bytes.size()),
              "<pre>" + heading + escaped + "\n</pre>\n"}}};
  }
  const std::size_t end = bytes.find_last_not_of("\r\n") + 1;
  std::vector<Insertions> ways{{{end, heading + lines}}};
  if (bytes.find(literal_cases_heading) != std::string_view::npos)
    ways.insert(ways.begin(), {{end, lines}});
  return ways;
}

bool is_unchanged_case(const TableCase& one, const TableCase& other) {
  return one.input == other.input && one.output == other.output &&
         one.other_outputs == other.other_outputs && one.input_text == other.input_text &&
         one.is_doubted == other.is_doubted;
}

// The new cases may stand anywhere among the old, and in any order.
bool has_just_these_more(const Tests& now, const Tests& before, AddedCases added) {
  if (now.cases.size() != before.cases.size() + added.size() ||
      now.warnings.size() > before.warnings.size() || now.is_sequence != before.is_sequence ||
      now.field_names != before.field_names)
    return false;
  std::multimap<std::string, const TableCase*> awaited;
  for (const TableCase& test : added) awaited.emplace(json_text(Value::list(test.input)), &test);
  auto old = before.cases.begin();
  for (const TableCase& test : now.cases) {
    if (old != before.cases.end() && is_unchanged_case(*old, test)) {
      ++old;
      continue;
    }
    const auto [first, last] = awaited.equal_range(json_text(Value::list(test.input)));
    const auto meant = std::find_if(first, last, [&](const auto& one) {
      return same_value(one.second->output, test.output) &&
             one.second->output.is_string() == test.output.is_string() &&
             one.second->other_outputs == test.other_outputs;
    });
    if (meant == last || test.is_doubted) return false;
    awaited.erase(meant);
  }
  return true;
}

Addition with_insertions(const std::string& bytes, const Insertions& insertions) {
  const bool has_crlf = bytes.find("\r\n") != std::string::npos;
  Addition addition;
  std::size_t copied = 0;
  for (const auto& [place, written] : insertions) {
    const std::string text = replace_all(written, "\r", "");
    addition.lines += text;
    addition.bytes += bytes.substr(copied, place - copied);
    addition.bytes += has_crlf ? replace_all(text, "\n", "\r\n") : text;
    copied = place;
  }
  addition.bytes += bytes.substr(copied);
  addition.lines.erase(0, addition.lines.find_first_not_of(",\n"));
  return addition;
}

bool reads_as_meant(const std::string& bytes, const Tests& tests, AddedCases added) try {
  const std::vector<Tests> readings = tests_in(bytes, tests.source, tests.options);
  const auto is_as_meant = [&](const Tests& now) { return has_just_these_more(now, tests, added); };
  return std::ranges::any_of(readings, is_as_meant) &&
         (readings.size() == 1 ||
          readings.size() <= tests_in(tests.bytes, tests.source, tests.options).size());
} catch (const UserError&) {
  return false;
}

}  // namespace

std::optional<Addition> additions_to(const Tests& tests, AddedCases added) {
  const auto fits = [&](const TableCase& test) {
    return test.input.size() == tests.cases.at(0).input.size();
  };
  const bool is_problem = tests.form == TestsForm::problem;
  if ((tests.is_raw && !is_problem) || !std::ranges::all_of(added, fits)) return std::nullopt;
  if (added.empty()) return Addition{"", tests.bytes};
  std::set<Insertions> tried;
  const auto first_that_reads = [&](const std::vector<Insertions>& ways) {
    for (const Insertions& way : ways) {
      if (!tried.insert(way).second) continue;
      Addition addition = with_insertions(tests.bytes, way);
      if (reads_as_meant(addition.bytes, tests, added)) return std::optional(std::move(addition));
    }
    return std::optional<Addition>();
  };
  if (tests.is_json()) {
    return first_that_reads(
        insertions_into_json(tests.bytes, json_items_for(tests, {added.begin(), added.end()})));
  }
  for (const bool by_answer : {false, true}) {
    if (auto found = first_that_reads(insertions_by_stencil(tests, added, by_answer))) return found;
  }
  return first_that_reads(insertions_as_literals(tests, added));
}

}  // namespace golfjudge

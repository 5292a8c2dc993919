#include "judge/challenge/forms/json_tests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/settings.hpp"
#include "judge/base/value_json.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string advice_on(const Tests& tests) {
  return tests.about.ends_with("a line") && tests.form == TestsForm::pairs
             ? "; for lines of [input, answer], give --separator tuples"
             : "";
}

void add_listed_case(Tests& tests, const std::string& place, int line, Value inputs, Value output) {
  if (!tests.cases.empty() && inputs.items.size() != tests.cases[0].input.size()) {
    throw UserError(fmt::format("{} has {}, but the first case has {}{}", place,
                                count_of(std::ssize(inputs.items), "input"),
                                tests.cases[0].input.size(), advice_on(tests)));
  }
  tests.add_values("case-" + std::to_string(tests.cases.size() + 1), line, std::move(inputs.items),
                   std::move(output));
}

void add_object(Tests& tests, Value object, const std::string& place, int line) {
  Value* input = member(object, "input");
  Value* output = member(object, "output");
  if (input == nullptr || output == nullptr || !input->is_list())
    throw UserError(
        place +
        R"( is not of the form {"input": [...], "output": ...}, with a list of the inputs)");
  add_listed_case(tests, place, line, std::move(*input), std::move(*output));
  if (Value* others = member(object, "other_outputs")) {
    if (!others->is_list()) throw UserError(place + R"(: "other_outputs" must be a list)");
    tests.cases.back().other_outputs = std::move(others->items);
  }
}

void add_pair(Tests& tests, Value pair, const std::string& place, int line) {
  if (!pair.is_list() || pair.items.size() != 2 || !pair.items[0].is_list())
    throw UserError(place + " is not of the form [[argument, ...], answer]" + advice_on(tests));
  add_listed_case(tests, place, line, std::move(pair.items[0]), std::move(pair.items[1]));
}

void add_item(Tests& tests, Value item, const std::string& place, int line) {
  (tests.form == TestsForm::pairs ? add_pair : add_object)(tests, std::move(item), place, line);
}

void add_lines(Tests& tests, std::string_view text) {
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    const std::string place = "line " + std::to_string(++number);
    if (trim(line).empty()) continue;
    Value item;
    try {
      item = read_json(without_final_comma(line));
    } catch (const UserError& error) {
      throw UserError(place + ": " + replace_all(error.what(), "line 1, ", ""));
    }
    add_item(tests, std::move(item), place, number);
  }
}

void add_whole(Tests& tests, Value whole) {
  if (const Value* format = member(whole, "format");
      format != nullptr && format->text != std::to_string(stored_format))
    throw UserError("its format is " + format->text + ", and this golfjudge reads only " +
                    std::to_string(stored_format));
  if (const Value* compare = member(whole, "compare")) tests.compare = compare->text;
  Value* listed = whole.is_list() ? &whole : member(whole, "cases");
  if (listed == nullptr) return add_object(tests, std::move(whole), "case 1", 1);
  if (!listed->is_list()) throw UserError(R"("cases" must be a list)");
  // `cases --json` gives names only to the cases that were files.
  const auto is_named = [](const Value& item) { return member(item, "name") != nullptr; };
  const bool may_be_files =
      member(whole, "skipped_lines") != nullptr && std::ranges::all_of(listed->items, is_named);
  for (Value& item : listed->items) {
    const auto number = std::ssize(tests.cases) + 1;
    const Value* line = member(item, "line");
    const auto at = to_integer(line != nullptr ? line->text : "").value_or(number);
    add_item(tests, std::move(item), fmt::format("case {}", number), static_cast<int>(at));
  }
  tests.is_raw = may_be_files && are_all_texts(tests);
}

Value take_grid(Value& example, const char* key, const std::string& place) {
  Value* grid = member(example, key);
  if (grid == nullptr) throw UserError(fmt::format(R"({} has no "{}")", place, key));
  const auto refuse = [&](const std::string& cause) {
    throw UserError(fmt::format(R"({}: its "{}" is no grid, as {})", place, key, cause));
  };
  if (!grid->is_list()) refuse("it is not a list of rows");
  for (std::size_t row = 0; row < grid->items.size(); ++row) {
    const Value& cells = grid->items[row];
    if (!cells.is_list()) refuse(fmt::format("row {} is not a list", row + 1));
    if (cells.items.size() != grid->items[0].items.size()) {
      refuse(fmt::format("row {} has {}, and row 1 has {}", row + 1,
                         count_of(std::ssize(cells.items), "cell"), grid->items[0].items.size()));
    }
    for (const Value& cell : cells.items) {
      if (cell.kind != Value::Kind::integer)
        refuse(fmt::format("{} in row {} is no whole number", quote(json_text(cell)), row + 1));
    }
  }
  return std::move(*grid);
}

bool is_arc_example(const Value& item) {
  return member(item, "input") != nullptr || member(item, "output") != nullptr;
}

}  // namespace

Tests json_tests(Sniffed file) {
  Tests tests;
  tests.form = file.form;
  tests.about = file.form == TestsForm::pairs ? "JSON, [arguments, answer]" : "JSON";
  if (file.whole) {
    add_whole(tests, std::move(*file.whole));
  } else {
    tests.about += ", a case a line";
    add_lines(tests, file.text);
  }
  return tests;
}

Tests arc_tests(Value task) {
  Tests tests;
  tests.form = TestsForm::arc;
  tests.about = "an ARC task";
  // Turning a grid upside down would pass for turning it round, if it came as text.
  tests.has_fixed_shapes = true;
  for (Value& pair : task.items) {
    const std::string& key = pair.items[0].text;
    Value& examples = pair.items[1];
    // One case that has lost its list must not pass for a remark.
    if (key != "train" && key != "test" && !is_arc_example(examples) &&
        std::ranges::none_of(examples.items, is_arc_example))
      continue;
    if (!examples.is_list()) throw UserError(fmt::format(R"("{}" must be a list of cases)", key));
    for (std::size_t at = 0; at < examples.items.size(); ++at) {
      const std::string place = fmt::format(R"(case {} of "{}")", at + 1, key);
      std::vector<Value> input;
      input.push_back(take_grid(examples.items[at], "input", place));
      tests.add_values(fmt::format("{}-{}", key, at + 1), static_cast<int>(tests.cases.size() + 1),
                       std::move(input), take_grid(examples.items[at], "output", place));
    }
  }
  return tests;
}

}  // namespace golfjudge

#include "judge/challenge/tests/json_cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/core/literal.hpp"

namespace golfjudge {

void spell_digit_columns(std::vector<TableCase>& cases) {
  for (std::size_t column = 0; !cases.empty() && column <= cases[0].input.size(); ++column) {
    const auto cell_of = [&](TableCase& test) -> Value& {
      return column < test.input.size() ? test.input[column] : test.output;
    };
    if (std::ranges::none_of(cases, &Value::is_zero_padded, cell_of)) continue;
    for (TableCase& test : cases) {
      if (cell_of(test).kind == Value::Kind::integer) cell_of(test).kind = Value::Kind::string;
    }
  }
}

std::vector<std::string> json_objects_of(const std::vector<TableCase>& cases) {
  std::vector<std::string> objects;
  for (const TableCase& test : cases) {
    const std::string others =
        R"(, "other_outputs": )" + json_text(Value::list(test.other_outputs));
    objects.push_back(fmt::format(R"({{"input": {}, "output": {}{}}})",
                                  json_text(Value::list(test.input)), json_text(test.output),
                                  test.other_outputs.empty() ? "" : others));
  }
  return objects;
}

}  // namespace golfjudge

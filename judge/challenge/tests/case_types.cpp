#include "judge/challenge/tests/case_types.hpp"

#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string scalar_type(const Value& value) {
  if (value.kind == Value::Kind::boolean) return "bool";
  if (value.is_string()) return "string";
  if (value.kind != Value::Kind::integer) return value.is_number() ? "real" : "any";
  const auto number = to_integer(plain_numeral(value));
  return !number ? "big" : *number < INT32_MIN || *number > INT32_MAX ? "long" : "int";
}

// Where nothing is known, as of an empty list's items, it is an int.
std::string common_type(const std::vector<const Value*>& values) {
  if (!values.empty() && std::ranges::all_of(values, &Value::is_list)) {
    std::vector<const Value*> items;
    for (const Value* list : values) {
      for (const Value& item : list->items) items.push_back(&item);
    }
    return "[" + common_type(items) + "]";
  }
  const Words widening{"int", "long", "big", "real"};
  std::string common = values.empty() ? "int" : scalar_type(*values[0]);
  for (const Value* value : values) {
    const std::string own = scalar_type(*value);
    if (contains(widening, own) && contains(widening, common)) {
      common = *std::max(std::ranges::find(widening, own), std::ranges::find(widening, common));
    } else if (own != common) {
      common = "any";
    }
  }
  return '"' + common + '"';
}

std::string type_of_column(const std::vector<Value>& column) {
  std::vector<const Value*> values;
  values.reserve(column.size());
  for (const Value& value : column) values.push_back(&value);
  return common_type(values);
}

}  // namespace

std::string types_of(const Cases& cases, const Rules* answers) {
  std::vector<std::vector<Value>> columns;
  std::vector<Value> outputs;
  for (const Case& test : cases) {
    Fields fields = test.input->fields({});
    if (fields.empty()) fields.push_back({"input", Value::of(test.input->text())});
    columns.resize(std::max(columns.size(), fields.size()));
    for (std::size_t at = 0; at < fields.size(); ++at) columns[at].push_back(fields[at].value);
    if (answers == nullptr) continue;
    if (const Answer answer = answers->solve(*test.input);
        answer.doubt.empty() || !answer.text.empty())
      outputs.push_back(value_of(answer));
  }
  Words inputs;
  std::ranges::transform(columns, std::back_inserter(inputs), type_of_column);
  return R"({"inputs":[)" + join(inputs, ",") + R"(],"output":)" +
         (outputs.empty() ? R"("any")" : type_of_column(outputs)) + "}";
}

}  // namespace golfjudge

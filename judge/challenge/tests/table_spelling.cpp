#include "judge/challenge/tests/table_spelling.hpp"

#include <algorithm>

#include "judge/base/shell_words.hpp"
#include "judge/challenge/borrowed/value_forms.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

struct Written {
  std::vector<Value> values;
  std::string text;
};

std::string spelled(const TableSpelling& how, const Value& value, bool is_inner) {
  if (value.is_string()) {
    const std::string& mark = is_inner ? how.inner_quote : how.outer_quote;
    if (mark.empty()) return value.text;
    const std::string literal = print_literal(value);
    const bool is_plain =
        literal.size() == value.text.size() + 2 && value.text.find(mark) == std::string::npos;
    return is_plain ? mark + value.text + mark : literal;
  }
  if (!value.is_list()) return print_literal(value);
  Words items;
  for (const Value& item : value.items) items.push_back(spelled(how, item, true));
  if (!how.brackets.empty())
    return how.brackets[0] + join(items, how.between_items) + how.brackets[1];
  return join(items, std::ranges::any_of(value.items, &Value::is_list) ? "\n" : how.between_items);
}

TableSpelling likeliest_spelling(const Table& table, Written (*written_in)(const TableCase&)) {
  constexpr std::size_t most_samples = 16;
  constexpr std::size_t longest_sample = 500;
  std::vector<Written> samples;
  for (std::size_t i = 0; i < table.cases.size(); i += 1 + table.cases.size() / most_samples) {
    if (Written one = written_in(table.cases[i]); one.text.size() <= longest_sample)
      samples.push_back(std::move(one));
  }
  TableSpelling best;
  const auto matches = [&](const TableSpelling& how) {
    return std::ranges::count_if(
        samples, [&](const Written& one) { return how.write(one.values) == one.text; });
  };
  auto most = matches(best);
  for (const char* brackets : {"[]", "", "()", "{}"}) {
    for (const char* items : {", ", ",", " ", "\n", "; ", ";"}) {
      for (const char* fields : {", ", ",", " ", "\n", "\t", "; ", " | "}) {
        for (const auto& [outer, inner] :
             {std::pair("", "\""), {"", "'"}, {"", ""}, {"\"", "\""}, {"'", "'"}}) {
          if (most == std::ssize(samples)) return best;
          const TableSpelling how{brackets, items, fields, outer, inner};
          if (const auto count = matches(how); count > most)
            std::tie(best, most) = std::pair(how, count);
        }
      }
    }
  }
  return best;
}

}  // namespace

TableSpelling TableSpelling::of_inputs(const Table& table) {
  return likeliest_spelling(table, [](const TableCase& test) {
    return Written{test.input, test.input_text};
  });
}

TableSpelling TableSpelling::of_answers(const Table& table) {
  return likeliest_spelling(table, [](const TableCase& test) {
    return Written{{test.output}, test.output_text};
  });
}

std::string TableSpelling::write(const std::vector<Value>& values) const {
  Words fields;
  for (const Value& value : values) fields.push_back(spelled(*this, value, false));
  return join(fields, between_fields);
}

std::vector<Value> values_like_those_of(const Table& table, std::string_view text) {
  const std::size_t count = table.cases[0].input.size();
  if (text.ends_with('\n')) text.remove_suffix(1);
  const auto texts_of = [](const std::vector<std::string_view>& parts) {
    return Value::of(Words(parts.begin(), parts.end()));
  };
  for (const Value& parts : {texts_of({text}), texts_of(split_lines(text)),
                             read_literal("[" + std::string(text) + "]").value_or(Value()),
                             read_literal(text).value_or(Value())}) {
    std::vector<Value> values;
    for (std::size_t field = 0; parts.items.size() == count && field < count; ++field) {
      ValueForms forms;
      for (const TableCase& test : table.cases) forms.add(test.input[field]);
      if (auto readings = forms.readings_of(parts.items[field]); !readings.empty())
        values.push_back(std::move(readings[0]));
    }
    if (values.size() == count) return values;
  }
  throw UserError(quote(text) + " is not an input like those of the tests, such as " +
                  quote(table.cases[0].input_text));
}

}  // namespace golfjudge

#include "judge/audit/audited.hpp"

#include <algorithm>
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {

namespace {

// Printed text is given as a list only if that loses nothing, as it would of a picture in digits.
Value value_to_write(const Answer& answer) {
  Value value = value_of(answer);
  const std::string text(trim_end(answer.text));
  if (answer.value || (read_literal(text) == value && !text.starts_with(' '))) return value;
  const auto rows = std::ranges::count_if(value.items, &Value::is_list);
  const bool is_even = rows == 0 || rows == std::ssize(value.items);
  return is_even && plain_text(value) == text ? value : Value::of(text);
}

}  // namespace

bool has_raw_inputs(const Challenge& challenge, const Input& sample) {
  if (challenge.tests) return challenge.tests->is_raw;
  return challenge.package || sample.fields({}).empty();
}

TableCase as_table_case(const Challenge& challenge, const Input& input, const Answer& answer) {
  TableCase test;
  test.input_text = input.text();
  test.input_text.erase(test.input_text.find_last_not_of('\n') + 1);
  test.output_text = trim_end(answer.text);
  if (has_raw_inputs(challenge, input)) {
    test.input = {Value::of(test.input_text)};
    test.output = Value::of(test.output_text);
    return test;
  }
  // A function may do without the lengths that a spec has to name.
  const Fields all = input.fields({});
  const Fields needed = without_sizes(all);
  const bool drops_sizes = !challenge.tests && challenge.borrowing && !needed.empty() &&
                           challenge.borrowing->parameters.size() == needed.size();
  test.input = values_of(drops_sizes ? needed : all);
  test.output = value_to_write(answer);
  return test;
}

bool lets_something_through(const Audit& found) {
  return !found.gaps.empty() ||
         std::ranges::any_of(found.disagreements,
                             [](const Disagreement& one) { return one.on.oddity.empty(); });
}

}  // namespace golfjudge

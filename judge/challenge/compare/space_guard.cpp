#include "judge/challenge/compare/space_guard.hpp"

#include <algorithm>

#include "judge/challenge/compare/revised_comparator.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

enum class Minded { nothing, spaces, newlines_too };

std::string final_space(std::string_view text, Minded minded) {
  std::string space(text.substr(trim_end(text).size()));
  if (minded == Minded::spaces) std::erase(space, '\n');
  return space;
}

std::string without_space(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

Minded minded_in_field(const Rules& rules, const Cases& cases, std::size_t field) {
  Minded minded = Minded::nothing;
  for (const Case& test : cases) {
    const Value given = test.input->fields({}).at(field).value;
    const Value answer = value_of(rules.solve(*test.input));
    if (!given.is_string() || !answer.is_string() ||
        without_space(given.text) != without_space(answer.text))
      return Minded::nothing;
    const std::string before = final_space(given.text, Minded::newlines_too);
    const std::string after = final_space(answer.text, Minded::newlines_too);
    if (std::ranges::count(before, '\n') != std::ranges::count(after, '\n'))
      minded = Minded::newlines_too;
    if (before != after) minded = std::max(minded, Minded::spaces);
  }
  return minded;
}

Check check_final_space(const Value& expected, std::string_view got, bool is_printed,
                        Minded minded) {
  const std::string wanted = final_space(expected.text, minded);
  const std::string seen = final_space(got, minded);
  if (seen == wanted || (is_printed && seen == wanted + '\n')) return {};
  if (is_printed && got.ends_with('\n')) got.remove_suffix(1);
  const std::string message =
      "expected " + print_literal(expected) + ", got " + print_literal(Value::of(std::string(got)));
  // A picture's lines are often padded only to make a rectangle.
  if (minded == Minded::spaces && trim(expected.text).find('\n') != std::string::npos)
    return {Outcome::undecided, message + "; the white space at the end may be part of the task",
            "form"};
  return {Outcome::wrong, message, "different"};
}

}  // namespace

Comparator minding_final_space(const Rules& rules, const Cases& cases) {
  Minded minded = Minded::nothing;
  const Fields first = cases.at(0).input->fields({});
  const std::string answer = without_space(value_of(rules.solve(*cases[0].input)).text);
  for (std::size_t field = 0; field < first.size(); ++field) {
    if (first[field].value.is_string() && without_space(first[field].value.text) == answer)
      minded = std::max(minded, minded_in_field(rules, cases, field));
  }
  if (minded == Minded::nothing) return rules.comparator;
  return revised(rules.comparator, [minded](const Compared& one) {
    if (one.check.outcome != Outcome::right || !one.given.is_string()) return one.check;
    return check_final_space(value_of(one.answer), one.given.text, one.is_printed, minded);
  });
}

}  // namespace golfjudge

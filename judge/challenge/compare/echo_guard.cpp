#include "judge/challenge/compare/echo_guard.hpp"

#include <map>
#include <set>

#include "judge/challenge/compare/revised_comparator.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/numerals.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

bool has_same_form(const Value& one, const Value& other) {
  if (one.is_number() && other.is_number()) return same_number(one, other);
  return one.kind == other.kind && one.text == other.text &&
         std::ranges::equal(one.items, other.items, has_same_form);
}

}  // namespace

std::optional<std::size_t> field_that_passes(const Rules& rules, const Cases& cases) {
  // The fields that have passed so far, and whether each has differed in form from an answer.
  std::map<std::size_t, bool> differs;
  constexpr std::size_t most_arguments = 64;  // more are the items of a list
  const std::size_t count = std::min(cases.at(0).input->fields({}).size(), most_arguments);
  for (std::size_t field = 0; field < count; ++field) differs[field] = false;
  std::set<std::string> seen;
  for (const Case& test : cases) {
    if (differs.empty()) break;
    if (!seen.insert(test.input->text()).second) continue;
    const Fields fields = test.input->fields({});
    const Value expected = value_of(rules.solve(*test.input));
    std::erase_if(differs, [&](const auto& field) {
      const Value& given = fields.at(field.first).value;
      return rules.checker(*test.input, {})->judge_value(given).outcome != Outcome::right;
    });
    for (auto& [field, has_differed] : differs)
      has_differed |= !has_same_form(expected, fields[field].value);
  }
  for (const auto& [field, has_differed] : differs) {
    if (has_differed) return field;
  }
  return std::nullopt;
}

Comparator refusing_echoes(Comparator comparator, std::size_t field) {
  return revised(std::move(comparator), [field](const Compared& one) {
    const Value expected = value_of(one.answer);
    const Value echo = one.input.fields({}).at(field).value;
    if (has_same_form(expected, echo)) return one.check;
    if (!one.is_printed) {
      if (!has_same_form(one.given, echo)) return one.check;
      return Check{Outcome::wrong, "expected " + print_literal(expected) + ", got its own input",
                   "different"};
    }
    const std::string_view printed = trim_end(one.given.text);
    const bool is_echo =
        printed == trim_end(one.input.text()) || printed == trim_end(plain_text(echo));
    if (one.check.outcome != Outcome::right || !is_echo || printed == trim_end(one.answer.text))
      return one.check;
    return Check{
        Outcome::undecided,
        "it prints its own input, which may or may not be meant as " + print_literal(expected),
        "form"};
  });
}

}  // namespace golfjudge

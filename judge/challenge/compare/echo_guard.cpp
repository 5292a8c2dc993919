#include "judge/challenge/compare/echo_guard.hpp"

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
  for (std::size_t field = 0; field < cases.at(0).input->fields({}).size(); ++field) {
    bool differs = false;
    const auto passes = [&](const Case& test) {
      const Value given = test.input->fields({}).at(field).value;
      differs |= !has_same_form(value_of(rules.solve(*test.input)), given);
      return rules.checker(*test.input, {})->judge_value(given).outcome == Outcome::right;
    };
    if (std::ranges::all_of(cases, passes) && differs) return field;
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

#include "judge/challenge/compare/open_forms.hpp"

#include <algorithm>
#include <set>

#include "judge/calling/shapes.hpp"
#include "judge/challenge/compare/revised_comparator.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

bool says_no_answer(const Value& value) {
  return value.kind == Value::Kind::nothing ||
         (value.is_string() &&
          contains(Words{"none", "null", "nil", "impossible", "error", "invalid", "never"},
                   lowercase(value.text)));
}

bool may_mark_no_answer(const Value& value) {
  if (value.has_items()) return value.items.empty();
  return says_no_answer(value) ||
         contains(Words{"", "false", "0", "-1"}, lowercase(trim(plain_text(value))));
}

bool negates(const std::string& no, const std::string& yes) {
  return std::ranges::any_of(Words{"not ", "not a ", "non", "non-", "un", "in", "im"},
                             [&](const std::string& prefix) { return no == prefix + yes; });
}

class OtherForms {
 public:
  explicit OtherForms(const Tests& tests) : takes_digits_(tests.freedoms.digits) {
    for (const TableCase& test : tests.cases) {
      answers_.insert(lowercase(trim(plain_text(test.output))));
      has_values_ |= test.output.is_number() || test.output.is_list();
      has_no_answer_ |= says_no_answer(test.output);
      has_fractions_ |= test.output.is_string() && rational(test.output.text);
    }
  }

  bool are_possible() const {
    const bool has_opposites =
        answers_.size() == 2 && (negates(*answers_.begin(), *answers_.rbegin()) ||
                                 negates(*answers_.rbegin(), *answers_.begin()));
    return takes_digits_ || has_fractions_ || has_opposites || (has_values_ && has_no_answer_);
  }

  bool relate(const Value& expected, const Value& given) const {
    const std::string word = lowercase(expected.text);
    if (expected.is_string() && answers_.size() == 2) {
      const std::string& other = word == *answers_.begin() ? *answers_.rbegin() : *answers_.begin();
      if (negates(word, other) || negates(other, word))
        return truth_of_answer(given) == negates(other, word);
    }
    if (const auto number = expected.is_string() ? rational(expected.text) : std::nullopt) {
      return (given.is_number() && same_value(*number, given, {true, noise_of_doubles})) ||
             given.text == "(" + expected.text + ")";
    }
    if (has_values_ && says_no_answer(expected))
      return may_mark_no_answer(given) && !answers_.contains(lowercase(trim(plain_text(given))));
    // One fraction makes text of the whole numbers beside it.
    if (has_fractions_ && given.is_number()) return same_value(Value::word(expected.text), given);
    if (has_fractions_ && given.text == "(" + expected.text + "/1)") return true;
    const auto digits = takes_digits_ ? unshaped(given, "digits") : std::nullopt;
    return digits && !expected.has_items() && digits->text == expected.text;
  }

 private:
  std::set<std::string> answers_;
  bool takes_digits_;
  bool has_values_ = false;
  bool has_no_answer_ = false;
  bool has_fractions_ = false;
};

}  // namespace

Comparator doubting_other_forms(const Challenge& challenge, const Rules& rules) {
  const auto forms = std::make_shared<const OtherForms>(*challenge.tests);
  if (!forms->are_possible()) return rules.comparator;
  return revised(rules.comparator, [forms](const Compared& one) {
    if (one.check.outcome != Outcome::wrong) return one.check;
    const Value text = Value::of(std::string(trim(one.given.text)));
    // A crash prints nothing too.
    if (one.is_printed && text.text.empty()) return one.check;
    const Value given = one.is_printed ? read_literal(text.text).value_or(text) : one.given;
    if (!forms->relate(value_of(one.answer), given)) return one.check;
    return Check{
        Outcome::undecided,
        one.check.message +
            ", which the question may allow as another form of it; --compare value does not"};
  });
}

}  // namespace golfjudge

#include "judge/challenge/compare/open_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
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

// A fraction that need not be in its lowest terms.
std::optional<Value> quotient_in(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const auto above = to_integer(text.substr(0, slash));
  const auto below = to_integer(text.substr(slash + 1));
  if (!above || !below || *below < 1) return std::nullopt;
  return Value::number(
      fmt::format("{}", static_cast<double>(*above) / static_cast<double>(*below)));
}

// A fraction or a whole number, as a numerator and a denominator in any terms.
bool is_pair_for(const Value& expected, const Value& given) {
  if (!given.is_list() || given.items.size() != 2) return false;
  const bool is_whole = expected.text.find('/') == std::string::npos;
  const auto wanted = quotient_in(is_whole ? expected.text + "/1" : expected.text);
  const auto got = quotient_in(given.items[0].text + "/" + given.items[1].text);
  return wanted && wanted == got;
}

// `2`, `-3j` or `1.5 + 2i` as its two parts, which is how a function's complex number arrives.
std::optional<Value> complex_parts(const Value& value) {
  if (value.is_number()) return Value::list({value, Value::of(std::int64_t{0})});
  if (value.is_list())
    return value.items.size() == 2 && std::ranges::all_of(value.items, &Value::is_number)
               ? std::optional(value)
               : std::nullopt;
  std::string text = replace_all(value.text, " ", "");
  if (!text.ends_with('i') && !text.ends_with('j')) return std::nullopt;
  text.pop_back();
  if (text.empty() || text.ends_with('+') || text.ends_with('-')) text += '1';
  const std::size_t sign = text.find_last_of("+-");
  const std::size_t cut = sign == std::string::npos ? 0 : sign;
  const auto real = Value::number(cut == 0 ? "0" : text.substr(0, cut));
  const auto imaginary = Value::number(text.substr(cut + (text[cut] == '+' ? 1 : 0)));
  return real && imaginary ? std::optional(Value::list({*real, *imaginary})) : std::nullopt;
}

bool is_same_complex(const Value& expected, const Value& given) {
  const auto wanted = complex_parts(expected);
  const auto got = complex_parts(given);
  if (wanted && got && same_value(*wanted, *got, {.approximate = true, .decimals_of_integers = 6}))
    return true;
  return expected.is_list() && given.is_list() &&
         std::ranges::equal(expected.items, given.items, is_same_complex);
}

// The same number as a fraction, or the same text as code points, at any depth.
bool is_recoded(const Value& expected, const Value& given) {
  if (expected.is_string() && !expected.text.empty())
    return unshaped(given.is_list() ? given : Value::list({given}), "codes") == expected;
  if (expected.is_number() && given.is_string()) {
    const auto number = quotient_in(trim(given.text));
    return number &&
           same_value(expected, *number, {.approximate = true, .decimals_of_integers = 9});
  }
  return expected.is_list() && given.is_list() &&
         std::ranges::equal(expected.items, given.items, [](const Value& one, const Value& other) {
           return same_value(one, other) || is_recoded(one, other);
         });
}

// `cat, dog`, or only `cat`, as a list of words.
bool lists_words(const Value& expected, const Value& given) {
  if (!expected.is_string() || !given.is_list() ||
      !std::ranges::all_of(given.items, &Value::is_string))
    return false;
  const Words words = names_of(given.items, &Value::text);
  return contains(Words{join(words, ", "), join(words, ","), join(words, " ")}, expected.text);
}

// Its runs of letters and of digits, in lower case and without leading zeros.
Words pieces_of(std::string_view text) {
  Words pieces;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool is_negative = text[start] == '-' && (start == 0 || !is_digit(text[start - 1]));
    const std::size_t first = start + (is_negative && start + 1 < text.size() ? 1 : 0);
    const auto is_alike = [is_number = is_digit(text[first])](char c) {
      return is_number ? is_digit(c) : std::isalpha(static_cast<unsigned char>(c)) != 0;
    };
    for (end = first; end < text.size() && is_alike(text[end]);) ++end;
    if (end == first) {
      end = start + 1;
      continue;
    }
    const std::size_t kept = std::min(text.find_first_not_of('0', first), end - 1);
    pieces.push_back((first > start ? "-" : "") + lowercase(text.substr(kept, end - kept)));
  }
  return pieces;
}

class OtherForms {
 public:
  explicit OtherForms(const Tests& tests)
      : takes_digits_(tests.freedoms.digits),
        takes_complex_(tests.freedoms.complex_numbers),
        takes_any_marks_(contains(tests.freedoms.comparisons, "tokens")),
        takes_any_order_(contains(tests.freedoms.comparisons, "any-order")) {
    for (const TableCase& test : tests.cases) {
      answers_.insert(lowercase(trim(plain_text(test.output))));
      has_values_ |= test.output.is_number() || test.output.is_list();
      has_no_answer_ |= says_no_answer(test.output);
      has_fractions_ |= test.output.is_string() && rational(test.output.text);
    }
  }

  bool relate(const Value& expected, const Value& given) const {
    if (is_recoded(expected, given) || have_same_pieces(expected, given) ||
        lists_words(expected, given))
      return true;
    if (takes_complex_ && is_same_complex(expected, given)) return true;
    if (has_fractions_ && is_pair_for(expected, given)) return true;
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
    if (has_fractions_ && given.is_number() && expected.text.ends_with("/1"))
      return same_value(Value::word(expected.text.substr(0, expected.text.size() - 2)), given);
    // One fraction makes text of the whole numbers beside it.
    if (has_fractions_ && given.is_number()) return same_value(Value::word(expected.text), given);
    if (has_fractions_ && given.text == "(" + expected.text + "/1)") return true;
    const auto digits = takes_digits_ ? unshaped(given, "digits") : std::nullopt;
    return digits && !expected.has_items() && digits->text == expected.text;
  }

 private:
  // A time, a date or a fraction, as a list of its parts or with other marks between them.
  bool have_same_pieces(const Value& expected, const Value& given) const {
    if (!expected.is_string() || expected.text.find('\n') != std::string::npos ||
        std::ranges::none_of(expected.text, is_digit))
      return false;
    const bool are_numbers = given.is_list() && std::ranges::all_of(given.items, &Value::is_number);
    const Words wanted = pieces_of(expected.text);
    if (wanted.size() < 2 || !(are_numbers || takes_any_marks_)) return false;
    const Words got = pieces_of(plain_text(given));
    return wanted == got ||
           (takes_any_marks_ && takes_any_order_ && std::ranges::is_permutation(wanted, got));
  }

  std::set<std::string> answers_;
  bool takes_digits_;
  bool takes_complex_;
  bool takes_any_marks_;
  bool takes_any_order_;
  bool has_values_ = false;
  bool has_no_answer_ = false;
  bool has_fractions_ = false;
};

}  // namespace

bool answers_yes_or_no_in_words(const Tests& tests) {
  std::set<std::string> words;
  for (const TableCase& test : tests.cases) words.insert(lowercase(test.output.text));
  return words.size() == 2 &&
         (negates(*words.begin(), *words.rbegin()) || negates(*words.rbegin(), *words.begin()));
}

Comparator allowing_other_forms(const Tests& tests, Comparator comparator) {
  return revised(std::move(comparator), [forms = OtherForms(tests)](const Compared& one) {
    const Value text = Value::of(std::string(trim(one.given.text)));
    // A crash prints nothing too.
    if (one.check.outcome != Outcome::wrong || (one.is_printed && text.text.empty()))
      return one.check;
    const Value expected = value_of(one.answer);
    const bool is_other_form = one.is_printed ? forms.relate(expected, read_loosely(text.text)) ||
                                                    forms.relate(expected, text)
                                              : forms.relate(expected, one.given);
    return is_other_form ? Check() : one.check;
  });
}

}  // namespace golfjudge

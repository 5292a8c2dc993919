#include "reference/core/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/text_checker.hpp"
#include "reference/core/value_checker.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

const std::vector<std::string>& mode_names() {
  static const std::vector<std::string> names{"exact",    "value",   "tokens",     "words",
                                              "float",    "truthy",  "consistent", "any-order",
                                              "any-form", "sequence"};
  return names;
}

Check mistake(std::string message) { return {Outcome::wrong, std::move(message), "different"}; }

std::string as_given(const Value& given, bool is_printed) {
  return is_printed ? std::string(trim_end(given.text)) : print_literal(given);
}

std::unique_ptr<Checker> text_checker_of(const Answer& answer, bool by_tokens) {
  std::vector<std::string> texts{answer.text};
  for (const Value& other : answer.others) texts.push_back(plain_text(other));
  if (texts.size() == 1 && !by_tokens) return make_text_checker(answer.text);
  const auto spaced = [by_tokens](std::string_view text) {
    const auto words = split_words(text);
    return by_tokens ? join({words.begin(), words.end()}, " ") : std::string(text);
  };
  return make_holding_checker(answer.text.size(), [=](const Value& given, bool /*is_printed*/) {
    const Value seen = given.is_string() ? Value::of(spaced(given.text)) : given;
    const auto check = [&](const std::string& text) {
      return make_text_checker(spaced(text))->judge_value(seen);
    };
    const auto passes = [&](const std::string& text) {
      return check(text).outcome == Outcome::right ||
             (by_tokens && spaced(text) == spaced(plain_text(given)));
    };
    if (std::ranges::any_of(texts, passes)) return Check();
    return by_tokens ? mistake(fmt::format("expected the words {}, got {}", quote(spaced(texts[0])),
                                           quote(spaced(plain_text(given)))))
                     : check(texts[0]);
  });
}

// As ICPC's default validator compares, where letter case is free.
std::unique_ptr<Checker> word_checker_of(const Answer& answer) {
  std::vector<std::string> texts{answer.text};
  for (const Value& other : answer.others) texts.push_back(plain_text(other));
  return make_holding_checker(answer.text.size(), [texts](const Value& given, bool /*is_printed*/) {
    const std::string output = plain_text(given);
    const auto got = split_words(output);
    const auto check = [&](const std::string& text) {
      const auto wanted = split_words(text);
      const auto [one, other] = std::ranges::mismatch(wanted, got, {}, lowercase, lowercase);
      if (one == wanted.end() && other == got.end()) return Check();
      return mistake(fmt::format("word {}: expected {}, got {}", one - wanted.begin() + 1,
                                 one == wanted.end() ? "no more" : quote(*one),
                                 other == got.end() ? "no more" : quote(*other)));
    };
    const auto passes = [&](const std::string& text) {
      return check(text).outcome == Outcome::right;
    };
    return std::any_of(texts.begin() + 1, texts.end(), passes) ? Check() : check(texts[0]);
  });
}

std::unique_ptr<Checker> truth_checker_of(const Answer& answer, const CheckOptions& options,
                                          bool is_consistent, std::optional<bool> fixed_side) {
  const auto truth = truth_of_answer(value_of(answer));
  if (!truth) {
    throw UserError("this comparison needs answers that are true or false, and " +
                    quote(trim_end(answer.text)) + " is neither");
  }
  return make_holding_checker(0, [=, truth = *truth](const Value& given, bool is_printed) {
    const std::string got = as_given(given, is_printed);
    if (!is_consistent) {
      if (is_truthy(given, is_printed, options.falsy) == truth) return Check();
      return mistake(fmt::format("expected a {} value, got {}", truth ? "truthy" : "falsy",
                                 got.empty() ? "no output" : quote(got)));
    }
    if (fixed_side) {
      const std::string fixed = options.styles.value(*fixed_side ? "true" : "false").value_or("");
      if ((got == fixed || (got == "null" && fixed.empty())) == (truth == fixed_side))
        return Check();
      return mistake(fmt::format("expected {}its value for {}, {}, got {}",
                                 truth == fixed_side ? "" : "anything but ", *fixed_side,
                                 quote(fixed), quote(got)));
    }
    const auto own = options.styles.value(truth ? "true" : "false");
    const auto other = options.styles.value(truth ? "false" : "true");
    if (!own || !other) return mistake("its values for true and false are not known");
    if (own == other) return mistake("it gives " + quote(*own) + " for true and for false");
    if (got == own || (got == "null" && own->empty())) return Check();
    return mistake(
        fmt::format("expected its value for {}, {}, got {}", truth, quote(*own), quote(got)));
  });
}

}  // namespace

Comparison Comparison::named(std::string_view name) {
  if (name.starts_with("float:")) {
    const auto number = Value::number(name.substr(name.find(':') + 1));
    const double tolerance = number ? std::strtod(number->text.c_str(), nullptr) : -1;
    // It is relative too, so from 1 up it would let 0 pass for any number.
    if (tolerance < 0 || tolerance >= 1)
      throw UserError("float:EPS takes a tolerance from 0 to below 1, as in float:1e-6, not " +
                      quote(name));
    return {Mode::approximate, tolerance};
  }
  if (name == "consistent:true" || name == "consistent:false")
    return {.mode = Mode::consistent, .fixed_side = name.ends_with("true")};
  const auto found = std::ranges::find(mode_names(), name);
  if (found == mode_names().end())
    throw UserError("unknown comparison " + quote(name) + "; choose " + join(mode_names(), ", ") +
                    ", consistent:true, consistent:false or float:EPS");
  return {static_cast<Mode>(found - mode_names().begin())};
}

std::string Comparison::name() const {
  if (fixed_side) return fmt::format("consistent:{}", *fixed_side);
  return mode_names()[static_cast<int>(mode)] + (tolerance ? fmt::format(":{}", *tolerance) : "");
}

Comparator comparator_of(const Comparison& comparison) {
  return [comparison](const Input& input, const Oracle& oracle, const CheckOptions& options) {
    using enum Comparison::Mode;
    const Comparison::Mode mode = comparison.mode;
    Answer answer = oracle(input, options.effort);
    if (mode == words) return word_checker_of(answer);
    if (mode == exact || mode == tokens) return text_checker_of(answer, mode == tokens);
    if (mode == truthy || mode == consistent)
      return truth_checker_of(answer, options, mode == consistent, comparison.fixed_side);
    answer.others.insert(answer.others.begin(),
                         answer.value ? std::move(*answer.value) : value_of(answer));
    return make_value_checker(std::move(answer.others),
                              {.approximate = mode == approximate || comparison.has_rounded_items,
                               .tolerance = comparison.tolerance,
                               .decimals_of_integers = comparison.decimals_of_integers,
                               .any_order = mode == any_order,
                               .unrounded_decimals = comparison.unrounded_decimals,
                               .texts_are_lines = comparison.texts_are_lines},
                              std::move(answer.text));
  };
}

bool is_truthy(const Value& given, bool is_printed, const std::vector<Value>& falsy) {
  if (is_printed) {
    const Value shown = read_literal(given.text).value_or(Value::of(std::string(trim(given.text))));
    return truth_of_answer(shown).value_or(shown.is_number() || !shown.items.empty() ||
                                           (shown.is_string() && !shown.text.empty()));
  }
  if (given.kind == Value::Kind::boolean || given.kind == Value::Kind::nothing)
    return given.is_true();
  return std::ranges::none_of(falsy, [&](const Value& one) {
    if (one.is_number()) return given.is_number() && same_value(one, given);
    return one == given;
  });
}

std::optional<bool> truth_of_answer(const Value& expected) {
  if (expected.has_items()) return std::nullopt;
  const std::string word = lowercase(plain_text(expected));
  for (const char* yes : {"true", "1", "truthy", "yes"}) {
    if (word == yes) return true;
  }
  for (const char* no : {"false", "0", "falsy", "falsey", "no"}) {
    if (word == no) return false;
  }
  return std::nullopt;
}

Value value_of(const Answer& answer) {
  if (answer.value) return *answer.value;
  const Value read = read_loosely(trim_end(answer.text));
  // Lines of words are one text.
  const bool is_text = read.is_list() && !read_literal(answer.text) &&
                       std::ranges::all_of(read.items, &Value::is_string);
  return is_text ? Value::of(std::string(trim_end(answer.text))) : read;
}

}  // namespace golfjudge

#include "judge/challenge/compare/comparing.hpp"

#include <cmath>
#include <set>

#include "judge/challenge/compare/echo_guard.hpp"
#include "judge/challenge/compare/open_forms.hpp"
#include "judge/challenge/compare/own_labels.hpp"
#include "judge/challenge/compare/revised_comparator.hpp"
#include "judge/challenge/compare/sequence.hpp"
#include "judge/challenge/compare/space_guard.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/numerals.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// What the expected answers have in common.
struct Survey {
  Survey(const Challenge& challenge, const Cases& cases) {
    std::set<std::string> seen;
    for (const Case& test : cases) {
      if (!seen.insert(test.input->text()).second) continue;
      const Answer answer = challenge.rules->solve(*test.input);
      const Value value = value_of(answer);
      const auto truth = truth_of_answer(value);
      if (truth) shows_truth.try_emplace(*truth, test.input);
      are_truths &= truth.has_value();
      are_booleans &= value.kind == Value::Kind::boolean;
      has_lists |= value.is_list();
      has_lines |= value.is_string() && split_lines(value.text).size() > 1;
      const Fields fields = test.input->fields({});
      repeat_the_input &= fields.size() == 1 && same_value(value, fields[0].value);
      add_numbers(value);
    }
  }

  void add_numbers(const Value& value) {
    if (value.kind == Value::Kind::real) {
      most_decimals = std::max(most_decimals, decimals_shown(value));
      has_fractions |=
          value.text.find_first_not_of(".0", value.text.find_first_of(".eE")) != std::string::npos;
      are_quarters &= std::fmod(std::strtod(value.text.c_str(), nullptr), 0.25) == 0;
    }
    for (const Value& item : value.items) add_numbers(item);
  }

  bool are_booleans = true;
  bool are_truths = true;
  bool has_lists = false;
  bool has_lines = false;
  bool has_fractions = false;
  bool are_quarters = true;      // so they were not rounded
  bool repeat_the_input = true;  // so the task is all in the spelling
  std::int64_t most_decimals = 0;
  std::map<bool, InputPtr> shows_truth;
};

// Then the digits are the task, and none of them is free.
bool are_inputs_rounded(const Challenge& challenge) {
  Rules rules = *challenge.rules;
  rules.comparator =
      comparator_of({.mode = Comparison::Mode::approximate, .decimals_of_integers = 0});
  return field_that_passes(rules, challenge.cases).has_value();
}

// As in "the first n digits of e", where one too many is wrong.
bool does_an_input_count_digits(const Tests& tests) {
  const Value& closest = std::ranges::max_element(tests.cases, {}, [](const TableCase& test) {
                           return test.output.text.size();
                         })->output;
  for (std::size_t at = 0; at < tests.cases[0].input.size(); ++at) {
    std::set<std::int64_t> counts;
    std::set<std::int64_t> shortfalls;
    for (const TableCase& test : tests.cases) {
      const auto count = to_integer(test.input[at].text);
      if (!test.output.is_real() || count < 0) continue;
      if (!same_value(test.output, closest, {.approximate = true})) return false;
      counts.insert(*count);
      shortfalls.insert(*count - decimals_shown(test.output));
    }
    if (counts.size() > 2 && shortfalls.size() == 1) return true;
  }
  return false;
}

std::string suggested_by(const Challenge& challenge, const Survey& answers) {
  const Tests* tests = challenge.tests.get();
  if (tests != nullptr && tests->is_sequence) return "sequence";
  if (answers.repeat_the_input) return "exact";
  if (challenge.has_no_input() && tests->cases[0].output.is_string()) return "exact";
  if (answers.has_fractions) {
    const bool are_digits_the_task =
        are_inputs_rounded(challenge) || (tests != nullptr && does_an_input_count_digits(*tests));
    return are_digits_the_task ? "value" : "float";
  }
  if (tests != nullptr && tests->is_raw) return "exact";
  if (tests != nullptr && contains(tests->freedoms.comparisons, "truthy") &&
      answers_yes_or_no_in_words(*tests))
    return "any-form";
  return answers.are_booleans ? "truthy" : "value";
}

std::shared_ptr<Rules> rules_with(const Challenge& challenge, const Survey& answers,
                                  const std::string& name) {
  using enum Comparison::Mode;
  constexpr std::int64_t closest = 9;
  Comparison comparison = Comparison::named(name);
  comparison.texts_are_lines = answers.has_lines;
  if (answers.has_fractions) {
    comparison.decimals_of_integers =
        static_cast<int>(std::clamp<std::int64_t>(answers.most_decimals, 2, closest));
    comparison.unrounded_decimals = answers.are_quarters ? 2 : answers.most_decimals > 2 ? 1 : 0;
  }
  Rules rules = *challenge.rules;
  rules.info.comparison = comparison.name();
  const bool takes_any_form = comparison.mode == any_form;
  if (takes_any_form && !challenge.tests)
    throw UserError("--compare any-form needs a table of tests");
  const bool are_rounded = answers.has_fractions && suggested_by(challenge, answers) == "float";
  if (takes_any_form && are_rounded) comparison.mode = approximate;
  comparison.has_rounded_items = comparison.mode == any_order && are_rounded;
  rules.comparator = comparator_of(comparison);
  if (takes_any_form) rules.comparator = allowing_other_forms(*challenge.tests, rules.comparator);
  if (comparison.mode == sequence || (takes_any_form && challenge.tests->is_sequence))
    allow_sequence_styles(challenge, rules);
  if (comparison.mode == consistent && !comparison.fixed_side && !answers.are_truths) {
    allow_own_labels(challenge, rules);
    return std::make_shared<Rules>(std::move(rules));
  }
  if ((comparison.mode == truthy || comparison.mode == consistent) && !answers.are_truths)
    throw UserError("--compare " + name + " needs answers that are all true or false");
  if (comparison.mode == consistent) {
    if (answers.shows_truth.size() < 2)
      throw UserError("--compare consistent needs a true case and a false one");
    rules.info.styles = {{"true=VALUE", "what it gives for true"},
                         {"false=VALUE", "what it gives for false"}};
    rules.styles_to_learn = {{"true", answers.shows_truth.at(true)},
                             {"false", answers.shows_truth.at(false)}};
    if (comparison.fixed_side)
      rules.styles_to_learn.erase(rules.styles_to_learn.begin() + (*comparison.fixed_side ? 1 : 0));
  }
  if (challenge.tests && comparison.mode != truthy && comparison.mode != consistent &&
      comparison.mode != sequence) {
    if (comparison.mode != tokens && comparison.mode != words)
      rules.comparator = minding_final_space(rules, challenge.cases);
    if (const auto field = field_that_passes(rules, challenge.cases))
      rules.comparator = refusing_echoes(rules.comparator, *field);
  }
  return std::make_shared<Rules>(std::move(rules));
}

bool is_grid_of_numbers(const Value& grid) {
  const auto is_cell = [](const Value& cell) {
    return cell.is_number() || cell.kind == Value::Kind::boolean;
  };
  return grid.is_list() && std::ranges::all_of(grid.items, [&](const Value& row) {
           return row.is_list() && std::ranges::all_of(row.items, is_cell);
         });
}

// An ARC task leaves no form open, so no other comparison is tried.
Challenge wanting_grids(Challenge challenge, Rules rules) {
  rules.comparator = revised(rules.comparator, [](const Compared& one) {
    if (one.is_printed || one.check.outcome == Outcome::wrong || is_grid_of_numbers(one.given))
      return one.check;
    return Check{Outcome::wrong,
                 "expected a list of rows of numbers, got " + quote(print_literal(one.given)),
                 "malformed"};
  });
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  return challenge;
}

}  // namespace

bool has_rounded_input(const TableCase& test) {
  return test.output.is_number() && !test.output.is_real() &&
         std::ranges::any_of(test.input, [](const Value& input) {
           return input.is_real() && decimals_shown(input) > 2;
         });
}

Challenge compared_by(Challenge challenge, const std::optional<std::string>& name,
                      bool follows_answers) {
  if (!challenge.tests && !name && !follows_answers) return challenge;
  if (!challenge.rules->info.one_right_answer)
    throw UserError(
        challenge.id() +
        " has many right answers and a checker for them, so no comparison can be chosen");
  const Survey answers(challenge, challenge.tests ? challenge.cases : read_examples(challenge));
  const auto rules =
      rules_with(challenge, answers, name ? *name : suggested_by(challenge, answers));
  if (!name && challenge.tests && challenge.tests->has_fixed_shapes)
    return wanting_grids(std::move(challenge), *rules);

  Words others{"value", "tokens"};
  if (!name && contains(Words{"value", "float", "sequence"}, rules->info.comparison))
    others.insert(others.begin(), "any-form");
  if (challenge.has_no_input()) others.emplace_back("words");
  if (answers.are_truths) others.emplace_back("truthy");
  if (answers.are_truths && answers.shows_truth.size() == 2)
    append(others, {"consistent", "consistent:true", "consistent:false"});
  if (!answers.are_truths && challenge.tests &&
      contains(challenge.tests->freedoms.comparisons, "consistent") &&
      sorts_into_classes(challenge))
    others.emplace_back("consistent");
  if (answers.has_lists || (answers.has_lines && challenge.tests &&
                            contains(challenge.tests->freedoms.comparisons, "any-order")))
    others.emplace_back("any-order");
  append(others, {"float:1e-06"});
  if (answers.has_fractions) append(others, {"float", "float:0.001", "float:0.01"});
  if (!answers.has_fractions && challenge.tests &&
      std::ranges::any_of(challenge.tests->cases, has_rounded_input))
    others.emplace_back("float:0.001");
  if (challenge.tests && is_numbered(challenge)) others.emplace_back("sequence");
  challenge.alternatives.clear();
  for (const std::string& other : others) {
    if (challenge.tests && other != rules->info.comparison)
      challenge.alternatives.push_back(rules_with(challenge, answers, other));
  }
  challenge.rules = rules;
  challenge.is_comparison_named = name.has_value();
  return challenge;
}

}  // namespace golfjudge

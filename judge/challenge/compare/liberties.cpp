#include "judge/challenge/compare/liberties.hpp"

#include <algorithm>
#include <map>

#include "judge/challenge/compare/revised_comparator.hpp"
#include "judge/challenge/tests/table_challenge.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

using Edit = std::function<void(Value&)>;
using Challenges = std::vector<Challenge>;

Edit adding(std::int64_t step) {
  return [step](Value& value) {
    const auto number = value.is_number() ? to_integer(value.text) : std::nullopt;
    if (number && *number != INT64_MIN && *number != INT64_MAX) value = Value::of(*number + step);
  };
}

void lower_text(Value& value) {
  if (value.is_string()) value.text = lowercase(value.text);
}

void raise_text(Value& value) {
  if (value.is_string()) std::ranges::transform(value.text, value.text.begin(), to_upper);
}

// Says whether anything changed.
bool edit_leaves(Value& value, const Edit& edit) {
  bool has_changed = false;
  for (Value& item : value.items) has_changed |= edit_leaves(item, edit);
  if (value.has_items()) return has_changed;
  const Value old = value;
  edit(value);
  return value != old;
}

// Edits the inputs from `first` up to `last`. Absent if a side that is to change does not.
std::optional<Tests> edited_tests(Tests tests, const Edit& edit, std::size_t first,
                                  std::size_t last, bool edits_answers) {
  bool have_inputs_changed = false;
  bool have_answers_changed = false;
  for (TableCase& test : tests.cases) {
    for (std::size_t at = first; at < last; ++at) {
      if (!edit_leaves(test.input[at], edit)) continue;
      have_inputs_changed = true;
      test.input_text = trim_end(plain_text(Value::list(test.input)));
    }
    if (!edits_answers || !edit_leaves(test.output, edit)) continue;
    have_answers_changed = true;
    test.output_text = trim_end(plain_text(test.output));
    for (Value& other : test.other_outputs) edit_leaves(other, edit);
  }
  if (have_inputs_changed != (first < last) || have_answers_changed != edits_answers ||
      !(have_inputs_changed || have_answers_changed))
    return std::nullopt;
  return tests;
}

// The edit may apply to no input, to any one or to all, and to the answers or not.
Challenges edited_challenges(const Challenge& challenge, const std::vector<Edit>& edits) {
  constexpr std::size_t most_edited_alone = 4;
  const std::size_t inputs = challenge.tests->cases[0].input.size();
  std::vector<std::pair<std::size_t, std::size_t>> ranges{{0, 0}};
  if (inputs > 0) ranges.emplace_back(0, inputs);
  for (std::size_t at = 0; inputs > 1 && at < std::min(inputs, most_edited_alone); ++at)
    ranges.emplace_back(at, at + 1);
  const Tests& read = *challenge.tests;
  const bool takes_any_order =
      contains(read.freedoms.comparisons, "any-order") && read.cases[0].output.is_list();
  const auto compare = takes_any_order ? std::optional<std::string>("any-order") : std::nullopt;
  Challenges all;
  for (const Edit& edit : edits) {
    for (const auto& [first, last] : ranges) {
      for (const bool edits_answers : {true, false}) {
        auto tests = edited_tests(*challenge.tests, edit, first, last, edits_answers);
        if (!tests) continue;
        const Challenge made = table_challenge(std::move(*tests), challenge.rules->info, compare);
        Challenge& restated = all.emplace_back(challenge);
        std::tie(restated.rules, restated.cases, restated.tests) =
            std::tie(made.rules, made.cases, made.tests);
      }
    }
  }
  return all;
}

// Each character of one stands for its own of the other.
bool have_same_pattern(const std::string& one, const std::string& other) {
  const auto pattern_of = [](const std::string& text) {
    std::map<std::string, std::size_t> numbers{{"\n", 0}};
    std::vector<std::size_t> pattern;
    for (const Value& character : characters_of(text).items)
      pattern.push_back(numbers.emplace(character.text, numbers.size()).first->second);
    // With few repeats, most texts of a length are alike.
    return numbers.size() * 2 <= pattern.size() + 2 ? std::optional(pattern) : std::nullopt;
  };
  const auto pattern = pattern_of(one);
  return (pattern && pattern == pattern_of(other)) ||
         (one.size() <= 4 && one.size() == other.size());
}

std::string without_margins(const std::string& text) {
  auto lines = split_lines(text);
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, &std::string_view::empty));
  std::size_t indent = std::string::npos;
  for (const std::string_view line : lines) indent = std::min(indent, line.find_first_not_of(' '));
  std::string flush;
  for (const std::string_view line : lines)
    flush.append(line.substr(std::min(indent, line.size()))) += '\n';
  return flush;
}

bool differ_in_margins(const std::string& one, const std::string& other) {
  return without_margins(one) == without_margins(other);
}

Challenge allowing_texts(Challenge challenge,
                         bool (*are_alike)(const std::string&, const std::string&)) {
  Rules rules = *challenge.rules;
  rules.comparator = revised(rules.comparator, [are_alike](const Compared& one) {
    const bool is_alike = are_alike(tidy_lines(one.answer.text), tidy_lines(plain_text(one.given)));
    return is_alike ? Check() : one.check;
  });
  challenge.rules = std::make_shared<Rules>(std::move(rules));
  return challenge;
}

}  // namespace

Challenges restated_by(Liberty::Kind liberty, const Challenge& challenge) {
  const auto has_picture = [](const TableCase& test) {
    return test.output_text.find('\n') != std::string::npos ||
           (test.output.is_string() && test.output.text.size() > 4);
  };
  switch (liberty) {
    case Liberty::Kind::indexing:
      return edited_challenges(challenge, {adding(1), adding(-1)});
    case Liberty::Kind::letter_case:
      return edited_challenges(challenge, {lower_text, raise_text});
    case Liberty::Kind::symbols:
      if (std::ranges::none_of(challenge.tests->cases, has_picture)) return {};
      return {allowing_texts(challenge, have_same_pattern)};
    case Liberty::Kind::margins:
      return {allowing_texts(challenge, differ_in_margins)};
  }
  return {};
}

}  // namespace golfjudge

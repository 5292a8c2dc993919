#include "judge/challenge/borrowed/value_forms.hpp"

#include <algorithm>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

Value::Kind form_of(const Value& value) {
  return value.is_number() || value.kind == Value::Kind::boolean ? Value::Kind::integer
                                                                 : value.kind;
}

}  // namespace

void ValueForms::add(const Value& example) {
  add_at(example, 0);
  if (example.is_list() && example.items.size() >= longest_list_.items.size())
    longest_list_ = example;
}

void ValueForms::add_at(const Value& example, int depth) {
  forms_.emplace(depth, form_of(example));
  if (example.kind == Value::Kind::boolean) depths_of_booleans_.insert(depth);
  if (example.is_number()) depths_of_numbers_.insert(depth);
  if (!example.is_list()) return;
  for (const Value& item : example.items) add_at(item, depth + 1);
}

// True where the tests have 1, or the reverse.
Value ValueForms::with_truth_as_usual(const Value& value, int depth) const {
  if (value.kind == Value::Kind::boolean && !depths_of_booleans_.contains(depth))
    return Value::of(value.is_true() ? 1 : 0);
  const bool is_a_bit = value == Value::of(0) || value == Value::of(1);
  return is_a_bit && !depths_of_numbers_.contains(depth) ? Value::boolean(value.text == "1")
                                                         : value;
}

std::optional<Value> ValueForms::conformed(const Value& value, int depth) const {
  using enum Value::Kind;
  if (value.is_list()) {
    // A ragged list may go deeper than any that was seen.
    const int inner = has(depth, integer) && depth > 0 && !has(depth + 1, list) ? depth : depth + 1;
    Value made = Value::list({});
    for (const Value& item : value.items) {
      if (auto one = conformed(item, inner)) made.items.push_back(std::move(*one));
    }
    if (has(depth, list) && made.items.size() == value.items.size()) return made;
    const bool are_characters = std::ranges::all_of(value.items, &Value::is_character);
    if (!has(depth, string) || !std::ranges::all_of(value.items, &Value::is_string))
      return std::nullopt;
    return Value::of(join(names_of(value.items, &Value::text), are_characters ? "" : "\n"));
  }
  if (has(depth, form_of(value))) return with_truth_as_usual(value, depth);
  if (value.is_number() && has(depth, string)) return Value::of(plain_text(value));
  if (!value.is_string()) return std::nullopt;
  if (Value word = Value::word(trim(value.text)); has(depth, form_of(word)))
    return with_truth_as_usual(word, depth);
  return has(depth + 1, string) && !has(depth + 1, integer)
             ? std::optional(characters_of(value.text))
             : std::nullopt;
}

std::vector<Value> ValueForms::readings_of(const Value& given) const {
  std::vector<Value> candidates;
  if (given.is_string()) {
    const Value word = Value::word(trim(given.text));
    if (!word.is_string() && has(0, form_of(word))) candidates.push_back(word);
    if (has(0, Value::Kind::string)) candidates.push_back(given);
    std::ranges::copy(readings_like(longest_list_, trim_end(given.text), Spacing::any),
                      std::back_inserter(candidates));
    const auto lines = split_lines(given.text);
    candidates.push_back(Value::of(std::vector<std::string>(lines.begin(), lines.end())));
  }
  candidates.push_back(given);
  std::vector<Value> readings;
  for (const Value& candidate : candidates) {
    auto reading = conformed(candidate, 0);
    if (reading && !contains(readings, *reading)) readings.push_back(std::move(*reading));
  }
  return readings;
}

}  // namespace golfjudge

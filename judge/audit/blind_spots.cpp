#include "judge/audit/blind_spots.hpp"

#include <algorithm>
#include <set>

#include "generators/guided/precedent.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using Change = std::function<void(Value&)>;
using Items = std::vector<Value>;

Change on_strings(const std::function<std::string(const std::string&)>& change) {
  return [change](Value& value) {
    if (value.is_string()) value.text = change(value.text);
  };
}

// Of a list, or a string's characters.
Change on_items(const std::function<void(Items&)>& change) {
  return [change](Value& value) {
    if (value.is_list()) change(value.items);
    if (!value.is_string()) return;
    Items characters = characters_of(value.text).items;
    change(characters);
    value.text = join(names_of(characters, &Value::text), "");
  };
}

void drop_repeats(Items& items) {
  std::set<std::string> seen;
  std::erase_if(items, [&](const Value& item) { return !seen.insert(print_literal(item)).second; });
}

std::string with_single_spaces(std::string text) {
  const auto are_spaces = [](char one, char next) { return one == ' ' && next == ' '; };
  text.erase(std::unique(text.begin(), text.end(), are_spaces), text.end());
  return text;
}

std::string letters_and_digits_of(std::string text) {
  std::erase_if(text,
                [](char c) { return to_lower(c) == to_upper(c) && !is_digit(c) && c != ' '; });
  return text;
}

void drop_sign(Value& value) {
  if (value.is_number() && value.text.starts_with('-')) value.text.erase(0, 1);
}

void drop_fraction(Value& value) {
  if (value.is_real() && value.text.find_first_of("eE") == std::string::npos)
    value.text = value.text.substr(0, value.text.find('.')) + ".0";
}

}  // namespace

Value BlindSpot::applied_to(Value value) const {
  for (Value& item : value.items) {
    Value& part = value.is_list() ? item : item.items.at(1);  // a map's keys stay as they are
    part = applied_to(std::move(part));
  }
  change(value);
  return value;
}

const std::vector<BlindSpot>& blind_spots() {
  static const std::vector<BlindSpot> all{
      {"ignores the case of letters", "answers in small letters",
       on_strings([](const std::string& text) { return lowercase(text); })},
      {"trims its input", "trims its answer",
       on_strings([](const std::string& text) { return std::string(trim(text)); })},
      {"takes several spaces as one", "", on_strings(with_single_spaces)},
      {"ignores spaces", "",
       on_strings([](const std::string& text) { return replace_all(text, " ", ""); })},
      {"ignores punctuation", "", on_strings(letters_and_digits_of)},
      {"ignores signs", "drops its answer's sign", drop_sign},
      {"ignores fractions", "drops its answer's fraction", drop_fraction},
      {"ignores repeats", "drops repeats from its answer", on_items(drop_repeats)},
      {"ignores zeros", "", on_items([](Items& items) { std::erase(items, Value::of(0)); })},
      {"ignores the order of items", "sorts its answer",
       on_items([](Items& items) { std::ranges::stable_sort(items, guided::comes_before); })},
      {"reads its input backwards", "",
       on_items([](Items& items) { std::ranges::reverse(items); })},
      {"skips the first item", "", on_items([](Items& items) {
         if (items.size() > 1) items.erase(items.begin());
       })},
      {"skips the last item", "", on_items([](Items& items) {
         if (items.size() > 1) items.pop_back();
       })}};
  return all;
}

}  // namespace golfjudge

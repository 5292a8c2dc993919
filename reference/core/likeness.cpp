#include "reference/core/likeness.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "reference/core/literal.hpp"
#include "reference/core/numerals.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// White space at line ends is free, unless it is all that one expected line has there.
bool same_string(std::string_view expected, std::string_view given) {
  if (expected == given) return true;
  const bool ends_in_space = expected.ends_with(' ') && expected.find('\n') == std::string::npos;
  if (ends_in_space) return expected == given.substr(0, given.find_last_not_of('\n') + 1);
  return tidy_lines(expected) == tidy_lines(given);
}

std::optional<std::string> joined_strings(const Value& list) {
  if (!std::ranges::all_of(list.items, &Value::is_string)) return std::nullopt;
  const bool is_one_line = std::ranges::all_of(list.items, &Value::is_character);
  if (!is_one_line && list.items.size() == 1) return std::nullopt;
  std::string text;
  for (const Value& item : list.items) text += is_one_line ? item.text : item.text + '\n';
  return text;
}

// Each row is a string or a list of characters.
bool are_lines_of(const std::string& text, const Value& rows, const Leniency& leniency) {
  if (!leniency.texts_are_lines && trim_end(text).find('\n') == std::string::npos) return false;
  std::string lines;
  for (const Value& row : rows.items) {
    const bool is_spelt_out = row.is_list() && std::ranges::all_of(row.items, &Value::is_character);
    if (!row.is_string() && !is_spelt_out) return false;
    lines += (is_spelt_out ? joined_strings(row).value_or("") : row.text) + '\n';
  }
  return same_string(text, lines);
}

// JSON has only strings for keys.
bool same_map(const Value& expected, const Value& given, const Leniency& leniency) {
  std::map<std::string, const Value*> by_key;
  const auto key_of = [](const Value& pair) { return plain_text(pair.items[0]); };
  for (const Value& pair : given.items) by_key[key_of(pair)] = &pair.items[1];
  return std::ranges::all_of(expected.items,
                             [&](const Value& pair) {
                               const auto found = by_key.extract(key_of(pair));
                               return found && same_value(pair.items[1], *found.mapped(), leniency);
                             }) &&
         expected.items.size() == given.items.size();
}

bool same_scalar(const Value& expected, const Value& given, const Leniency& leniency) {
  if (expected.kind == Value::Kind::integer && given.kind == expected.kind &&
      given.text == expected.text)
    return true;
  if (given.is_string()) {
    const auto fraction =
        expected.kind == Value::Kind::real ? rational(trim(given.text)) : std::nullopt;
    const Value word = fraction.value_or(Value::word(trim(given.text)));
    return !word.is_string() && same_scalar(expected, word, leniency);
  }
  if (expected.kind == Value::Kind::nothing || given.kind == Value::Kind::nothing)
    return expected.kind == given.kind;
  const auto as_number = [](const Value& value) {
    return value.is_number() ? value : Value::of(value.is_true() ? 1 : 0);
  };
  if (given.has_items()) return false;
  if (same_number(as_number(expected), as_number(given))) return true;
  if (!leniency.approximate || !expected.is_number() || !given.is_number()) return false;
  if (leniency.tolerance)
    return is_within(*leniency.tolerance, leniency.relative_tolerance.value_or(*leniency.tolerance),
                     expected, given);
  const bool is_rounded = expected.kind == Value::Kind::real &&
                          (decimals_shown(expected) > leniency.unrounded_decimals ||
                           expected.text.find_first_of("eE") != std::string::npos);
  return agrees_to(is_rounded ? decimals_shown(expected) : leniency.decimals_of_integers, expected,
                   given);
}

// The items of a text are its lines, or else its words, or else its characters.
std::vector<Value> items_of(const Value& value) {
  if (!value.is_string()) return value.items;
  auto parts = split_lines(value.text);
  if (parts.size() < 2) parts = split_words(value.text);
  if (parts.size() < 2) return characters_of(value.text).items;
  return Value::of(std::vector<std::string>(parts.begin(), parts.end())).items;
}

// Alike for two spellings of one value.
std::string sorting_key(const Value& value) {
  std::string key;
  for (const Value& item : value.items) key += sorting_key(item);
  const Value word = value.is_string() ? Value::word(trim(value.text)) : value;
  if (word.kind == Value::Kind::boolean) return word.is_true() ? "1" : "0";
  return value.has_items() ? key : std::string(trim(plain_text(word)));
}

bool same_items(const Value& expected, const Value& given) {
  std::multimap<std::string, Value> unmatched;
  for (Value& item : items_of(given)) unmatched.emplace(sorting_key(item), std::move(item));
  for (const Value& item : items_of(expected)) {
    const auto [first, last] = unmatched.equal_range(sorting_key(item));
    const auto found = std::find_if(
        first, last, [&](const auto& other) { return same_value(item, other.second); });
    if (found == last) return false;
    unmatched.erase(found);
  }
  return unmatched.empty();
}

// 0.33 may stand for 0.3 as well as for 0.33, so a pairing may have to be undone.
bool same_rounded_items(const Value& expected, const Value& given, Leniency leniency) {
  constexpr std::size_t most_items = 300;
  const std::size_t count = expected.items.size();
  if (!leniency.approximate || count == 0 || count > most_items || given.items.size() != count)
    return false;
  leniency.any_order = false;
  std::vector<std::vector<std::size_t>> fitting(count);
  for (std::size_t pair = 0; pair < count * count; ++pair) {
    if (same_value(expected.items[pair / count], given.items[pair % count], leniency))
      fitting[pair / count].push_back(pair % count);
  }
  std::vector<std::size_t> taken_by(count, count);
  std::vector<bool> is_tried;
  const std::function<bool(std::size_t)> finds_a_pair = [&](std::size_t wanted) {
    for (const std::size_t item : fitting[wanted]) {
      if (is_tried[item]) continue;
      is_tried[item] = true;
      if (taken_by[item] != count && !finds_a_pair(taken_by[item])) continue;
      taken_by[item] = wanted;
      return true;
    }
    return false;
  };
  for (std::size_t wanted = 0; wanted < count; ++wanted) {
    is_tried.assign(count, false);
    if (!finds_a_pair(wanted)) return false;
  }
  return true;
}

}  // namespace

std::optional<Value> rational(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const auto above = to_integer(text.substr(0, slash));
  const auto below = to_integer(text.substr(slash + 1));
  if (!above || above == INT64_MIN || !below || *below < 2 || std::gcd(*above, *below) != 1)
    return std::nullopt;
  return Value::number(
      fmt::format("{}", static_cast<double>(*above) / static_cast<double>(*below)));
}

bool same_value(const Value& expected, const Value& given, const Leniency& leniency) {
  if (leniency.any_order) {
    const bool have_items = (expected.is_list() && given.is_list()) ||
                            (expected.is_string() && (given.is_list() || given.is_string()));
    return same_value(expected, given, {.texts_are_lines = leniency.texts_are_lines}) ||
           (have_items &&
            (same_items(expected, given) || same_rounded_items(expected, given, leniency)));
  }
  if (expected.is_string()) {
    if (!given.is_list())
      return !given.has_items() && same_string(expected.text, plain_text(given));
    const auto text = joined_strings(given);
    return (text && same_string(expected.text, *text)) ||
           are_lines_of(expected.text, given, leniency);
  }
  if (!expected.has_items()) return same_scalar(expected, given, leniency);
  if (expected.is_list() && given.is_string()) {
    const auto text = joined_strings(expected);
    return text && same_string(*text, given.text);
  }
  // {} is written for an empty map and for an empty list.
  if (expected.kind != given.kind)
    return given.has_items() && expected.items.empty() && given.items.empty();
  if (!expected.is_list()) return same_map(expected, given, leniency);
  return std::ranges::equal(expected.items, given.items, [&](const Value& one, const Value& other) {
    return same_value(one, other, leniency);
  });
}

bool spells(std::string_view expected, const Value& given) {
  const std::string tidy = tidy_lines(expected);
  if (tidy == tidy_lines(plain_text(given))) return true;
  if (given.is_string()) return false;
  return std::ranges::any_of(readings_like(given, tidy, Spacing::exact), [&](const Value& reading) {
    return !reading.is_string() && same_value(reading, given);
  });
}

bool shows(const Value& expected, std::string_view given, const Leniency& leniency) {
  const std::string_view whole = given;
  if (given.ends_with('\n')) given.remove_suffix(1);
  if (same_value(expected, Value::of(std::string(given)), leniency)) return true;
  if (expected.is_string() && !leniency.any_order) {
    const auto lines = split_lines(whole);
    const Value each_on_a_line = Value::of(std::vector<std::string>(lines.begin(), lines.end()));
    if (lines.size() > 1 && each_on_a_line == characters_of(expected.text)) return true;
  }
  const auto fits = [&](std::string_view text) {
    return std::ranges::any_of(
        readings_like(expected, text, Spacing::any),
        [&](const Value& reading) { return same_value(expected, reading, leniency); });
  };
  // An empty line at the end may be an empty item, or mean nothing.
  return fits(whole) || fits(trim_end(given));
}

}  // namespace golfjudge

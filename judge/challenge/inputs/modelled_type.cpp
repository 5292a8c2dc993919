// Bounds go a little past what was seen, where bugs that the tests missed lie. A bound or a pattern
// that many values keep to is taken as a rule of the question.

#include "judge/challenge/inputs/modelled_type.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "generators/guided/string_form.hpp"
#include "judge/base/shell_words.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Neighbouring pairs that must keep to an order before it is taken as a rule.
constexpr std::size_t convincing_pairs = 10;
constexpr std::size_t most_choices = 20;

bool all_are(const Column& values, Value::Kind kind) {
  return std::ranges::all_of(values, [&](const Value& value) { return value.kind == kind; });
}

long double size_of(const Value& number) { return std::strtold(number.text.c_str(), nullptr); }

Column items_in(const Column& lists) {
  Column items;
  for (const Value& list : lists)
    std::ranges::copy(list.is_string() ? characters_of(list.text).items : list.items,
                      std::back_inserter(items));
  return items;
}

std::set<std::string> literals_in(const Column& values) {
  std::set<std::string> literals;
  for (const Value& value : values) literals.insert(print_literal(value));
  return literals;
}

std::string choice_among(const Column& values) {
  const auto literals = literals_in(values);
  if (literals.size() > most_choices || std::ranges::any_of(values, [](const Value& value) {
        return value.kind == Value::Kind::map;
      }))
    throw UserError("there is no type for values such as " + quote(*literals.begin()));
  return "choice(" + join({literals.begin(), literals.end()}, ", ") + ")";
}

std::string number_type(const Column& values, Reach reach) {
  const auto [least, greatest] = std::ranges::minmax(values, {}, size_of);
  const long double low = size_of(least);
  const long double high = std::max(size_of(greatest), -low);
  if (!all_are(values, Value::Kind::integer) && reach == Reach::rules)
    return "float(-10^30..10^30)";
  if (!all_are(values, Value::Kind::integer))
    return fmt::format("float({:.0f}..{:.0f})", low < 0 ? -std::ceil(high) : 0, std::ceil(high));
  const bool is_a_rule =
      (high == 1 && values.size() >= 6) || (high >= 8 && high <= 9 && values.size() >= 30);
  if (!is_a_rule && reach == Reach::rules && high < 1e30) return "int(-10^30..10^30)";
  std::string top = plain_numeral(high > size_of(greatest) ? least : greatest);
  if (top.starts_with('-')) top.erase(0, 1);
  if (high <= 50)
    top = fmt::format("{:.0f}", !is_a_rule ? std::max(2 * high, 12.0L) : high > 1 ? 9 : 1);
  const std::string bottom = low < 0 ? "-" + top : low <= 2 ? plain_numeral(least) : "1";
  return fmt::format("int({}..{})", bottom, size_of(greatest) < 0 ? "-1" : top);
}

std::string characters_among(const Column& strings, Reach reach) {
  std::set<std::string> seen;
  for (const Value& one : items_in(strings)) seen.insert(one.text);
  for (char one = ' '; reach == Reach::rules && one <= '~'; ++one) seen.insert({one});
  const auto take_class = [&](char first, char last, std::ptrdiff_t enough) {
    const auto from = seen.lower_bound({first});
    const auto to = seen.upper_bound({last});
    if (std::distance(from, to) < enough) return std::string();
    seen.erase(from, to);
    return std::string{first, '-', last};
  };
  std::string all = take_class('a', 'z', 6);
  all += take_class('A', 'Z', all.empty() ? 6 : 3);
  all += take_class('0', '9', all.empty() ? 6 : 3);
  const bool has_hyphen = seen.erase("-") > 0;
  for (const std::string& one : seen) all += one;
  if (has_hyphen) all += '-';
  return print_literal(Value::of(all.empty() ? "a-z" : all));
}

// That of times or dates, say. The search itself keeps to a form in every stage.
std::optional<std::string> regex_for(const Column& values, Reach reach) {
  if (reach != Reach::tests || !all_are(values, Value::Kind::string)) return std::nullopt;
  return guided::StringForm(names_of(values, &Value::text)).regex();
}

bool are_rectangles(const Column& lists) {
  std::size_t pairs = 0;
  for (const Value& list : lists) {
    for (const Value& row : list.items) {
      if (length_of(row).value_or(0) == 0 || length_of(row) != length_of(list.items[0]))
        return false;
    }
    pairs += list.items.empty() ? 0 : list.items.size() - 1;
  }
  return pairs >= 2;
}

void add_leaves(const Value& value, int depth, Column& leaves, int& deepest) {
  deepest = std::max(deepest, depth);
  if (!value.is_list()) leaves.push_back(value);
  for (const Value& item : value.is_list() ? value.items : Column())
    add_leaves(item, depth + 1, leaves, deepest);
}

std::string ragged_type(const Column& lists, Reach reach) {
  constexpr int deepest_modelled = 6;
  Column leaves;
  int deepest = 1;
  for (const Value& list : lists) add_leaves(list, 0, leaves, deepest);
  return fmt::format("nested({}, {})", modelled_type(leaves, "", reach),
                     std::min(deepest, deepest_modelled));
}

// Short lists of one length, whose places hold different kinds.
std::optional<std::string> tuple_type(const Column& lists, Reach reach) {
  const Column& first = lists[0].items;
  const auto is_like_first = [&](const Value& list) {
    return std::ranges::equal(list.items, first, {}, &Value::kind, &Value::kind);
  };
  if (first.empty() || all_are(first, first[0].kind) || !std::ranges::all_of(lists, is_like_first))
    return std::nullopt;
  Words types;
  for (std::size_t place = 0; place < first.size(); ++place) {
    Column at_place;
    for (const Value& list : lists) at_place.push_back(list.items[place]);
    types.push_back(modelled_type(at_place, "", reach));
  }
  return "tuple(" + join(types, ", ") + ")";
}

std::string list_of_numbers(const Column& lists, const std::string& length, Reach reach) {
  std::size_t pairs = 0;
  bool are_sorted = true;
  bool are_distinct = true;
  bool are_permutations = true;
  for (const Value& list : lists) {
    const std::size_t count = list.items.size();
    pairs += count == 0 ? 0 : count - 1;
    are_sorted &= std::ranges::is_sorted(list.items, {}, size_of);
    are_distinct &= literals_in(list.items).size() == count;
    are_permutations &= std::ranges::all_of(list.items, [&](const Value& item) {
      return item.kind == Value::Kind::integer && size_of(item) >= 1 && size_of(item) <= count;
    });
  }
  if (pairs >= convincing_pairs && are_distinct && are_permutations && !are_sorted)
    return "permutation(" + length + ")";
  std::string type = fmt::format("list({}, {})", number_type(items_in(lists), reach), length);
  // People write 1, 2, 3 out of habit, so these take more to believe.
  if (pairs >= 3 * convincing_pairs && are_distinct) type = "distinct(" + type + ")";
  return pairs >= 2 * convincing_pairs && are_sorted ? "sorted(" + type + ")" : type;
}

std::string list_type(const Column& lists, const std::string& length, Reach reach) {
  if (auto tuple = tuple_type(lists, reach)) return *tuple;
  const Column items = items_in(lists);
  if (items.empty()) return "list(int(0..9), " + length + ")";
  const auto is_plain_number = [](const Value& item) {
    return item.is_number() && !item.is_zero_padded();
  };
  if (std::ranges::all_of(items, is_plain_number)) return list_of_numbers(lists, length, reach);
  const bool are_lists = all_are(items, Value::Kind::list);
  if (!are_lists && std::ranges::any_of(items, &Value::is_list)) return ragged_type(lists, reach);
  if (are_lists && !tuple_type(items, reach) &&
      std::ranges::any_of(items_in(items), &Value::is_list) &&
      !all_are(items_in(items), Value::Kind::list))
    return ragged_type(lists, reach);
  if (!are_rectangles(lists) || std::ranges::all_of(items, &Value::is_character) ||
      (are_lists && tuple_type(items, reach)) || regex_for(items, reach))
    return fmt::format("list({}, {})", modelled_type(items, "", reach), length);
  const bool are_squares = std::ranges::all_of(lists, [](const Value& list) {
    return list.items.empty() || length_of(list.items[0]) == list.items.size();
  });
  const std::string width = are_squares && length.find('.') == std::string::npos
                                ? length
                                : modelled_lengths(items, reach);
  return are_lists ? fmt::format("matrix({}, {}, {})", modelled_type(items_in(items), "", reach),
                                 length, width)
                   : fmt::format("grid({}, {}, {})", characters_among(items, reach), length, width);
}

}  // namespace

std::optional<std::size_t> length_of(const Value& value) {
  if (value.is_string()) return characters_of(value.text).items.size();
  return value.is_list() ? std::optional(value.items.size()) : std::nullopt;
}

std::string modelled_lengths(const Column& values, Reach reach) {
  constexpr std::size_t longest = 40;
  const auto [least, greatest] = std::ranges::minmax(values, {}, length_of);
  const std::size_t low = length_of(least).value_or(0);
  const std::size_t high = length_of(greatest).value_or(0);
  if (low == high && low > 0 && values.size() >= 4) return std::to_string(low);
  if (reach == Reach::rules) return fmt::format("0..{}", std::max(high + 3, 2 * longest));
  return fmt::format("{}..{}", low <= 2 ? low : 1, std::min(high + 3, longest));
}

std::string modelled_type(const Column& values, const std::string& length, Reach reach) {
  const auto lengths = [&](const Column& all) {
    return length.empty() ? modelled_lengths(all, reach) : length;
  };
  if (all_are(values, Value::Kind::list)) return list_type(values, lengths(values), reach);
  const auto is_text = [](const Value& value) { return value.is_string() || value.is_number(); };
  if (std::ranges::all_of(values, &Value::is_number) &&
      std::ranges::none_of(values, &Value::is_zero_padded))
    return number_type(values, reach);
  if (reach == Reach::rules && !all_are(values, values[0].kind) &&
      std::ranges::none_of(values, &Value::is_zero_padded))
    throw UserError("they are of several kinds");
  if (!std::ranges::all_of(values, is_text)) return choice_among(values);
  Column strings;
  for (const Value& value : values) strings.push_back(Value::of(value.text));
  if (std::ranges::all_of(strings, &Value::is_character))
    return "char(" + characters_among(strings, reach) + ")";
  const std::size_t different = literals_in(values).size();
  if (reach == Reach::tests && different <= most_choices / 2 && values.size() >= 3 * different)
    return choice_among(values);
  if (const auto regex = regex_for(strings, reach))
    return fmt::format("regex(\"{}\"{})", *regex, length.empty() ? "" : ", " + length);
  return fmt::format("string({}, {})", characters_among(strings, reach), lengths(strings));
}

}  // namespace golfjudge

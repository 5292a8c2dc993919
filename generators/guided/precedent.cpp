#include "generators/guided/precedent.hpp"

#include <algorithm>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::guided {
namespace {

using Kind = Value::Kind;

std::vector<std::string> characters_among(const std::vector<std::string>& strings) {
  std::set<std::string> seen;
  for (const std::string& text : strings) {
    for (Value& one : characters_of(text).items) seen.insert(std::move(one.text));
  }
  std::ptrdiff_t enough = 6;
  for (const auto& [first, last] : {std::pair('a', 'z'), {'A', 'Z'}, {'0', '9'}}) {
    if (std::distance(seen.lower_bound({first}), seen.upper_bound({last})) < enough) continue;
    for (char one = first; one <= last; ++one) seen.insert({one});
    enough = 3;
  }
  return {seen.begin(), seen.end()};
}

// Lists of one short length, whose places hold different kinds.
bool are_tuples(const Values& lists) {
  const Values& first = lists[0].items;
  const auto is_unlike_first = [&](const Value& item) { return item.kind != first[0].kind; };
  return lists.size() > 1 && std::ranges::any_of(first, is_unlike_first) &&
         std::ranges::all_of(lists, [&](const Value& list) {
           return std::ranges::equal(list.items, first, {}, &Value::kind, &Value::kind);
         });
}

bool has_tie_at(const Value& list, std::size_t place) {
  std::set<std::string_view> seen;
  return std::ranges::any_of(list.items, [&](const Value& tuple) {
    return place < tuple.items.size() && !tuple.items[place].has_items() &&
           !seen.insert(tuple.items[place].text).second;
  });
}

// Questions rule out ties between records, as the answer would then be open.
std::vector<std::size_t> keys_of(const Values& lists) {
  constexpr std::size_t convincing_pairs = 8;
  Values tuples;
  std::size_t pairs = 0;
  for (const Value& list : lists) {
    tuples.insert(tuples.end(), list.items.begin(), list.items.end());
    pairs += std::max<std::size_t>(list.items.size(), 1) - 1;
  }
  std::vector<std::size_t> keys;
  if (pairs < convincing_pairs || !are_tuples(tuples)) return keys;
  for (std::size_t place = 0; place < tuples[0].items.size(); ++place) {
    if (std::ranges::none_of(lists, [&](const Value& list) { return has_tie_at(list, place); }))
      keys.push_back(place);
  }
  return keys;
}

class Comparer {
 public:
  void visit(const Value& value, const Precedent& known, int depth) {
    const auto odd = [&](Stage stage, const std::string& predicate) {
      if (stage > found.oddity.stage)
        found.oddity = {stage, (depth == 0 ? "" : "an item of ") + *name + " " + predicate};
    };
    if (!known.has(value.kind) && (!value.is_number() || known.least > known.greatest)) {
      if (known.kinds.any()) odd(Stage::unusual, "is of a new kind");
    } else if (value.is_number()) {
      if (value.is_real() && !known.has(Kind::real)) odd(Stage::unusual, "has a fraction");
      compare_number(size_of(value), known, odd);
    } else if (value.is_string()) {
      const Values characters = characters_of(value.text).items;
      compare_length(characters.size(), known, odd);
      for (const Value& one : characters) {
        if (!std::ranges::binary_search(known.characters, one.text))
          odd(Stage::unusual, "has the character " + quote(one.text));
      }
      if (known.form.is_of_another_century(value.text))
        odd(Stage::unusual, "is of another century");
      if (const auto breach = known.form.breach_by(value.text)) {
        odd(Stage::unusual, *breach);
        found.breaks_a_form = true;
      }
    } else if (value.has_items()) {
      compare_length(value.items.size(), known, odd);
      for (const std::size_t key : known.keys) {
        if (has_tie_at(value, key))
          odd(Stage::unusual, "has two items that are alike at place " + std::to_string(key + 1));
      }
      for (std::size_t at = 0; at < value.items.size(); ++at)
        visit(value.items[at], known.item(at), depth + 1);
    }
  }

  const std::string* name = nullptr;
  Departure found;

 private:
  static void compare_number(double number, const Precedent& known, const auto& odd) {
    if (number == 0 && (known.least > 0 || known.greatest < 0)) odd(Stage::zero_and_empty, "is 0");
    if (number < 0 && known.least >= 0) odd(Stage::zero_and_empty, "is negative");
    if (number > 0 && known.greatest < 0) odd(Stage::zero_and_empty, "is positive");
    if (number == 1 && known.least == 2) odd(Stage::zero_and_empty, "is 1");
    if (std::abs(number) > std::max({2 * known.greatest, -2 * known.least, 12.0}))
      odd(Stage::unusual, "is large");
  }

  static void compare_length(std::size_t length, const Precedent& known, const auto& odd) {
    if (length == 0 && known.shortest > 0) odd(Stage::zero_and_empty, "is empty");
    if (length == 1 && known.shortest == 2) odd(Stage::zero_and_empty, "has a length of 1");
    if (length > known.longest + 3) odd(Stage::unusual, "is long");
  }
};

}  // namespace

bool is_member(const Value& value, const Value& whole) {
  return contains((whole.is_string() ? characters_of(whole.text) : whole).items, value);
}

bool are_members(const Values& values, const Values& wholes) {
  constexpr std::size_t convincing_tests = 4;
  return values.size() >= convincing_tests && values != wholes &&
         std::ranges::none_of(values, &Value::has_items) &&
         std::ranges::equal(values, wholes, is_member);
}

double size_of(const Value& number) { return std::strtod(number.text.c_str(), nullptr); }

bool comes_before(const Value& one, const Value& other) {
  const auto key = [](const Value& value) {
    return std::pair(value.is_number() ? size_of(value) : 0, std::string_view(value.text));
  };
  return key(one) < key(other);
}

Precedent::Precedent(const Values& seen, int depth) {
  constexpr std::size_t most_samples = 200;
  constexpr int deepest = 12;
  std::vector<std::string> strings;
  Values lists;
  for (const Value& value : seen) {
    kinds.set(static_cast<int>(value.kind));
    if (samples.size() < most_samples) samples.push_back(value);
    if (value.is_number()) {
      least = std::min(least, size_of(value));
      greatest = std::max(greatest, size_of(value));
    }
    if (!value.is_string() && !value.has_items()) continue;
    const std::size_t length = (value.is_string() ? characters_of(value.text) : value).items.size();
    shortest = std::min(shortest, length);
    longest = std::max(longest, length);
    if (value.is_string()) strings.push_back(value.text);
    if (value.has_items()) lists.push_back(value);
  }
  characters = characters_among(strings);
  form = StringForm(strings);
  if (lists.empty() || depth == deepest) return;
  keys = keys_of(lists);
  std::vector<Values> columns(are_tuples(lists) ? lists[0].items.size() : 1);
  for (Value& list : lists) {
    for (std::size_t at = 0; at < list.items.size(); ++at)
      columns[at % columns.size()].push_back(std::move(list.items[at]));
  }
  for (const Values& column : columns) items.emplace_back(column, depth + 1);
}

const Precedent& Precedent::item(std::size_t index) const {
  static const Precedent none;
  return items.empty() ? none : items[index % items.size()];
}

bool Precedent::is_mixed() const {
  return kinds.count() > (has(Kind::integer) && has(Kind::real) ? 2U : 1U);
}

Departure departure_of(const Values& input, const std::vector<Precedent>& fields,
                       const std::vector<std::string>& names) {
  Comparer comparer;
  for (std::size_t at = 0; at < std::min(input.size(), fields.size()); ++at) {
    comparer.name = &names[at];
    comparer.visit(input[at], fields[at], 0);
  }
  if (std::string& what = comparer.found.oddity.what; !what.empty())
    what += ", unlike in the tests";
  return comparer.found;
}

}  // namespace golfjudge::guided

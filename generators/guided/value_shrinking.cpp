#include "generators/guided/value_shrinking.hpp"

#include "generators/core/shrinking.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::guided {
namespace {

Values simpler_numbers(const Value& number) {
  const std::string suffix = number.is_real() ? ".0" : "";
  const auto whole = static_cast<std::int64_t>(std::clamp(size_of(number), -1e18, 1e18));
  Values found;
  for (std::int64_t gap = whole; gap != 0; gap /= 2)
    found.push_back({number.kind, std::to_string(whole - gap) + suffix});
  found.push_back({number.kind, std::to_string(std::abs(whole)) + suffix});
  if (const auto cut = Value::number(number.text.substr(0, number.text.size() - 1));
      cut && cut->kind == number.kind && !cut->text.ends_with('.'))
    found.push_back(*cut);
  return found;
}

// Also each tail, the longest first, since the bug may be in the length alone.
std::vector<Span> spans_to_remove(std::size_t count) {
  std::vector<Span> spans = removal_spans(count);
  for (std::size_t kept = 1; kept + 1 < count; ++kept)
    spans.insert(spans.begin() + kept, {kept, count - kept});
  return spans;
}

Values simpler_forms(const Value& value, bool is_fixed);

// The places of a map's pair, like an input's fields, are fixed.
Values simpler_lists(const Value& list, bool is_fixed) {
  Values found;
  for (const Span span : spans_to_remove(is_fixed ? 0 : list.items.size()))
    found.push_back({list.kind, "", without(list.items, span)});
  constexpr std::size_t most_simplified = 60;
  for (std::size_t at = 0; at < std::min(list.items.size(), most_simplified); ++at) {
    for (Value& item : simpler_forms(list.items[at], !list.is_list())) {
      const auto has_its_key = [&](const Value& pair) { return pair.items[0] == item.items[0]; };
      if (list.is_list() || has_its_key(list.items[at]) ||
          std::ranges::none_of(list.items, has_its_key))
        found.emplace_back(list).items[at] = std::move(item);
    }
  }
  return found;
}

Values simpler_forms(const Value& value, bool is_fixed) {
  if (value.is_number()) return simpler_numbers(value);
  if (value.has_items()) return simpler_lists(value, is_fixed);
  Values found;
  if (!value.is_string()) return found;
  const auto characters = names_of(characters_of(value.text).items, &Value::text);
  found.push_back(Value::of(std::string(characters.size(), 'a')));
  for (const Span span : spans_to_remove(characters.size()))
    found.push_back(Value::of(join(without(characters, span), "")));
  for (std::size_t at = 0; at < value.text.size(); ++at) {
    const char own = value.text[at];
    for (const std::string_view range : {"az", "AZ", "09"}) {
      if (own > range[0] && own <= range[1]) found.emplace_back(value).text[at] = range[0];
    }
  }
  return found;
}

}  // namespace

std::vector<Values> simpler_values(const Values& input) {
  std::vector<Values> found;
  for (Value& whole : simpler_lists(Value::list(input), true)) {
    if (is_simpler(whole.items, input)) found.push_back(std::move(whole.items));
  }
  return found;
}

bool is_simpler(const Values& one, const Values& other) {
  const std::string mine = print_literal(Value::list(one));
  const std::string theirs = print_literal(Value::list(other));
  return std::pair(mine.size(), mine) < std::pair(theirs.size(), theirs);
}

}  // namespace golfjudge::guided

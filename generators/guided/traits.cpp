#include "generators/guided/traits.hpp"

#include <algorithm>

#include "generators/guided/precedent.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Only the start of a long value is looked at.
constexpr std::size_t most_items_seen = 64;

struct TraitTeller {
  void say(bool holds, std::string_view predicate) const {
    if (holds) hear(subject, predicate);
  }

  void tell(const Value& value, int depth) const {
    say(value.kind == Value::Kind::nothing, "is null");
    say(value.kind == Value::Kind::boolean, value.is_true() ? "is true" : "is false");
    if (value.is_number()) tell_number(value);
    if (value.is_string()) tell_string(value.text);
    if (!value.has_items()) return;
    tell_list(value.items);
    if (depth == 2) return;
    const std::string inner = (depth == 0 ? "an item of " : "an item in ") + std::string(subject);
    for (std::size_t at = 0; at < std::min(value.items.size(), most_items_seen); ++at)
      TraitTeller{hear, inner}.tell(value.items[at], depth + 1);
  }

  void tell_number(const Value& value) const {
    const double number = guided::size_of(value);
    const double size = std::abs(number);
    say(true, number == 0   ? "is 0"
              : number == 1 ? "is 1"
              : number < 0  ? "is negative"
                            : "is positive");
    say(number == -1, "is -1");
    say(size > 1 && size < 10, "has one digit");
    say(number <= -10, "is -10 or less");
    say(size >= 10, size < 100      ? "has two digits"
                    : size < 1000   ? "has three digits"
                    : size < 0x1p31 ? "has four digits or more"
                    : size < 0x1p53 ? "is past 32 bits"
                                    : "is past a float's precision");
    if (value.is_real()) {
      say(true, number == std::floor(number) ? "is a whole float" : "has a fraction");
      say(size > 0 && size < 1, "is between -1 and 1");
    } else if (size > 1) {
      say(true, (value.text.back() - '0') % 2 == 0 ? "is even" : "is odd");
      say(value.text.back() == '0', "ends in 0");
    }
  }

  template <typename Item>
  void tell_sequence(std::vector<Item> items, std::size_t length) const {
    say(true, length == 0       ? "is empty"
              : length == 1     ? "has a length of 1"
              : length == 2     ? "has a length of 2"
              : length % 2 == 0 ? "has an even length"
                                : "has an odd length");
    say(length > 10, "is longer than 10");
    say(length > 20, "is longer than 20");
    if (length < 2) return;
    const bool rises = std::ranges::is_sorted(items);
    const bool falls = std::ranges::is_sorted(items, std::greater());
    say(true, rises && falls ? "is all one value"
              : rises        ? "is in rising order"
              : falls        ? "is in falling order"
                             : "is in no order");
    say(!rises && std::equal(items.begin(), items.end(), items.rbegin()), "is a palindrome");
    say(std::ranges::adjacent_find(items) != items.end(), "has equal neighbours");
    say(items.back() == items[items.size() - 2], "ends with two of a kind");
    say(items[0] == items[1], "starts with two of a kind");
    for (const auto& [count, words] :
         {std::pair(3, "has three of a kind in a row"), {4, "has four of a kind in a row"}}) {
      say(std::ranges::any_of(items,
                              [&, least = count](const Item& item) {
                                return !std::ranges::search_n(items, least, item).empty();
                              }),
          words);
    }
    say(!rises && items.front() == items.back(), "ends as it starts");
    say(std::ranges::count(items, items.back()) > 1, "has its last value twice");
    say(std::ranges::count(items, items.front()) > 1, "has its first value twice");
    std::ranges::sort(items);
    say(true, std::ranges::adjacent_find(items) != items.end() ? "has a repeat" : "has no repeat");
    if (rises && falls) return;
    say(items[0] == items[1], "has its least value twice");
    say(items.back() == items[items.size() - 2], "has its greatest value twice");
  }

  void tell_list(const std::vector<Value>& items) const {
    std::vector<std::pair<double, std::string_view>> keys;
    double sum = 0;
    for (std::size_t at = 0; at < std::min(items.size(), most_items_seen); ++at) {
      const Value& item = items[at];
      double key = item.is_number() ? guided::size_of(item) : 0;
      for (const Value& part : item.items)
        key = key * 31 + static_cast<double>(std::hash<std::string>()(part.text) % 1024);
      sum += keys.emplace_back(key, item.is_number() ? std::string_view() : item.text).first;
    }
    if (!items.empty() && items[0].is_number()) {
      const auto [least, greatest] = std::ranges::minmax(keys);
      say(greatest.first < 0, "is all negative");
      say(least.first < 0 && greatest.first > 0, "has both signs");
      say(items.size() > 1 && sum == 0, "sums to 0");
      say(keys[0].first == 0, "starts with 0");
      say(keys.back().first == 0, "ends with 0");
    }
    const auto length_of = [](const Value& item) { return item.text.size() + item.items.size(); };
    if (items.size() > 1 && !items[0].is_number()) {
      const std::size_t longest = length_of(std::ranges::max(items, {}, length_of));
      say(std::ranges::count(items, longest, length_of) > 1, "has a tie for its longest item");
    }
    tell_sequence(std::move(keys), items.size());
  }

  void tell_string(const std::string& text) const {
    const auto class_of = [](char c) {
      return c >= 'a' && c <= 'z'   ? 0
             : c >= 'A' && c <= 'Z' ? 1
             : is_digit(c)          ? 2
             : c == ' '             ? 3
             : is_space(c)          ? 4
             : c > 0                ? 5
                                    : 6;
    };
    static const auto sentences = [] {
      std::vector<std::array<std::string, 4>> all;
      using Kind = std::pair<std::string, std::string>;
      for (const auto& [one, many] : {Kind("a small letter", "small letters"),
                                      {"a capital", "capitals"},
                                      {"a digit", "digits"},
                                      {"a space", "spaces"},
                                      {"a tab or a newline", "a tab or a newline"},
                                      {"punctuation", "punctuation"},
                                      {"a character past ASCII", "characters past ASCII"}})
        all.push_back({"has " + one, "starts with " + one, "ends with " + one, "has only " + many});
      return all;
    }();
    const std::string_view start = std::string_view(text).substr(0, most_items_seen);
    tell_sequence(std::vector(start.begin(), start.end()), text.size());
    if (text.empty()) return;
    std::bitset<7> classes;
    for (const char c : start) classes.set(class_of(c));
    for (std::size_t kind = 0; kind < classes.size(); ++kind)
      say(classes[kind], sentences[kind][classes.count() == 1 ? 3 : 0]);
    say(classes.count() > 1, sentences[class_of(text.front())][1]);
    say(classes.count() > 1, sentences[class_of(text.back())][2]);
    say(start.find("  ") != std::string_view::npos, "has two spaces in a row");
  }

  void tell_relation(const Value& own, const Value& other, const std::string& name) const {
    const auto relate = [&](bool holds, const char* verb) {
      if (holds) hear(subject, verb + name);
    };
    if (own == other) return relate(true, "equals ");
    const auto length_of = [](const Value& one) { return one.text.size() + one.items.size(); };
    if (own.is_number() && other.is_number()) {
      const double gap = guided::size_of(own) - guided::size_of(other);
      relate(true, gap < 0 ? "is less than " : "is more than ");
      relate(std::abs(gap) == 1, "is next to ");
      relate(std::fmod(guided::size_of(own), guided::size_of(other)) == 0, "is a multiple of ");
    } else if (own.is_number()) {
      relate(guided::size_of(own) == static_cast<double>(length_of(other)), "is the length of ");
    } else if (own.kind == other.kind) {
      relate(true, length_of(own) == length_of(other)  ? "is as long as "
                   : length_of(own) < length_of(other) ? "is shorter than "
                                                       : "is longer than ");
      relate(own.is_string(), own.text < other.text ? "comes before " : "comes after ");
      relate(own.is_string() && !own.text.empty() && other.text.find(own.text) != std::string::npos,
             "is a part of ");
    }
    relate(contains(other.items, own), "is in ");
  }

  const TraitListener& hear;
  std::string_view subject;
};

Fields fields_of_text(const std::string& text) {
  constexpr std::size_t longest_read = 2000;
  Value first = Value::list({});
  Value second = Value::list({});
  Value later = Value::list({});
  for (const std::string_view line : split_lines(start_of(text, longest_read))) {
    Value words = Value::list({});
    for (const std::string_view word : split_words(line)) words.items.push_back(Value::word(word));
    Value& part = first.items.empty() ? first : second.items.empty() ? second : later;
    std::ranges::move(words.items, std::back_inserter(part.items));
  }
  Fields fields;
  for (std::size_t at = 0; at < first.items.size() && first.items.size() <= 4; ++at)
    fields.push_back({"word " + std::to_string(at + 1) + " of line 1", first.items[at]});
  if (fields.empty()) fields.push_back({"line 1", first});
  if (!second.items.empty()) fields.push_back({"line 2", std::move(second)});
  if (!later.items.empty()) fields.push_back({"what follows line 2", std::move(later)});
  return fields;
}

}  // namespace

std::string_view outcome_in_words(const Value& answer) {
  if (answer.kind == Value::Kind::boolean) return answer.is_true() ? "true" : "false";
  if (answer.text == "0" || answer.text == "1") return answer.text == "0" ? "0" : "1";
  if (answer.is_number()) return "neither 0 nor 1";
  return answer.text.empty() && answer.items.empty() ? "empty" : "not empty";
}

Fields fields_or_words(const Input& input) {
  Fields fields = input.fields({});
  return fields.empty() ? fields_of_text(input.text()) : fields;
}

void tell_traits(const Input& input, const Value* answer, const TraitListener& hear) {
  constexpr std::size_t most_related = 6;
  Fields fields = fields_or_words(input);
  if (answer != nullptr) fields.insert(fields.begin(), {"the answer", *answer});
  for (std::size_t one = 0; one < fields.size(); ++one) {
    const Field& field = fields[one];
    TraitTeller{hear, field.name}.tell(field.value, 0);
    for (std::size_t other = one + 1; other < std::min(fields.size(), most_related); ++other) {
      const bool is_turned = fields[other].value.is_number() && !field.value.is_number();
      const Field& subject = is_turned ? fields[other] : field;
      const Field& object = is_turned ? field : fields[other];
      TraitTeller{hear, subject.name}.tell_relation(subject.value, object.value, object.name);
    }
  }
}

}  // namespace golfjudge

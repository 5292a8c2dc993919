#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace golfjudge {

// Readers refuse anything nested deeper, so the code that walks a value may recurse.
constexpr int deepest_value = 2000;

// A part of an input, or an answer, in no language's notation.
struct Value {
  enum class Kind : std::uint8_t { nothing, boolean, integer, real, string, list, map };

  Kind kind = Kind::nothing;
  // A string's bytes. A number or a boolean as it was spelled, since 0110 or 1.50 may be meant as
  // text.
  std::string text;
  std::vector<Value> items;  // those of a map are lists of a key and its value

  static Value of(std::int64_t number) { return {Kind::integer, std::to_string(number)}; }
  static Value of(std::string bytes) { return {Kind::string, std::move(bytes)}; }
  template <typename Item>
  static Value of(const std::vector<Item>& all) {
    Value made{Kind::list};
    made.items.reserve(all.size());
    for (const Item& item : all) made.items.push_back(of(item));
    return made;
  }
  static Value list(std::vector<Value> all) { return {Kind::list, "", std::move(all)}; }
  static Value boolean(bool truth) { return {Kind::boolean, truth ? "true" : "false"}; }
  // Absent unless it is a decimal number of any size, such as -7, .5 or 1e-05.
  static std::optional<Value> number(std::string_view spelling);
  // A number, a boolean or nothing if the word spells one in a usual way, and else a string.
  static Value word(std::string_view spelling);

  bool is_number() const { return kind == Kind::integer || kind == Kind::real; }
  bool is_real() const { return kind == Kind::real; }
  bool is_string() const { return kind == Kind::string; }
  bool is_list() const { return kind == Kind::list; }
  bool has_items() const { return kind == Kind::list || kind == Kind::map; }
  bool is_true() const { return kind == Kind::boolean && (text[0] == 't' || text[0] == 'T'); }
  bool is_character() const;
  // A number such as 007, which nobody writes unless the zeros matter.
  bool is_zero_padded() const;
  // Whether it, or an item at any depth, passes a test such as `&Value::is_string`.
  bool holds(bool (Value::*test)() const) const;

  // Alike in spelling too. Answers are compared by `same_value`.
  bool operator==(const Value&) const = default;
};

// A number's text as JSON and every language read it: no '+', no padding, no bare point.
std::string plain_numeral(const Value& number);
// A string as a list of strings. A byte that is not UTF-8 is a character of its own.
Value characters_of(std::string_view text);

}  // namespace golfjudge

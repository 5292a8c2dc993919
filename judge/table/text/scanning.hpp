#pragma once

// Small questions about bytes, and about ranges of anything.

#include <algorithm>
#include <bitset>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "reference/core/strings.hpp"

namespace golfjudge::pasted {

using std::ranges::all_of;
using std::ranges::any_of;
using std::ranges::count_if;
using std::ranges::find_if;
using std::ranges::find_if_not;
using std::ranges::none_of;

// The part of the items that pass a test, from 0 to 1.
template <typename Range, typename Test, typename Projection = std::identity>
double share(const Range& items, Test test, Projection projection = {}) {
  const double passed = count_if(items, test, projection);
  return passed == 0 ? 0 : passed / std::size(items);
}

using Parts = std::vector<std::string_view>;
using Marks = std::initializer_list<std::string_view>;
constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_capital(char c) { return c != to_lower(c); }
constexpr bool is_name_byte(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_among(char c, std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == c) return true;
  }
  return false;
}

// 0 if the text is empty.
constexpr char initial(std::string_view text) { return text.empty() ? '\0' : text[0]; }
constexpr bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != nowhere;
}
constexpr bool is_tall(std::string_view text) { return text.find('\n') != nowhere; }
constexpr bool stands_between(std::string_view text, char opening, char closing) {
  return text.size() > 1 && text.front() == opening && text.back() == closing;
}
// Less its first and last byte.
constexpr std::string_view inside_of(std::string_view text) {
  return text.substr(1, text.size() - 2);
}
// All of the text, if it lacks the mark.
constexpr std::string_view before(std::string_view text, std::string_view mark) {
  return text.substr(0, text.find(mark));
}
// From the start of `first` to the end of `last`, which are views of one text.
constexpr std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

// The bytes of a text, with `0` for any digit and `a` for any letter.
using ByteKinds = std::bitset<256>;
ByteKinds kinds_in(std::string_view text);

bool holds_letter(std::string_view text);
bool holds_digit(std::string_view text);
bool holds_letter_or_digit(std::string_view text);
// Digits, and no letter.
bool is_figures(std::string_view text);
bool holds_one_of(std::string_view text, std::string_view bytes);
bool holds_any(std::string_view text, Marks marks);
bool starts_with_any(std::string_view text, Marks marks);
std::size_t first_of(std::string_view text, Marks marks);
std::string_view leading_letters(std::string_view text);
// The number that the text starts with, or 0.
double leading_number(std::string_view text);
// Takes white space and these bytes off both ends.
std::string_view trim_marks(std::string_view text, std::string_view marks);
// Typeset text comes with em spaces and the like, U+2000 to U+200A.
std::string_view trim_wide_spaces(std::string_view text);

}  // namespace golfjudge::pasted

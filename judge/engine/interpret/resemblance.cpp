#include "judge/engine/interpret/resemblance.hpp"

#include <algorithm>
#include <set>

#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// Letters as `a`, digits as `0`, and any other character but a space as itself.
std::set<char> kinds_of_character(std::string_view text) {
  const auto literal = read_literal(trim(text));
  const std::string plain = literal ? plain_text(*literal) : std::string(text);
  std::set<char> kinds;
  for (const char c : trim(plain)) {
    const bool is_letter = static_cast<unsigned char>(c) > 127 || to_lower(c) != to_upper(c);
    if (c != ' ') kinds.insert(is_digit(c) ? '0' : is_letter ? 'a' : c);
  }
  return kinds;
}

}  // namespace

bool is_near_miss(std::string_view expected, std::string_view given) {
  constexpr std::size_t fewest_characters = 8;
  const auto wanted = split_lines(trim_end(expected));
  const auto got = split_lines(trim_end(given));
  if (wanted.size() != got.size()) return false;
  std::size_t characters = 0;
  std::size_t agreed = 0;
  for (std::size_t line = 0; line < wanted.size(); ++line) {
    const std::string_view one = trim_end(wanted[line]);
    const std::string_view other = trim_end(got[line]);
    // Its end may be a remark on the answer.
    if (one.size() > other.size() && one.starts_with(other) &&
        (other.empty() || one[other.size()] != other.back()))
      return false;
    characters += std::max(one.size(), other.size());
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at)
      agreed += one[at] == other[at] ? 1 : 0;
  }
  return characters >= fewest_characters && agreed * 3 >= characters * 2;
}

bool have_same_form(std::string_view expected, std::string_view given) {
  return kinds_of_character(expected) == kinds_of_character(given);
}

bool is_in_other_notation(const Value& answer, std::string_view given) {
  if (answer.is_number())
    return !given.empty() && std::ranges::none_of(given, is_digit) &&
           read_loosely(given).is_string();
  if (!answer.is_string()) return false;
  const std::string_view expected = answer.text;
  const std::set<char> one = kinds_of_character(expected);
  const std::set<char> other = kinds_of_character(given);
  const auto has_words = [](const std::set<char>& kinds) { return kinds.contains('a'); };
  const bool is_one_line_of_figures = one.contains('0') && !one.contains('\n');
  const auto literal = read_literal(trim(given));
  const bool gives_bare_numbers =
      literal && literal->is_list() && !literal->holds(&Value::is_string);
  const auto is_ascii = [](std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 128; });
  };
  const bool joins_parts = split_words(expected).size() > 1 && split_words(given).size() == 1 &&
                           !read_loosely(given).has_items();
  const bool draws_with_other_marks =
      one.contains('\n') && other.contains('\n') && is_ascii(expected) != is_ascii(given) &&
      std::ranges::none_of(given, [&](char c) { return !is_space(c) && contains(expected, c); });
  if ((is_one_line_of_figures && joins_parts) || draws_with_other_marks) return true;
  return !other.empty() && one.size() > 1 &&
         (is_one_line_of_figures || (one.contains('0') && gives_bare_numbers)
              ? one != other
              : one.contains('0') && has_words(one) != has_words(other));
}

}  // namespace golfjudge

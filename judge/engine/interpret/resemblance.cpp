#include "judge/engine/interpret/resemblance.hpp"

#include <algorithm>
#include <set>

#include "judge/engine/run/misread_answers.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

// Less the brackets and quotes of a literal.
std::string as_plain_text(std::string_view text) {
  const auto literal = read_literal(trim(text));
  return literal ? plain_text(*literal) : std::string(text);
}

// Letters as `a`, digits as `0`, and any other character but a space as itself.
std::set<char> kinds_of_character(std::string_view text) {
  const std::string plain = as_plain_text(text);
  std::set<char> kinds;
  for (const char c : trim(plain)) {
    const bool is_letter = static_cast<unsigned char>(c) > 127 || to_lower(c) != to_upper(c);
    if (c != ' ') kinds.insert(is_digit(c) ? '0' : is_letter ? 'a' : c);
  }
  return kinds;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 128; });
}

// In a hash or in base 64, chance decides which kinds of character there are.
bool is_a_code(std::string_view expected, std::string_view given) {
  constexpr std::size_t shortest = 16;
  return expected.size() >= shortest && !contains(expected, ' ') &&
         kinds_of_character(expected).contains('a') &&
         expected.size() == trim(as_plain_text(given)).size();
}

// Other signs or words among its numbers, its parts as one number, or its words as a list.
bool writes_otherwise(std::string_view expected, std::string_view given, const Value& output) {
  const std::set<char> kinds = kinds_of_character(expected);
  const std::set<char> other = kinds_of_character(given);
  const bool has_parts = split_words(expected).size() > 1;
  if (has_parts && given.starts_with('[') && output.holds(&Value::is_string)) return true;
  return kinds.contains('0') && !other.empty() &&
         ((has_parts && output.is_number()) || given.starts_with('[') ||
          (kinds.size() > 1 && kinds != other && !is_a_code(expected, given)));
}

// Only the numbers of a picture that has more, or none of its marks where ASCII stands in for some.
bool draws_otherwise(std::string_view expected, std::string_view given, const Value& output) {
  const std::set<char> kinds = kinds_of_character(expected);
  const std::set<char> other = kinds_of_character(given);
  const bool is_numbers = given.starts_with('[') && !output.holds(&Value::is_string);
  if (kinds.contains('0') && !other.empty())
    return is_numbers ? kinds != other : kinds.contains('a') != other.contains('a');
  return other.contains('\n') && is_ascii(expected) != is_ascii(given) &&
         std::ranges::none_of(given, [&](char c) { return !is_space(c) && contains(expected, c); });
}

}  // namespace

bool is_near_miss(std::string_view expected, std::string_view given) {
  constexpr std::size_t fewest_characters = 8;
  const auto wanted = split_lines(trim_end(expected));
  const auto got = split_lines(trim_end(given));
  const auto [fewer, more] = std::minmax({wanted.size(), got.size()});
  if (fewer != more && ((more - fewer) * 8 > more || !have_same_form(expected, given)))
    return false;
  std::size_t characters = 0;
  std::size_t agreed = 0;
  for (std::size_t line = 0; line < fewer; ++line) {
    const std::string_view one = trim_end(wanted[line]);
    const std::string_view other = trim_end(got[line]);
    // Its end may be a remark on the answer, or the stop of a sentence.
    const std::string_view rest = one.starts_with(other) ? one.substr(other.size()) : "";
    if (contains(rest, ' ') || rest == ".") return false;
    characters += std::max(one.size(), other.size());
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at)
      agreed += one[at] == other[at] ? 1 : 0;
  }
  return characters >= fewest_characters && agreed * 3 >= characters * 2;
}

bool has_few_edits(const Value& answer, std::string_view given) {
  constexpr std::size_t fewest_characters = 10;
  constexpr std::size_t most_characters = 2000;
  const std::string expected = plain_text(answer);
  std::string wanted = expected.substr(0, most_characters);
  std::string got = as_plain_text(given).substr(0, most_characters);
  std::erase_if(wanted, is_space);
  std::erase_if(got, is_space);
  // More at either end may be a remark, or a part of the answer that was not read.
  if (wanted.size() < fewest_characters || wanted.find(got) != std::string::npos ||
      got.find(wanted) != std::string::npos || !have_same_form(expected, given))
    return false;
  return edit_distance(wanted, got) * 3 <= std::max(wanted.size(), got.size());
}

bool have_same_form(std::string_view expected, std::string_view given) {
  return kinds_of_character(expected) == kinds_of_character(given);
}

bool has_same_items(std::string_view expected, std::string_view given, bool in_any_order) {
  Words wanted = bare_words_of(replace_all(std::string(expected), "/", " "));
  Words got = bare_words_of(given);
  if (in_any_order) {
    std::ranges::sort(wanted);
    std::ranges::sort(got);
  }
  return wanted.size() > 1 && wanted == got;
}

bool differs_only_in_rounding(std::string_view expected, std::string_view given) {
  const auto is_alike = [](std::string_view wanted, std::string_view got) {
    const auto shown = Value::number(wanted);
    const auto number = Value::number(got);
    return shown && number && shown->is_real() ? same_value(*shown, *number, {.approximate = true})
                                               : wanted == got;
  };
  const std::string plain = as_plain_text(given);
  return split_words(expected) != split_words(plain) &&
         std::ranges::equal(split_words(expected), split_words(plain), is_alike);
}

bool is_in_other_notation(const Value& answer, std::string_view given) {
  if (given.empty()) return false;
  const Value output = read_loosely(given);
  if (answer.is_number() && given.starts_with('[')) return output.items.size() > 1;
  // A run of one mark may stand for its length.
  if (answer.is_number())
    return output.is_string() && given.find_first_not_of(given[0]) == std::string_view::npos &&
           !is_digit(given[0]) && !kinds_of_character(given).contains('a');
  if (!answer.is_string()) return false;
  return contains(answer.text, '\n') ? draws_otherwise(answer.text, given, output)
                                     : writes_otherwise(answer.text, given, output);
}

}  // namespace golfjudge

#pragma once

// Finding marks in a line, outside its quotes and brackets.

#include <string>
#include <string_view>
#include <vector>

#include "reference/core/strings.hpp"

namespace golfjudge::pasted {

using Parts = std::vector<std::string_view>;
constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_name_byte(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_among(char c, std::string_view bytes) { return bytes.find(c) != nowhere; }
constexpr bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != nowhere;
}
bool holds_letter(std::string_view text);
bool holds_digit(std::string_view text);
// `choices` are one space apart.
bool is_listed(std::string_view word, std::string_view choices);
// The runs of letters, in lower case.
std::vector<std::string> plain_words(std::string_view text);
bool mentions(std::string_view text, std::string_view choices);
std::string_view trim_marks(std::string_view text, std::string_view marks);
// Typeset text comes with em spaces and the like, U+2000 to U+200A.
std::string_view trim_wide_spaces(std::string_view text);

// A copy of a text, as long as it, with what stands inside quotes and brackets blotted out.
struct Outline {
  explicit Outline(std::string_view source);

  std::string text;
  int unclosed = 0;  // opening brackets less closing ones
  int depth = 0;
};

// The trimmed pieces between the `mark`s that stand outside quotes and brackets.
Parts split_outside(std::string_view text, std::string_view mark);
// As `split_outside`, at runs of white space of at least `width`. A tab is wide enough. A run next
// to a comma only pads a list.
Parts split_at_gaps(std::string_view text, std::size_t width);
// Split at white space and commas alike.
Parts split_items(std::string_view text);
// The text from the start of `first` to the end of `last`, which are views of one text.
std::string_view spanning(std::string_view first, std::string_view last);

}  // namespace golfjudge::pasted

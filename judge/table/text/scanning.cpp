#include "judge/table/text/scanning.hpp"

#include <cstdlib>

namespace golfjudge::pasted {

ByteKinds kinds_in(std::string_view text) {
  ByteKinds kinds;
  for (const char c : text)
    kinds.set(is_digit(c) ? '0' : is_letter(c) ? 'a' : static_cast<unsigned char>(c));
  return kinds;
}

bool holds_letter(std::string_view text) {
  return any_of(text, [](char c) { return is_letter(c); });
}

bool holds_digit(std::string_view text) { return any_of(text, is_digit); }
bool holds_letter_or_digit(std::string_view text) {
  return holds_digit(text) || holds_letter(text);
}
bool is_figures(std::string_view text) { return holds_digit(text) && !holds_letter(text); }

bool holds_one_of(std::string_view text, std::string_view bytes) {
  return any_of(bytes, [&](char byte) { return text.find(byte) != nowhere; });
}

bool holds_any(std::string_view text, Marks marks) { return first_of(text, marks) != nowhere; }

bool starts_with_any(std::string_view text, Marks marks) {
  return any_of(marks, [&](std::string_view mark) { return text.starts_with(mark); });
}

std::size_t first_of(std::string_view text, Marks marks) {
  std::size_t first = nowhere;
  for (const std::string_view mark : marks) first = std::min(first, text.find(mark));
  return first;
}

std::string_view leading_letters(std::string_view text) {
  return {text.begin(), find_if_not(text, is_letter)};
}

double leading_number(std::string_view text) {
  return std::strtod(std::string(text).c_str(), nullptr);
}

std::string_view trim_marks(std::string_view text, std::string_view marks) {
  const auto is_mark = [&](char c) { return is_space(c) || is_among(c, marks); };
  while (!text.empty() && is_mark(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim_wide_spaces(std::string_view text) {
  const auto is_wide_space = [](std::string_view bytes) {
    return bytes.size() == 3 && bytes.starts_with("\xE2\x80") &&
           static_cast<unsigned char>(bytes[2]) <= 0x8A;
  };
  text = trim(text);
  while (is_wide_space(text.substr(0, 3))) text = trim(text.substr(3));
  while (text.size() > 3 && is_wide_space(text.substr(text.size() - 3)))
    text = trim(text.substr(0, text.size() - 3));
  return text;
}

}  // namespace golfjudge::pasted

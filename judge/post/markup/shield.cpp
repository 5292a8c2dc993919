#include "judge/post/markup/shield.hpp"

#include "reference/core/utf8.hpp"

namespace golfjudge {
namespace {

constexpr char32_t first_stand_in = 0x10FD00;

bool is_stand_in(char32_t c) { return c >= first_stand_in && c < first_stand_in + 256; }

// The no-break space is among them so that it can be told from one that `&nbsp;` gave.
bool needs_shield(char32_t c) {
  const bool is_control = (c < ' ' && c != '\t' && c != '\n') || (c >= 0x7F && c <= 0x9F);
  const bool is_noncharacter = (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
  return is_control || is_noncharacter || c == U'\u00A0' || is_stand_in(c);
}

}  // namespace

std::string shield(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto next = first_code_point(bytes);
    const std::string_view character = bytes.substr(0, next ? next->length : 1);
    bytes.remove_prefix(character.size());
    if (next && !needs_shield(next->value)) {
      text += character;
      continue;
    }
    for (const unsigned char byte : character) append_utf8(text, first_stand_in + byte);
  }
  return text;
}

std::string unshield(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const auto next = first_code_point(text);
    const std::size_t length = next ? next->length : 1;
    if (next && is_stand_in(next->value)) {
      bytes += static_cast<char>(next->value - first_stand_in);
    } else {
      bytes += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return bytes;
}

}  // namespace golfjudge

#include "judge/report/printable.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool is_invisible(char32_t c) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  // Separators, controls and format characters; and two that XML forbids.
  return (c != ' ' && category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF) ||
         c == 0xFFFE || c == 0xFFFF;
}

std::string spell_out(std::string_view text, bool keep_newlines) {
  std::string result;
  while (!text.empty()) {
    const auto next = first_code_point(text);
    const std::size_t length = next ? next->length : 1;
    const auto byte = static_cast<unsigned char>(text[0]);
    if (byte == '\n') {
      result += keep_newlines ? "\n" : "\\n";
    } else if (byte == '\t' || byte == '\r') {
      result += byte == '\t' ? "\\t" : "\\r";
    } else if (!next || byte < ' ' || byte == 0x7F) {
      result += fmt::format("\\x{:02x}", byte);
    } else if (is_invisible(next->value)) {
      result += fmt::format("\\u{:04x}", static_cast<unsigned>(next->value));
    } else {
      result += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return result;
}

}  // namespace

std::string printable(std::string_view text) { return spell_out(text, false); }
std::string printable_lines(std::string_view text) { return spell_out(text, true); }

std::string printable_message(std::string_view text, std::string_view indent) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(trim_end(text))) {
    lines.push_back(printable(replace_all(std::string(trim_end(line)), "\t", "    ")));
  }
  return join(lines, '\n' + std::string(indent));
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (const auto next = first_code_point(text)) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(next->value));
    text.remove_prefix(next->length);
  }
  return width;
}

}  // namespace golfjudge

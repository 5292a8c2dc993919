#include "judge/entry/language/score.hpp"

#include <fmt/format.h>
#include <cmath>

#include "judge/base/pattern.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {

Score score_code(std::string_view code, const Language* language) {
  const auto utf8_bytes = static_cast<std::int64_t>(code.size());
  if (!is_utf8(code)) return {utf8_bytes, utf8_bytes};
  const bool has_page = language != nullptr && !language->code_page.characters.empty();
  Score score;
  bool counts_as_utf8 = !has_page;
  while (const auto next = first_code_point(code)) {
    const std::string_view character = code.substr(0, next->length);
    code.remove_prefix(next->length);
    ++score.chars;
    if (!has_page) continue;
    const CodePage& page = language->code_page;
    if (contains(page.characters, next->value) || contains(page.extras, next->value)) {
      ++score.bytes;
      continue;
    }
    const auto dearer = page.off_page_bytes.upper_bound(next->value);
    const int price = dearer == page.off_page_bytes.begin() ? 0 : std::prev(dearer)->second;
    counts_as_utf8 |= price == 0;
    score.bytes += price;
    if (!score.remark.empty()) continue;
    score.remark = fmt::format(
        "character {}, '{}' (U+{:04X}), is not in the code page of {}, so {}", score.chars,
        character, static_cast<std::uint32_t>(next->value), language->name,
        price == 0 ? "the entry is counted in UTF-8" : fmt::format("it costs {} bytes", price));
  }
  if (language != nullptr && language->code_page.is_assumed) {
    score.bytes = score.chars;
  } else if (counts_as_utf8) {
    score.bytes = utf8_bytes;
  } else if (const double share = language->code_page.bytes_per_character; share < 1) {
    score.exact = share * static_cast<double>(score.bytes);
    score.bytes = static_cast<std::int64_t>(std::ceil(*score.exact));
  }
  return score;
}

std::optional<std::string> unscored_flag(const Words& flags, const Language* language) {
  if (language == nullptr || language->unscored_flags.empty()) return std::nullopt;
  for (const std::string& flag : flags) {
    if (pattern_matches(language->unscored_flags, flag)) return flag;
  }
  return std::nullopt;
}

std::string from_code_page(std::string_view bytes, const Language& language) {
  if (language.code_page.characters.empty()) return std::string(bytes);
  std::string text;
  for (const unsigned char byte : bytes) append_utf8(text, language.code_page.characters[byte]);
  return text;
}

}  // namespace golfjudge

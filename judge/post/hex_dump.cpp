#include "judge/post/hex_dump.hpp"

#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/base/shell_words.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

std::string hex_dump(std::string_view bytes) {
  constexpr std::size_t row_length = 16;
  Words rows;
  for (std::size_t start = 0; start < bytes.size(); start += row_length) {
    std::string digits;
    std::string shown;
    for (const unsigned char byte : bytes.substr(start, row_length)) {
      digits += fmt::format("{}{:02x}", shown.size() % 2 == 0 ? " " : "", byte);
      shown += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '.';
    }
    rows.push_back(fmt::format("{:08x}:{:<40}  {}", start, digits, shown));
  }
  return join(rows, "\n");
}

std::optional<std::string> read_hex_dump(std::string_view text) {
  std::string bytes;
  for (const std::string_view row : split_lines(text)) {
    if (!pattern_matches("^[0-9a-f]{7,8}:( ([0-9a-f]{2})+)+(  .*)?$", row)) return std::nullopt;
    const std::string_view groups = row.substr(0, row.find("  ")).substr(row.find(' '));
    const std::string digits = replace_all(std::string(groups), " ", "");
    for (std::size_t at = 0; at < digits.size(); at += 2)
      bytes += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
  }
  return bytes;
}

}  // namespace golfjudge

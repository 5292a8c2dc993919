#include "judge/base/shell_words.hpp"

#include <algorithm>
#include <cctype>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

std::string shell_quote(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("-_./=:,+@%").find(c) != std::string::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
}

std::string shell_join(const Words& words) {
  Words quoted;
  for (const std::string& word : words) quoted.push_back(shell_quote(word));
  return join(quoted, " ");
}

Words shell_split(std::string_view line) {
  Words words;
  bool in_word = false;
  char open_quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (open_quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const char next = at + 1 < line.size() ? line[at + 1] : 'n';
    const bool escapes = open_quote == 0 ? next != 'n' && next != 't'
                                         : open_quote == '"' && (next == '"' || next == '\\' ||
                                                                 next == '$' || next == '`');
    if (c == '\\' && escapes) {
      words.back() += line[++at];
    } else if (open_quote != 0 && c == open_quote) {
      open_quote = 0;
    } else if (open_quote == 0 && (c == '\'' || c == '"')) {
      open_quote = c;
    } else {
      words.back() += c;
    }
  }
  if (open_quote != 0) throw UserError("a quote is never closed in " + quote(line));
  return words;
}

}  // namespace golfjudge

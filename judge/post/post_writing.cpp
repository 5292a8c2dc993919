#include "judge/post/post_writing.hpp"

#include <fmt/format.h>

#include "judge/post/hex_dump.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge {
namespace {

std::string ticks_around(std::string_view code, std::size_t fewest) {
  std::string ticks(fewest, '`');
  while (code.find(ticks) != std::string_view::npos) ticks += '`';
  return ticks;
}

template <typename Test>
std::string with_references(std::string_view text, const Test& needs_one) {
  std::string written;
  for (const unsigned char c : text)
    written += needs_one(c) ? fmt::format("&#{};", c) : std::string(1, static_cast<char>(c));
  return written;
}

bool is_control_byte(unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }

// A reader knows flags by their first dash, so that stays outside any quotes.
std::string flags_span(const Words& flags) {
  Words words;
  for (const std::string& flag : flags) {
    const bool has_dash = flag.size() > 1 && flag[0] == '-';
    words.push_back(has_dash ? "-" + shell_quote(flag.substr(1)) : shell_quote(flag));
  }
  const std::string text = replace_all(join(words, " "), "\n", " ");
  const std::string ticks = ticks_around(text, 1);
  return ticks + text + ticks;
}

std::string heading_line(const PostDraft& draft) {
  std::string line = "# " + with_references(draft.language_name, [](char c) {
                       return contains(std::string_view("\\`*_<&[]~$"), c);
                     });
  if (!draft.flags.empty()) line += " " + flags_span(draft.flags);
  Words scores;
  for (const std::string& score : draft.struck_scores) scores.push_back("<s>" + score + "</s>");
  if (!draft.score.empty()) scores.push_back(draft.score);
  return scores.empty() ? line : line + ", " + join(scores, " ");
}

// In a fenced block the site turns tabs into spaces, and drops control characters and blank ends.
std::string code_block(const PostDraft& draft) {
  const std::string& code = draft.code;
  const bool is_text = is_utf8(code) && !contains(code, '\0');
  if (is_text && (std::ranges::any_of(code, is_control_byte) || code.starts_with('\n') ||
                  is_space(code.back()))) {
    const auto needs_reference = [](unsigned char c) {
      return is_control_byte(c) || c == '<' || c == '>' || c == '&';
    };
    return "<pre><code>" +
           replace_all(with_references(code, needs_reference) + "\n", " \n", "&#32;\n") +
           "</code></pre>";
  }
  const std::string shown = is_text ? code : hex_dump(code);
  const std::string fence = ticks_around(shown, 3);
  return fence + (is_text ? draft.highlighting : "") + "\n" + shown + "\n" + fence;
}

}  // namespace

std::string write_post(const PostDraft& draft) {
  std::string text = heading_line(draft) + "\n\n" + code_block(draft) + "\n";
  if (draft.link.empty()) return text;
  return text + fmt::format("\n[{}]({})\n",
                            draft.site == "tio" ? "Try it online!" : "Attempt This Online!",
                            draft.link);
}

}  // namespace golfjudge

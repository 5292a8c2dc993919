#include "judge/entry/pasted_post.hpp"

#include "judge/base/pattern.hpp"
#include "judge/entry/language/score.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

PostedAnswer read_either_post(std::string_view text, const Language* chosen) {
  const bool is_html =
      pattern_matches("^<(h[1-6]|p|div|blockquote)[ >].*<(pre|code)", trim(text)) &&
      !pattern_matches("\n\n(    |\t|```)", text.substr(0, text.find("<pre")));
  return is_html ? read_html_post(text, chosen) : read_post(text, chosen);
}

// Code has comments that look like headings, and indented lines that look like blocks. So a post
// must both name its language or prove its claim, and set its code apart as no program would.
bool is_convincing(const PostedAnswer& posted, std::string_view text) {
  const Score score = score_code(posted.code, posted.language);
  const bool proves_claim =
      posted.claimed_score == score.bytes || posted.claimed_score == score.chars;
  const bool is_marked_up =
      pattern_matches("(^|\n)(```|~~~)|<(pre|code)[ >]|\\](\\(|: *)https?://", text);
  const bool block_follows_heading =
      pattern_matches("(^|\n)((#|\\*\\*)[^\n]*|[-=]{2,})\n+(<!--[^\n]*\n+)?(    |\t|`)", text);
  if (language_by_title(posted.language_title) != nullptr)
    return proves_claim || is_marked_up || block_follows_heading;
  return trim(text).starts_with("```") ||
         (posted.claimed_score && (is_marked_up || (proves_claim && block_follows_heading)));
}

}  // namespace

std::optional<PostedAnswer> post_in(std::string_view text, const Language* otherwise,
                                    bool is_surely_one) {
  try {
    PostedAnswer posted = read_either_post(text, nullptr);
    if (!is_surely_one && !is_convincing(posted, text)) return std::nullopt;
    return posted.language_title.empty() ? read_either_post(text, otherwise) : posted;
  } catch (const UserError&) {
    if (is_surely_one) throw;
    return std::nullopt;
  }
}

}  // namespace golfjudge

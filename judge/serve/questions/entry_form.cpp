#include "judge/serve/questions/entry_form.hpp"

#include "judge/base/pattern.hpp"
#include "judge/post/rendered_post.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool is_post_in_html(std::string_view text) {
  return pattern_matches("^<(h[1-6]|p|div|blockquote)[ >].*<(pre|code)", trim(text)) &&
         !pattern_matches("\n\n(    |\t|```)", text.substr(0, text.find("<pre")));
}

// Code has comments that look like headings, and indented lines that look like blocks. So a post
// must both name its language or prove its claim, and set its code apart as no program would.
bool is_convincing(const PostedAnswer& posted, std::string_view text) {
  if (is_rendered_post(text)) return true;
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

std::optional<EntryForm> form_of_post(const std::string& text, bool is_surely_one) {
  const bool is_link = is_answer_link(trim(text)) && split_words(text).size() == 1;
  const bool is_html = is_post_in_html(text);
  EntryForm form{is_link ? ".txt" : is_html ? ".html" : ".md", nullptr, true};
  is_surely_one |= is_link;
  try {
    const PostedAnswer posted = is_link   ? read_link(trim(text), nullptr)
                                : is_html ? read_html_post(text, nullptr)
                                          : read_post(text, nullptr);
    form.language = posted.language;
    form.names_a_language = posted.language != nullptr || !posted.language_title.empty();
    is_surely_one |= is_convincing(posted, text);
  } catch (const UserError&) {
    form.language = nullptr;  // judging says why
  }
  return is_surely_one ? std::optional(form) : std::nullopt;
}

const Language* language_if_known(const std::string& id) {
  try {
    return &language_by_id(id);
  } catch (const UserError&) {
    return nullptr;  // judging says so
  }
}

}  // namespace

EntryForm form_of_entry(const std::string& text, const std::string& kind,
                        const std::string& language) {
  const std::string source = decode_source(text);
  if (auto post = kind == "code" ? std::nullopt : form_of_post(source, kind == "post")) {
    if (!language.empty()) post->language = language_if_known(language);
    return *post;
  }
  const Language* chosen =
      language.empty() ? language_of_file("entry.py", source) : language_if_known(language);
  return {extension_of(chosen), chosen};
}

std::string extension_of(const Language* language) {
  return language != nullptr && !language->extensions.empty() ? language->extensions[0] : ".txt";
}

}  // namespace golfjudge

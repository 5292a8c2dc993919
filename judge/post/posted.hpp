#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "judge/base/shell_words.hpp"
#include "judge/entry/language/score.hpp"

namespace golfjudge {

// An answer as a post or a link gives it.
struct PostedAnswer {
  const Language* language = nullptr;  // null if `language_title` is not one of ours
  std::string language_title;
  std::string site;     // of the link that was used, such as "tio"
  std::string site_id;  // that site's, for the language
  std::string code;
  std::string header;
  std::string footer;
  Words flags;  // for the compiler if there is one, else for the interpreter
  bool flags_are_from_prose = false;
  std::optional<std::int64_t> claimed_score;
  std::optional<double> fractional_claim;
  bool claims_characters = false;
  Words struck_scores;
  Words notes;  // for the user
};

// In a link's header or footer, `post` adds its code after a comment with these words.
constexpr std::string_view harness_mark = "golfjudge: from here on, this runs the tests";

// A fraction is claimed rounded, or cut short.
inline bool is_close_to_claim(double bytes, double claim) {
  return std::abs(bytes - claim) < 0.051;
}

bool is_answer_link(std::string_view text);

// These throw UserError. `chosen` is the language that the user named, or null.
PostedAnswer read_link(std::string_view link, const Language* chosen);
PostedAnswer read_post(std::string_view markdown, const Language* chosen);
// Only its language and scores, so it need have no code.
PostedAnswer read_scores_of_post(std::string_view markdown);
// From an answer's body, as a page or the Stack Exchange API has it.
PostedAnswer read_html_post(std::string_view html, const Language* chosen);

}  // namespace golfjudge

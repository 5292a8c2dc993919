#include "judge/post/answer_section.hpp"
#include "judge/post/posted.hpp"

#include <algorithm>

namespace golfjudge {
namespace {

// How surely a line is the one that opens an answer.
enum class Opening { no, any_heading, names_language, scored_prose, scored_heading };

Opening opening_of(const PostPart& part, const PostHeading& heading, bool is_known) {
  if (heading.title.empty()) return Opening::no;
  const bool has_unit = heading.unit != ScoreUnit::none;
  if (part.kind == PostPart::Kind::prose) {
    return is_known && has_unit ? Opening::scored_prose : Opening::no;
  }
  if (has_unit || (is_known && heading.claim)) return Opening::scored_heading;
  if (is_known) return Opening::names_language;
  return heading.claim ? Opening::any_heading : Opening::no;
}

PostHeading heading_that_fits(const std::vector<PostHeading>& row, const Words& blocks) {
  const auto fitting = std::ranges::find_if(row, [&](const PostHeading& heading) {
    return !blocks.empty() &&
           has_score_of(heading, blocks.front(), language_by_title(heading.title));
  });
  return fitting == row.end() ? row.front() : *fitting;
}

}  // namespace

AnswerSection first_answer(const PostOutline& outline) {
  using Kind = PostPart::Kind;
  AnswerSection section;
  std::vector<PostHeading> row(1);
  bool is_in_row = false;
  Opening best = Opening::no;
  for (const PostPart& part : outline.parts) {
    if (part.kind == Kind::block) section.blocks.push_back(part.code);
    if (part.kind == Kind::quoted) section.quoted.push_back(part.code);
    if (part.kind == Kind::snippet) section.snippets.push_back(part.code);
    if (part.kind == Kind::span) section.spans.push_back(part.code);
    is_in_row = is_in_row && part.kind == Kind::heading;
    if (part.kind != Kind::heading && part.kind != Kind::prose) continue;
    const PostHeading heading = read_heading(part.line);
    const bool is_known = !heading.title.empty() && language_by_title(heading.title) != nullptr;
    const Opening opening = opening_of(part, heading, is_known);
    if (opening > best) {
      best = opening;
      section = {};
      row = {heading};
      is_in_row = true;
    } else if (opening == Opening::no) {
      if (section.prose_flags.empty()) section.prose_flags = flags_in_prose(part.line);
    } else if (opening == Opening::scored_heading && is_in_row) {
      row.push_back(heading);
    } else if (opening == Opening::scored_heading && is_known) {
      section.has_more_answers = true;
      break;
    }
  }
  section.heading = heading_that_fits(row, section.blocks);
  return section;
}

bool has_score_of(const PostHeading& heading, std::string_view code, const Language* language) {
  const Score length = score_code(code, language);
  const auto is_claim = [&](std::int64_t n) {
    return n == heading.claim || n == heading.first_term;
  };
  if (heading.fractional_claim)
    return is_close_to_claim(length.exact.value_or(length.bytes), *heading.fractional_claim);
  if (heading.unit == ScoreUnit::characters) return is_claim(length.chars);
  // A language that we don't know may have a code page.
  return is_claim(length.bytes) || (is_only_a_name(language) && is_claim(length.chars));
}

}  // namespace golfjudge

#pragma once

#include "judge/entry/language/score.hpp"
#include "judge/post/post_heading.hpp"

namespace golfjudge {

// An answer's heading, and its code of each kind.
struct AnswerSection {
  PostHeading heading;
  Words blocks;
  Words quoted;
  Words snippets;
  Words spans;
  Words prose_flags;  // those of the first line that mentions any
  bool has_more_answers = false;
};

// From the first answer's heading to the next one that has a language and a score. Headings in a
// row share the code below them, and the first whose score it has is taken.
AnswerSection first_answer(const PostOutline& outline);

bool has_score_of(const PostHeading& heading, std::string_view code, const Language* language);

}  // namespace golfjudge

#pragma once

// The block that a sentence of a question points to.

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

bool ends_in_colon(const Line& line);
std::string_view last_sentence_of(std::string_view text);
// Whether the lines, of which there is one at least, start with words and not with a drawing.
bool opens_as_verse(Lines lines);
// `announcing` is one of `lines`. Empty if more of the question follows it at once.
Lines block_under(const Line& announcing, Lines lines);
// A credit or a remark is no part of a drawing that has no words of its own.
Lines without_closing_words(Lines block);

}  // namespace golfjudge::pasted

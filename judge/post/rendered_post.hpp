#pragma once

// A post as a browser shows it and copies it: "Ruby, 40 36 bytes", the code, and "Try it online!",
// with no marks to say which is which.

#include <optional>

#include "judge/post/post_outline.hpp"

namespace golfjudge {

// Absent unless the text opens with such a heading. It has no code if none could be told.
std::optional<PostOutline> outline_rendered_post(std::string_view text);
// Whether a line is only the words of one, such as "Try it online!".
bool names_a_link(std::string_view text);
// Whether it has both a heading and code.
bool is_rendered_post(std::string_view text);

}  // namespace golfjudge

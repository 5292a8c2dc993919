#pragma once

#include "judge/post/posted.hpp"

namespace golfjudge {

// The answer in text that has no file name to say what it is. Absent if the text is plain code.
// `otherwise` is the language of a post that names none. Throws UserError only if `is_surely_one`.
std::optional<PostedAnswer> post_in(std::string_view text, const Language* otherwise,
                                    bool is_surely_one);

}  // namespace golfjudge

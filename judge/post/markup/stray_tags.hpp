#pragma once

#include <string>
#include <string_view>

namespace golfjudge {

// Escapes each '<' that starts none of the tags that a post may have, so that an unescaped `a<b`
// stays code. Throws UserError for nesting so deep that parsing it would take minutes.
std::string escape_stray_tags(std::string_view html);

}  // namespace golfjudge

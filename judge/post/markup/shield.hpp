#pragma once

// Markdown and HTML parsers replace or drop control characters, CR, noncharacters and bytes that
// aren't UTF-8, all of which golfed code holds. Each such byte crosses a parser as a private-use
// character.

#include <string>
#include <string_view>

namespace golfjudge {

// `unshield(shield(bytes))` is `bytes`, whatever they are.
std::string shield(std::string_view bytes);
std::string unshield(std::string_view text);

}  // namespace golfjudge

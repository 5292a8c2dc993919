#pragma once

// Integers that are not written in decimal digits, such as `10^9`, `2**31-1` or `0xFF`.

#include <optional>
#include <string>
#include <string_view>

namespace golfjudge::pasted {

// The digits of the number. Absent if the text is no such power, or they would be over a thousand.
std::optional<std::string> power_digits(std::string_view text);
// The same for a number that starts with `0x` or `0b`.
std::optional<std::string> prefixed_digits(std::string_view text);

}  // namespace golfjudge::pasted

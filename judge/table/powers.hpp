#pragma once

// Large numbers written short, as `10^9` or `2**31-1`.

#include <optional>
#include <string>
#include <string_view>

namespace golfjudge::pasted {

// The digits of the number. Absent if the text is no such power, or they would be over a thousand.
std::optional<std::string> power_digits(std::string_view text);

}  // namespace golfjudge::pasted

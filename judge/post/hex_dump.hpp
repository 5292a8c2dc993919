#pragma once

// In the form that xxd prints, which is how posts show bytes that are no text.

#include <optional>
#include <string>
#include <string_view>

namespace golfjudge {

std::string hex_dump(std::string_view bytes);
// Absent if the text is anything else.
std::optional<std::string> read_hex_dump(std::string_view text);

}  // namespace golfjudge

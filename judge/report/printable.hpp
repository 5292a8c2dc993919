#pragma once

#include <string>
#include <string_view>

namespace golfjudge {

// Spells out what a terminal would obey or not show: control characters, invisible ones and bytes
// that aren't UTF-8. Newlines are kept only in the second.
std::string printable(std::string_view text);
std::string printable_lines(std::string_view text);

// For a message, which may hold a program's traceback. Lines after the first get the indent.
std::string printable_message(std::string_view text, std::string_view indent = "");

// The columns that printable text takes in a terminal.
std::size_t display_width(std::string_view text);

}  // namespace golfjudge

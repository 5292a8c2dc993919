#pragma once

#include <string>
#include <string_view>

namespace golfjudge {

// CommonMark, with allowances for posts that were written before Stack Exchange adopted it. Lines
// end in LF; a CR, like every other byte of code, comes through unchanged.
std::string markdown_to_html(std::string_view markdown);
// For a page: with tables, and without any HTML of its own.
std::string markdown_to_show(std::string_view markdown);
// A CR is a line end only in a text that has no other, or before LF. Elsewhere it is code.
std::string with_plain_line_ends(std::string_view text);

}  // namespace golfjudge

#pragma once

#include <string>
#include <string_view>

namespace golfjudge {

// Any bytes as text for HTML or XML, in an element or a quoted attribute. What can't be shown is
// spelt out as in a terminal; only the second keeps newlines and tabs.
std::string markup_text(std::string_view text);
std::string markup_lines(std::string_view text);
// Keeps a message's lines, even in an attribute.
std::string markup_message(std::string_view text);
// The same for one line of Markdown.
std::string markdown_text(std::string_view raw);

}  // namespace golfjudge

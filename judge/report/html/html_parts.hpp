#pragma once

// The pieces of a page. Parameters called `html` are markup; all others are any bytes.

#include <string>
#include <string_view>

#include "judge/base/shell_words.hpp"
#include "judge/engine/verdict/verdict.hpp"
#include "reference/core/picture.hpp"

namespace golfjudge {

// The files in assets/, which the build embeds.
extern const std::string_view page_style;
extern const std::string_view page_script;

struct MarkedText {
  std::string text;
  // The bytes to mark. An empty range marks the place where something is missing.
  std::size_t from = std::string::npos;
  std::size_t to = std::string::npos;
};

// One file that loads nothing.
std::string html_page(std::string_view title, std::string_view html);
std::string html_element(std::string_view tag, std::string_view css_class, std::string_view html);
std::string html_paragraph(std::string_view css_class, std::string_view text);
std::string html_folded(std::string_view summary_html, std::string_view html, bool is_open = false);
// A heading over preformatted text, which is cut if it is very long.
std::string html_listing(std::string_view heading, std::string_view text);
std::string html_listing(std::string_view heading, const MarkedText& marked);
std::string html_marked(const MarkedText& marked);
std::string html_table(const Words& headings, const std::string& rows_html);
std::string html_cells(const Words& texts);
std::string html_verdict(Verdict verdict);
std::string html_notes(const Words& notes);
// A player; nothing if the picture has no grid.
std::string html_picture(const Picture& picture, bool opens_at_end);

}  // namespace golfjudge

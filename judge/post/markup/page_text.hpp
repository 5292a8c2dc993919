#pragma once

#include <string>
#include <string_view>

namespace golfjudge {

// A page's text as Markdown would lay it out: code blocks are fenced, and tables have bars. Of a
// saved thread, only the question's. Throws UserError.
std::string page_text(std::string_view html);

}  // namespace golfjudge

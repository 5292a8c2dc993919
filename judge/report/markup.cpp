#include "judge/report/markup.hpp"

#include "judge/report/printable.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string with_entities(std::string text) {
  for (const auto& [sign, entity] :
       {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
    text = replace_all(std::move(text), sign, entity);
  return text;
}

}  // namespace

std::string markup_text(std::string_view text) { return with_entities(printable(text)); }

std::string markup_message(std::string_view text) {
  return replace_all(with_entities(printable_message(text)), "\n", "&#10;");
}

std::string markup_lines(std::string_view text) {
  std::string result;
  for (std::size_t tab = text.find('\t'); tab != std::string_view::npos; tab = text.find('\t')) {
    result += printable_lines(text.substr(0, tab)) + '\t';
    text.remove_prefix(tab + 1);
  }
  return with_entities(result + printable_lines(text));
}

std::string markdown_text(std::string_view raw) {
  std::string text;
  for (const char c : printable(raw)) {
    if (c == '<' || c == '>' || c == '&') {
      text += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
      continue;
    }
    if (contains(std::string_view("\\`*_[]|~#$!"), c)) text += '\\';
    text += c;
  }
  return text;
}

}  // namespace golfjudge

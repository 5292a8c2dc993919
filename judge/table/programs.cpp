#include "judge/table/programs.hpp"

#include "judge/table/separator.hpp"

namespace golfjudge::pasted {
namespace {

bool opens_program(std::string_view text) {
  const std::string_view first = text.substr(0, text.find(' '));
  if (first == "def") return holds(text, "(") && (text.ends_with(':') || !holds_arrow(text));
  if (text.starts_with("import qualified ")) return true;
  if (holds_arrow(text) || first == text) return false;
  if (first == "from") return holds(text, " import");
  if (is_listed(first, "import #include")) return !reads_as_sentence(text);
  if (is_listed(first, "class while") && text.ends_with(':')) return !reads_as_sentence(text);
  return is_letter(text[0]) && text.ends_with('{') &&
         (holds(text, ")") || is_listed(first, "class public"));
}

bool continues_program(const Line& line) {
  const std::string_view text = line.text;
  if (is_space(text[0]) || is_among(text[0], "}#@/") || text == "end" || holds(text, " :: "))
    return true;
  if (text.ends_with(':') && is_listed(text.substr(0, text.find_first_of(" :")), "for if else try"))
    return true;
  return !line.is_prose && is_letter(text[0]) && !holds_arrow(text) &&
         !is_listed(text.substr(0, text.find_first_of(" :(")), "Input Output In Out IN OUT") &&
         (holds(text, "=") || text.ends_with(';') || text.ends_with(')'));
}

}  // namespace

void mark_programs(std::span<Line> page) {
  bool is_inside = false;
  bool is_under_label = false;
  for (Line& line : page) {
    if (line.is_blank()) continue;
    is_inside = (is_inside && continues_program(line)) ||
                (!is_under_label && opens_program(trim_end(line.text)));
    line.is_program = is_inside;
    if (is_inside) continue;
    // Under `Input:` or `Truthy`, a program is data.
    const bool is_label = plain_words(line.text.substr(0, line.text.find(':'))).size() <= 2 &&
                          mentions(line.text, "input output in out file truthy falsy falsey");
    if (is_label || line.is_prose || is_title(line.text)) is_under_label = is_label;
  }
}

}  // namespace golfjudge::pasted

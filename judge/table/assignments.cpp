#include "judge/table/assignments.hpp"

namespace golfjudge::pasted {

Assignments assignments_in(std::string_view text, char sign) {
  text = trim(text);
  const std::string outline = Outline(text).text;
  Assignments all;
  std::size_t value_start = 0;
  for (std::size_t at = outline.find(sign); at != nowhere; at = outline.find(sign, at + 1)) {
    const std::size_t end =
        value_start + trim_end(text.substr(value_start, at - value_start)).size();
    std::size_t start = end;
    while (start > value_start && is_name_byte(text[start - 1])) --start;
    // The 1 of `String 1:` belongs to the name.
    if (end == start + 1 && is_digit(text[start]) && start > value_start + 2 &&
        text[start - 1] == ' ' && is_letter(text[start - 2])) {
      for (--start; start > value_start && is_letter(text[start - 1]);) --start;
    }
    if (start == end || is_digit(text[start]) || (all.names.empty() && start > 0)) return {};
    if (start > 0 && !is_space(text[start - 1]) && !is_among(text[start - 1], ",;")) return {};
    if (start > 0) {
      std::string_view value = trim(text.substr(value_start, start - value_start));
      if (value.ends_with(" and")) value.remove_suffix(4);
      all.values.push_back(trim_marks(value, ",;"));
    }
    all.names.emplace_back(text.substr(start, end - start));
    value_start = at + 1;
  }
  all.values.push_back(trim(text.substr(value_start)));
  return all;
}

}  // namespace golfjudge::pasted

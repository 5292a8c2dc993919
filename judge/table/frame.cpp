#include "judge/table/frame.hpp"

#include "judge/table/cell.hpp"

namespace golfjudge::pasted {

Framed framed(std::string_view text) {
  const std::string outline = Outline(text).text;
  Framed line;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(outline.find_first_of(" \t,=:", start), text.size());
    const std::string_view token = text.substr(start, end - start);
    if (token.empty()) continue;
    const Shape shape = shape_of(token);
    if (is_notation(shape)) {
      line.values.push_back(token);
      line.frame += shape == Shape::bracketed ? "\1 " : shape == Shape::quoted ? "\2 " : "\3 ";
    } else {
      line.frame += lowercase(token) + ' ';
      line.has_words = true;
    }
  }
  return line;
}

}  // namespace golfjudge::pasted

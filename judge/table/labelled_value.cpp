#include "judge/table/labelled_value.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "judge/table/cell.hpp"

namespace golfjudge::pasted {
namespace {

bool reads_as_words(std::string_view text) {
  return is_letter(text[0]) && shape_of(text) == Shape::text && !holds_digit(text);
}

// Words in brackets, or the `2:` that numbers the next case, under a value of one piece.
bool is_aside_under(std::string_view text, std::string_view above) {
  const bool is_in_brackets =
      text.starts_with('(') && text.ends_with(')') && holds(text, " ") &&
      ((is_letter(text[1]) && is_letter(text[2])) ||
       (shape_of(above) == Shape::number && text.find_first_of("<=>") != nowhere));
  const bool is_case_number = text.size() < 4 && text.ends_with(':') && is_digit(text[0]);
  return (is_in_brackets || is_case_number) && !above.starts_with('(') &&
         shape_of(above) != Shape::text;
}

// Takes in the answers after each `or` that ends the first `count` lines, or stands under them.
std::size_t with_other_answers(Lines below, std::size_t count) {
  const auto is_or = [](const Line& line) { return lowercase(trim_marks(line.text, ":")) == "or"; };
  while (count > 0) {
    Lines rest = without_blank_ends(below.subspan(count));
    if (!is_or(below[count - 1])) {
      if (rest.empty() || !is_or(rest[0])) break;
      rest = without_blank_ends(rest.subspan(1));
    }
    const auto end = std::ranges::find_if(rest, [](const Line& line) {
      return line.is_blank() || line.is_prose || is_caption(line.text);
    });
    if (end == rest.begin()) break;
    count = rest.data() + (end - rest.begin()) - below.data();
  }
  return count;
}

// Takes in the rest of a picture that has blank lines in it.
std::size_t with_rest_of_picture(const Labelled& part, Lines below, std::size_t count) {
  const auto is_drawn = [](const Line& line) {
    return line.is_blank() || (!line.is_rule && !line.is_prose && line.text != "```" &&
                               (line.text.starts_with(' ') || !holds_letter(line.text)));
  };
  const auto indent_of = [](const Line& line) { return line.text.find_first_not_of(' '); };
  const Lines value = below.first(count);
  const bool is_ragged =
      std::ranges::adjacent_find(value, std::not_equal_to(), indent_of) != value.end() &&
      !is_among(trim(value[0].text)[0], "[({");
  if (is_notation(text_of(value)) && !is_ragged) return count;
  // A ragged picture of letters has some at the margin.
  const auto is_in_picture = [&](const Line& line) {
    return is_drawn(line) ||
           (is_ragged && line.is_data() && line.text != "```" && !is_explanation(line.text) &&
            (holds(line.text, "  ") || (!holds(line.text, " ") && !is_title(line.text)) ||
             (part.is_closed && !(&line)[-1].is_blank())));
  };
  const auto end = std::find_if_not(below.begin() + count, below.end(), is_in_picture);
  // After the last case, only the question's prose shows where a picture ends.
  const bool is_whole =
      end == below.end() ? part.is_closed || is_ragged : is_ragged && end->is_prose;
  return is_whole ? without_blank_ends({below.begin(), end}).size() : count;
}

}  // namespace

// The lines of a value end at a blank one, or where the question's prose goes on.
Lines value_lines(const Labelled& part, Doubts& doubts) {
  const bool has_rest = !part.label.rest.empty();
  const Lines below = has_rest ? part.below : without_blank_ends(part.below);
  const bool is_fenced = !below.empty() && below[0].is_fenced;
  const bool is_prose =
      has_rest ? reads_as_sentence(part.label.rest) : !below.empty() && below[0].is_prose;
  const bool is_text = part.is_closed && paragraphs_of(below).size() == 1 && is_prose;
  std::size_t count = 0;
  for (; count < below.size(); ++count) {
    const Line& line = below[count];
    if (is_fenced ? !line.is_fenced : line.is_blank()) break;
    // Over a blank line and the next input, a caption belongs to that case.
    const bool heads_next = count == 0 && line.text.ends_with(':') && is_caption(line.text) &&
                            below.size() == 1 && part.below.size() > 1 &&
                            part.below.back().is_blank();
    if (is_fenced || (count == 0 && !has_rest && !heads_next)) continue;
    if (is_explanation(line.text) || (part.label.role == Role::in && names_step(line.text))) break;
    const std::string_view above = count == 0 ? part.label.rest : below[count - 1].text;
    if (has_rest && count == 0 && line.is_rule && !trim_marks(above, "-=+|").empty()) break;
    if (is_notation(above) && ((has_rest && reads_as_words(line.text)) || is_title(line.text)))
      break;
    if (is_aside_under(line.text, above)) break;
    if (!line.is_prose || (is_text && !has_rest)) continue;
    if (shape_of(above) == Shape::text && holds_letter(above) &&
        !mentions(line.text, "code shortest"))
      doubts.add("may be prose, or part of the value above it", line.number);
    if (!is_prose || has_rest) break;
  }
  if (!has_rest && !is_fenced && count > 0) {
    if (part.label.role == Role::out) count = with_other_answers(below, count);
    const std::size_t first_part = std::exchange(count, with_rest_of_picture(part, below, count));
    if (count > first_part)
      doubts.add("this answer goes on past a blank line", below[0].number, Doubts::Reach::its_case);
  }
  return without_blank_ends(below.first(count));
}

Lines answer_lines(const Labelled& output, Lines input, Doubts& doubts) {
  const auto paragraphs = paragraphs_of(output.below);
  const bool is_alike = input.size() > 1 && output.label.rest.empty() && !paragraphs.empty() &&
                        paragraphs[0].size() == input.size() &&
                        std::ranges::any_of(input, &Line::is_prose);
  return is_alike ? paragraphs[0] : value_lines(output, doubts);
}

std::string value_text(const Labelled& part, Lines lines) {
  const std::string_view rest = part.label.rest;
  if (rest.empty()) return text_of(lines);
  std::string text(rest);
  // Lines that continue a value are indented to stand under its start.
  const std::size_t indent = rest.data() - part.line->text.data();
  for (const Line& line : lines)
    (text += '\n') +=
        line.text.substr(std::min({indent, line.text.find_first_not_of(' '), line.text.size()}));
  return text;
}

}  // namespace golfjudge::pasted

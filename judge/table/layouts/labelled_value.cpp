#include "judge/table/layouts/labelled_value.hpp"

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

// Words, or the `2:` that numbers the next case, under a value of one piece.
bool is_aside_under(const Line& line, const Text& above, bool is_on_label) {
  const Text& text = line.text;
  const bool is_words = is_on_label && is_letter(text[0]) && !holds_digit(text) && is_phrase(text);
  if ((is_words || line.is_title) && is_notation(above)) return true;
  const bool is_in_brackets = stands_between(text, '(', ')') && holds(text, " ") &&
                              (leading_letters(text.substr(1)).size() > 1 ||
                               (is_number(above) && holds_one_of(text, "<=>")));
  const bool is_case_number = text.size() < 4 && text.ends_with(':') && is_digit(text[0]);
  return (is_in_brackets || is_case_number) && !above.starts_with('(') &&
         above.shape() != Shape::text;
}

// Takes in the answers after each `or` that ends the first `count` lines, or stands under them.
std::size_t with_other_answers(Lines below, std::size_t count) {
  const auto is_or = [](const Line& line) { return spells(trim_marks(line.text, ":"), "or"); };
  while (true) {
    Lines rest = without_blank_ends(below.subspan(count));
    if (!is_or(below[count - 1])) {
      if (rest.empty() || !is_or(rest[0])) return count;
      rest = without_blank_ends(rest.subspan(1));
    }
    const auto end =
        find_if(rest, [](const Line& line) { return line.is_blank() || line.is_aside(); });
    if (end == rest.begin()) return count;
    count = std::to_address(end) - below.data();
  }
}

// Takes in the rest of a picture that has blank lines in it.
std::size_t with_rest_of_picture(const Labelled& part, Lines below, std::size_t count) {
  const auto indent_of = [](const Line& line) { return line.text.find_first_not_of(' '); };
  const Lines value = below.first(count);
  const bool is_ragged =
      std::ranges::adjacent_find(value, std::not_equal_to(), indent_of) != value.end() &&
      !is_among(trim(value[0].text)[0], "[({");
  if (count == below.size() || (!is_ragged && is_notation(text_of(value)))) return count;
  const auto is_in_picture = [&](const Line& line) {
    if (!line.is_data() || line.text == "```") return line.is_blank();
    if (line.text.starts_with(' ') || !holds_letter(line.text)) return true;
    // A ragged picture of letters has some at the margin.
    return is_ragged && !line.is_explanation() &&
           (holds(line.text, "  ") || (!holds(line.text, " ") && !line.is_title) ||
            (part.is_closed && !(&line)[-1].is_blank()));
  };
  const auto end = find_if_not(below.begin() + count, below.end(), is_in_picture);
  // After the last case, only the question's prose shows where a picture ends.
  const bool is_whole =
      end == below.end() ? part.is_closed || is_ragged : is_ragged && end->is_prose;
  return is_whole ? without_blank_ends({below.begin(), end}).size() : count;
}

// An indent that a label shares with the lines under it is the page's, and not the value's.
Text text_under(const Line& label, Lines lines) {
  const std::string_view indent = label.text.substr(0, label.text.find_first_not_of(' '));
  const auto stands_out = [&](const Line& line) {
    return !line.is_blank() && !line.text.starts_with(indent);
  };
  if (indent.empty() || any_of(lines, stands_out)) return text_of(lines);
  std::vector<Line> flush(lines.begin(), lines.end());
  for (Line& line : flush) {
    if (!line.is_blank()) line.text = line.text.substr(indent.size());
  }
  return text_of(flush);
}

}  // namespace

Lines past_caption(const Labelled& part) {
  const Lines below = without_blank_ends(part.below);
  if (!part.label.rest.empty() || below.size() < 3 || !below[1].is_blank() || !below[2].is_data())
    return below;
  const Line& first = below[0];
  const bool is_caption =
      first.is_caption && first.text.ends_with(':') && word_count(first.text) > 2;
  const bool remarks_on_value = first.is_prose && first.text.ends_with('.') &&
                                mentions(part.line->text, "example sample") &&
                                is_notation(below[2].text);
  return is_caption || remarks_on_value ? below.subspan(2) : below;
}

// The lines of a value end at a blank one, or where the question's prose goes on.
Lines value_lines(const Labelled& part, Doubts& doubts) {
  const bool has_rest = !part.label.rest.empty();
  const Lines below = has_rest ? part.below : past_caption(part);
  if (below.empty()) return below;
  if (below[0].is_fenced)
    return without_blank_ends({below.begin(), find_if_not(below, &Line::is_fenced)});
  const bool is_prose = !has_rest && below[0].is_prose;
  const bool is_text = part.is_closed && is_prose && none_of(below, &Line::is_blank);
  // Over a blank line and the next input, a caption belongs to that case.
  const bool heads_next = below.size() == 1 && below[0].is_caption &&
                          below[0].text.ends_with(':') && part.below.back().is_blank();
  std::size_t count = has_rest || heads_next ? 0 : 1;
  for (; count < below.size() && !below[count].is_blank(); ++count) {
    const Line& line = below[count];
    const Text above = count == 0 ? Text(part.label.rest) : below[count - 1].text;
    if (line.is_explanation() || (part.is_input() && names_step(line.text)) ||
        is_aside_under(line, above, has_rest))
      break;
    if (count == 0 && line.is_rule && !trim_marks(above, "-=+|").empty()) break;
    if (!line.is_prose || is_text) continue;
    if (is_phrase(above) && !mentions(line.text, "code shortest"))
      doubts.of_case("may be prose, or part of the value above it", line.number);
    if (!is_prose) break;
  }
  if (!has_rest && count > 0) {
    if (part.is_answer()) count = with_other_answers(below, count);
    const std::size_t first_part = std::exchange(count, with_rest_of_picture(part, below, count));
    if (count > first_part) doubts.of_case(goes_past_blank, below[0].number);
  }
  return below.first(count);
}

Text value_text(const Labelled& part, Lines lines) {
  const std::string_view rest = part.label.rest;
  if (rest.empty()) return text_under(*part.line, lines);
  if (lines.empty()) return rest;
  std::string text(rest);
  // Lines that continue a value are indented to stand under its start.
  const std::size_t indent = rest.data() - part.line->text.data();
  for (const Line& line : lines)
    (text += '\n') +=
        line.text.substr(std::min({indent, line.text.find_first_not_of(' '), line.text.size()}));
  return text;
}

}  // namespace golfjudge::pasted

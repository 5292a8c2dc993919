#include "judge/table/page/blocks.hpp"

namespace golfjudge::pasted {
namespace {

// A song has none of these words.
bool is_about_the_task(const Line& line) {
  const std::string_view text = line.text;
  if (topic_headed_by(text) != Topic::none) return line.is_title || text.ends_with(':');
  return (line.is_prose || line.is_heading()) &&
         mentions(text,
                  "golf output outputs print printed program code bytes shortest trailing newline "
                  "newlines whitespace challenge input loopholes characters allowed rules");
}

}  // namespace

bool ends_in_colon(const Line& line) { return trim_marks(line.text, "*_").ends_with(':'); }

std::string_view last_sentence_of(std::string_view text) {
  text = trim_marks(text, ".:");
  const std::size_t stop = text.rfind(". ");
  return stop == nowhere ? text : text.substr(stop + 2);
}

bool opens_as_verse(Lines lines) {
  const Lines opening = paragraphs_of(lines)[0];
  return !opening[0].is_fenced && !opening[0].text.starts_with("http") &&
         (opening[0].is_prose || opening[0].is_title ||
          (holds_letter(opening[0].text) && opening.size() > 1 && opening[1].is_prose &&
           !is_about_the_task(opening[1])));
}

Lines without_closing_words(Lines block) {
  const auto has_word = [](const Line& line) { return holds_long_word(line.text); };
  const auto first = find_if(block, has_word);
  const bool is_remark = first != block.end() && first - block.begin() > 2 &&
                         is_letter(first->text[0]) &&
                         (holds(first->text, ": ") || word_count(first->text) > 4);
  return is_remark ? without_blank_ends({block.begin(), first}) : block;
}

Lines block_under(const Line& announcing, Lines lines) {
  constexpr std::size_t longest_caption = 6;  // words; a credit has more
  const Lines below = without_blank_ends(lines.subspan(&announcing + 1 - lines.data()));
  if (below.empty()) return {};
  if (below[0].is_fenced)
    return without_blank_ends({below.begin(), find_if_not(below, &Line::is_fenced)});
  if (below[0].text.starts_with("http"))
    return below.first(mentions(announcing.text, "url") ? 1 : 0);
  const bool is_verse = opens_as_verse(below);
  const bool is_lettered = holds_letter(below[0].text);
  const auto ends_block = [&](const Line& line) {
    const bool opens_paragraph = (&line - 1)->is_blank() && &line != below.data();
    // As `Fizz` may stand among numbers.
    const bool may_be_item =
        is_lettered || (is_number(below[0].text) && word_count(line.text) == 1);
    const bool is_hint = opens_paragraph && starts_with_any(line.text, {"(Hint", "Hint:"});
    return line.is_fenced || is_about_the_task(line) || is_hint || line.text.starts_with("http") ||
           (!is_verse &&
            (line.is_prose || ((opens_paragraph || !may_be_item) && line.is_heading())));
  };
  const Lines block = without_blank_ends({below.begin(), find_if(below, ends_block)});
  const Lines drawing = without_closing_words(block);
  const bool has_caption = drawing.size() < block.size() && !block[drawing.size()].is_blank() &&
                           word_count(block[drawing.size()].text) <= longest_caption &&
                           mentions(announcing.text, "exact exactly");
  return has_caption ? block : drawing;
}

}  // namespace golfjudge::pasted

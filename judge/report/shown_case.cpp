#include "judge/report/shown_case.hpp"

#include "judge/report/printable.hpp"
#include "judge/report/terminal/excerpt.hpp"
#include "judge/report/terminal/terminal.hpp"

namespace golfjudge {

std::string terminal_case(const ShownCase& shown, const std::string& drawn,
                          const Palette& palette) {
  constexpr std::size_t most_lines = 200;
  const Picture& picture = shown.picture;
  std::string text = palette.bold(printable(shown.title)) + "\n" + drawn;
  if (!picture.has_grid()) {
    text += "\n" + excerpt(picture.text, Keep::both_ends, most_lines, palette) +
            notes_text(picture.notes, palette);
  }
  // An answer of many lines is itself a picture, and has just been drawn.
  if (!picture.has_grid() || shown.answer.find('\n') >= shown.answer.size() - 1) {
    text += "\n" + palette.bold(shown.judgement ? "Output" : "Answer") + "\n" +
            excerpt(shown.answer, Keep::start, most_lines, palette);
  }
  if (const auto& judgement = shown.judgement) {
    text +=
        "\n" + palette.verdict(judgement->verdict) +
        (judgement->message.empty() ? "" : "  " + printable_message(judgement->message, "    ")) +
        "\n";
  }
  if (shown.difference) text += diff_excerpt(shown.expected, *shown.difference, palette);
  return text;
}

}  // namespace golfjudge

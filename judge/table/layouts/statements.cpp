// A case a line, as a sentence or as a program's assertion.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {

void draft_sentences(Lines lines, Drafts& drafts) {
  Draft& draft = drafts.emplace_back(Layout::sentences);
  draft.signals.is_titled = draft.signals.may_stand_alone = true;
  std::string_view opening;
  std::vector<const Line*> others;
  for (const Line& line : lines) {
    const auto told = told_case(line.text);
    if (told && !told->input.empty() && !told->answer.empty()) {
      draft.add(just(line), {told->input}, told->answer);
      opening = before(line.text, " ");
    } else if (line.is_prose) {
      others.push_back(&line);
    }
  }
  if (draft.rows.empty()) return;
  for (const Line* line : others) {
    const bool is_near = line->number < draft.last_line() && line->number + 2 >= draft.first_line();
    if ((holds_digit(line->text) && before(line->text, " ") == opening) ||
        (is_near && names_output(line->text)))
      draft.doubts.left_out("skipped as prose, but may be a case", line->number);
  }
}

// `assert f(1, 2) == 3`, `assert f(4)` and `assert not f(5)`.
void draft_assertions(Lines lines, Drafts& drafts) {
  constexpr std::string_view keyword = "assert ";
  Draft& draft = drafts.emplace_back(Layout::assertions);
  for (const Line& line : lines) {
    std::string_view claim = trim_marks(line.text, ";");
    if (!claim.starts_with(keyword)) continue;
    claim = trim(claim.substr(keyword.size()));
    const bool is_denied = starts_with_any(claim, {"not ", "!"});
    if (is_denied) claim = trim(claim.substr(claim[0] == '!' ? 1 : 3));
    const std::size_t end = Outline(claim).text.find(')');
    if (end == nowhere) continue;
    const std::string_view rest = trim(claim.substr(end + 1));
    std::string_view answer = is_denied ? "false" : "true";
    if (!rest.empty() && rest[0] != '#') {
      if (is_denied || !starts_with_any(rest, {"==", "is "})) continue;
      answer = trim(rest.substr(rest.starts_with("===") ? 3 : 2));
    }
    draft.add(just(line), {claim.substr(0, end + 1)}, answer);
  }
}

}  // namespace golfjudge::pasted

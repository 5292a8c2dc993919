// Tests as a program's assertions: `assert f(1, 2) == 3`, `assert f(4)` and `assert not f(5)`.

#include "judge/table/draft.hpp"

namespace golfjudge::pasted {

void draft_assertions(Lines lines, Drafts& drafts) {
  constexpr std::string_view keyword = "assert ";
  Draft draft{"asserts", "an assertion a line", 0.98};
  for (const Line& line : lines) {
    std::string_view claim = trim_marks(line.text, ";");
    if (!claim.starts_with(keyword)) continue;
    claim = trim(claim.substr(keyword.size()));
    const bool is_denied = claim.starts_with("not ") || claim.starts_with('!');
    if (is_denied) claim = trim(claim.substr(claim[0] == '!' ? 1 : 3));
    const std::size_t end = Outline(claim).text.find(')');
    if (end == nowhere) continue;
    const std::string_view rest = trim(claim.substr(end + 1));
    std::string_view answer = is_denied ? "false" : "true";
    if (!rest.empty() && rest[0] != '#') {
      if (is_denied || !(rest.starts_with("==") || rest.starts_with("is "))) continue;
      answer = trim(rest.substr(rest.starts_with("===") ? 3 : 2));
    }
    draft.rows.push_back(
        {line.number, line.number, {std::string(claim.substr(0, end + 1))}, std::string(answer)});
  }
  drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted

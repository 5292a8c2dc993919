// An input as a heading, a prompt or a sentence, with its answer under it or after it.

#include <algorithm>

#include "judge/table/cell.hpp"
#include "judge/table/draft.hpp"
#include "judge/table/phrases.hpp"

namespace golfjudge::pasted {
namespace {

using HeadingInput = std::optional<std::string_view>;

std::string_view without_remark(std::string_view text) {
  const std::size_t end = std::min(text.find(" //"), text.find(" <- "));
  const bool has_words =
      end != nowhere && holds_letter(text.substr(end)) && holds_digit(text.substr(0, end));
  return trim(text.substr(0, std::min(text.find("  #"), has_words ? end : nowhere)));
}

// The input in `3:`, `n = 3`, `Size 3:`, `f(3)`, `Input: 3` or `Given 3, print:`.
HeadingInput named_input(std::string_view text) {
  if (text.empty() || is_space(text[0])) return std::nullopt;
  text = without_remark(text);
  if (const auto told = told_case(text); told && !told->input.empty() && told->answer.empty())
    return told->input;
  const bool is_marked = text.ends_with(':');
  if (is_marked) text = trim(text.substr(0, text.size() - 1));
  for (const std::string_view prompt : {"> ", ">>> ", "For "}) {
    if (text.starts_with(prompt)) text.remove_prefix(prompt.size());
  }
  if (is_marked && is_notation(text)) return text;
  if (is_marked && text.size() == 1 && !is_among(text[0], ":.|'")) return text;
  const auto is_name_part = [](char c) { return is_letter(c) || c == ' ' || c == '_'; };
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_part));
  const std::string_view rest = text.substr(name.size());
  if (!holds_letter(name) || rest.empty() || names_output(name) ||
      (reads_as_sentence(text) && !names_input(name)) ||
      mentions(name, "example test case frame step note"))
    return std::nullopt;
  const std::string_view value = rest[0] == ':' || rest[0] == '=' ? trim(rest.substr(1)) : rest;
  if (names_input(name) && plain_words(name).size() < 3 && (rest[0] == ':' || is_notation(value)))
    return value;
  if (rest[0] == '=')
    return is_notation(rest.substr(rest.rfind('=') + 1)) ? std::optional(text) : std::nullopt;
  if (!is_notation(value)) return std::nullopt;
  if (rest[0] == '(' && !name.ends_with(' ')) return text;
  return is_marked || rest[0] == ':' ? std::optional(value) : std::nullopt;
}

// The input in `> 3`, `$ ./double 3` or `$ echo 3 | ./double`.
HeadingInput prompted_input(std::string_view text) {
  if (text.starts_with(">>") && text.size() > 2 && is_digit(text[2])) return trim(text.substr(2));
  if (text.empty() || !is_among(text[0], ">$")) return std::nullopt;
  const Parts words = split_at_gaps(text, 1);
  if (words.size() < 2 || !is_listed(words[0], "> >> >>> $")) return std::nullopt;
  if (words.size() > 4 && words[1] == "echo" && words[3] == "|") return words[2];
  const bool names_program = words[1].starts_with("./") || words[1].ends_with(".exe");
  if (names_program ? words.size() < 3 : words[0] == "$") return std::nullopt;
  return spanning(words[names_program ? 2 : 1], words.back());
}

// Among pictures, a line of values needs no mark to be an input.
HeadingInput bare_input(std::string_view text) {
  if (text.empty() || is_space(text[0])) return std::nullopt;
  text = without_remark(text);
  const bool is_value = is_notation(text) && (holds_digit(text) || holds_letter(text));
  return is_value ? std::optional(text) : std::nullopt;
}

bool is_drawing(std::string_view text) { return !holds_digit(text) && !holds(text, "\""); }

// A title between an answer and the question's prose.
bool heads_section(Lines lines, std::size_t at) {
  const auto next =
      without_blank_ends(lines.subspan(at + 1, std::min<std::size_t>(2, lines.size() - at - 1)));
  return at > 1 && lines[at - 1].is_blank() && is_title(lines[at].text) && !next.empty() &&
         next[0].is_prose && !holds_letter(lines[at - 2].text);
}

Draft headed_draft(Lines lines, HeadingInput (*input_of)(std::string_view), double trust) {
  Draft draft{"headings", "an input as a heading, with its answer under it", trust};
  for (std::size_t at = 0, end = 1; at < lines.size(); at = end++) {
    const auto input = input_of(lines[at].text);
    if (!input) continue;
    while (end < lines.size() && !input_of(lines[end].text) && !lines[end].is_prose &&
           !is_caption(lines[end].text) && !heads_section(lines, end))
      ++end;
    Lines answer = without_blank_ends(lines.subspan(at + 1, end - at - 1));
    if (!answer.empty() && is_listed(trim(answer[0].text), ">> >>>") &&
        lines[at].text.starts_with(">>"))
      answer = without_blank_ends(answer.subspan(1));
    if (answer.size() > 2 && answer.back().is_rule && answer[answer.size() - 2].is_blank())
      answer = without_blank_ends(answer.first(answer.size() - 1));
    if (answer.empty()) {
      if (lines[at].is_prose) draft.doubts.add("an input with no answer", lines[at].number);
      continue;
    }
    const auto blanks = std::ranges::count_if(answer, &Line::is_blank);
    draft.rows.push_back({lines[at].number,
                          answer.back().number,
                          {std::string(*input)},
                          text_of(answer),
                          static_cast<int>(1 + answer.size() - blanks)});
    const auto is_like_heading = [](const Line& line) {
      return (holds(line.text, "=") && holds_letter(line.text)) || names_output(line.text);
    };
    if (std::ranges::any_of(answer, is_like_heading))
      draft.doubts.add("this answer may hold more than the answer", answer[0].number);
    if (blanks > 0) draft.doubts.add("this answer goes on past a blank line", answer[0].number);
  }
  return draft;
}

void draft_sentences(Lines lines, Drafts& drafts) {
  Draft draft{"sentences", "a sentence for each case", 0.79};
  std::string_view opening;
  std::vector<const Line*> others;
  const auto opening_of = [](std::string_view text) { return text.substr(0, text.find(' ')); };
  for (const Line& line : lines) {
    const auto told = told_case(line.text);
    if (told && !told->input.empty() && !told->answer.empty()) {
      draft.rows.push_back(
          {line.number, line.number, {std::string(told->input)}, std::string(told->answer)});
      opening = opening_of(line.text);
    } else if (line.is_prose) {
      others.push_back(&line);
    }
  }
  if (draft.rows.empty()) return;
  draft.may_stand_alone = true;
  for (const Line* line : others) {
    if ((holds_digit(line->text) && opening_of(line->text) == opening) ||
        (names_output(line->text) && line->number < draft.rows.back().line &&
         line->number + 2 >= draft.rows[0].line))
      draft.doubts.add("skipped as prose, but may be a case", line->number);
  }
  drafts.push_back(std::move(draft));
}

}  // namespace

void draft_headed(Lines lines, Drafts& drafts) {
  draft_sentences(lines, drafts);
  Draft named = headed_draft(lines, named_input, 0.85);
  // One heading is enough if it says that an answer follows.
  const auto tells_lone_case = [&](const Line& line) {
    return line.number == named.rows[0].line && trim(line.text).ends_with(':') &&
           names_output(line.text) && told_case(line.text) && holds_digit(named.rows[0].inputs[0]);
  };
  named.may_stand_alone = named.rows.size() == 1 && std::ranges::any_of(lines, tells_lone_case);
  if (named.rows.size() > 1 || named.may_stand_alone) drafts.push_back(std::move(named));
  // A prompt opens the block. Otherwise `>` marks the answers.
  const auto first = std::ranges::find_if(
      lines, [](const Line& line) { return line.is_data() && !is_caption(line.text); });
  if (first == lines.end()) return;
  if (prompted_input(first->text)) {
    Draft prompted = headed_draft(lines, prompted_input, 0.84);
    prompted.may_stand_alone = trim(first->text).ends_with(')') || holds(first->text, ".exe ") ||
                               holds(first->text, " ./");
    drafts.push_back(std::move(prompted));
  }
  if (!bare_input(first->text)) return;
  Draft bare = headed_draft(lines, bare_input, 0.7);
  const auto is_tall = [](const Row& row) { return holds(row.output, "\n"); };
  bare.may_stand_alone = first + 1 != lines.end() && first[1].is_blank();
  if (std::ranges::all_of(bare.rows, is_drawing, &Row::output) &&
      std::ranges::count_if(bare.rows, is_tall) * 2 >= std::ssize(bare.rows))
    drafts.push_back(std::move(bare));
}

}  // namespace golfjudge::pasted

// An input as a heading, a prompt or a sentence, with its answer under it or after it.

#include <algorithm>

#include "judge/table/assignments.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/draft.hpp"
#include "judge/table/frame.hpp"
#include "judge/table/phrases.hpp"
#include "judge/table/separator.hpp"

namespace golfjudge::pasted {
namespace {

using HeadingInput = std::optional<std::string_view>;

std::string_view without_remark(std::string_view text) {
  const std::size_t end = std::min(text.find(" //"), text.find(" <- "));
  const bool has_words =
      end != nowhere && holds_letter(text.substr(end)) && holds_digit(text.substr(0, end));
  text = trim(text.substr(0, std::min(text.find("  #"), has_words ? end : nowhere)));
  const std::size_t aside = text.ends_with(')') ? text.rfind(" (") : nowhere;
  const bool has_aside = aside != nowhere && aside > 0 && is_digit(text[aside - 1]) &&
                         holds_letter(text.substr(aside));
  return has_aside ? text.substr(0, aside) : text;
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

template <typename InputOf>
Draft headed_draft(Lines lines, const InputOf& input_of, double trust) {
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
    // Dots stand for the cases that were left out.
    if (answer.size() > 1 && answer.back().text == "..." && end < lines.size() &&
        !holds(text_of(answer.first(answer.size() - 1)), "."))
      answer = without_blank_ends(answer.first(answer.size() - 1));
    const bool is_divider = answer.size() > 1 && at > 0 && answer.back().text == lines[at - 1].text;
    if (answer.size() > 2 && answer.back().is_rule &&
        (is_divider || answer[answer.size() - 2].is_blank())) {
      draft.heading_lines.push_back(answer.back().number);
      answer = without_blank_ends(answer.first(answer.size() - 1));
    }
    // Lines of working, a blank line under a list of values, are no more of it.
    if (const auto parts = paragraphs_of(answer);
        parts.size() == 2 && is_notation(text_of(parts[0])) &&
        std::ranges::all_of(parts[1], [](const Line& line) { return holds(line.text, "="); }))
      answer = parts[0];
    if (answer.empty()) {
      const bool is_among_cases =
          !draft.rows.empty() && end < lines.size() && end > at + 1 && input_of(lines[end].text);
      if (lines[at].is_prose) {
        draft.doubts.add("an input with no answer", lines[at].number);
      } else if (is_among_cases) {
        draft.rows.push_back({lines[at].number, lines[at].number, {std::string(*input)}, "", 0});
        draft.doubts.add("taken for a case whose answer is empty", lines[at].number);
      }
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
    const bool is_named_value = answer.size() == 1 && answer[0].text.starts_with("ans =");
    if (!is_named_value && std::ranges::any_of(answer, is_like_heading))
      draft.doubts.add("this answer may hold more than the answer", answer[0].number,
                       Doubts::Reach::its_case);
    if (blanks > 0)
      draft.doubts.add("this answer goes on past a blank line", answer[0].number,
                       Doubts::Reach::its_case);
  }
  return draft;
}

// Whatever their words, lines that differ only in their values head a case each, if one of them
// opens the block and other lines stand under each.
void draft_framed(Lines lines, const Line& model, Drafts& drafts) {
  constexpr std::size_t longest = 200;
  const Framed first = framed(without_remark(model.text.substr(0, longest)));
  if (first.values.empty() || is_space(model.text[0]) || holds_arrow(model.text) ||
      (mentions(first.frame, "example test case step frame ex") && !names_input(first.frame) &&
       !holds(model.text, "=")))
    return;
  const auto input_of = [&](std::string_view text) -> std::optional<std::string> {
    if (text.empty() || text.size() > longest || is_space(text[0])) return std::nullopt;
    const Framed line = framed(without_remark(text));
    if (line.frame != first.frame) return std::nullopt;
    return join({line.values.begin(), line.values.end()}, ", ");
  };
  Draft draft = headed_draft(lines, input_of, first.has_words ? 0.8 : 0.69);
  const auto headings = std::ranges::count_if(
      lines, [&](const Line& line) { return input_of(line.text).has_value(); });
  const auto is_tall = [](const Row& row) { return row.weight > 2; };
  if (headings < 2 || std::ssize(draft.rows) < headings ||
      std::ranges::count_if(draft.rows, is_tall) * 2 < headings)
    return;
  if (!std::ranges::all_of(draft.rows, is_drawing, &Row::output)) {
    if (!first.has_words && !(&model)[1].is_blank()) return;
    draft.trust = 0.6;
    draft.doubts.add("nothing marks which lines are inputs and which are answers");
  }
  drafts.push_back(std::move(draft));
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
      draft.doubts.add("skipped as prose, but may be a case", line->number, Doubts::Reach::no_case);
  }
  drafts.push_back(std::move(draft));
}

// `n = 3, result = 8`, or `n = 3. Mean = 8`.
void draft_assigned(Lines lines, Drafts& drafts) {
  Draft draft{"names", "a name before each input and each answer", 0.79};
  std::vector<std::string> names;
  for (const Line& line : lines) {
    const Assignments all = assignments_in(line.text, '=');
    if (all.names.size() < 2 || holds_arrow(line.text) || (!names.empty() && all.names != names))
      continue;
    const std::string_view last_input = all.values[all.values.size() - 2];
    const bool is_named = names_output(all.names.back());
    if (last_input.empty() || (!is_named && !last_input.ends_with('.'))) continue;
    if (!is_named) draft.doubts.add(quote(all.names.back()) + " was taken for the answer");
    names = all.names;
    const auto unstopped = [](std::string_view text) {
      return std::string(text.substr(0, text.size() - text.ends_with('.')));
    };
    draft.rows.push_back({line.number,
                          line.number,
                          {unstopped(spanning(trim(line.text), last_input))},
                          unstopped(all.values.back())});
    draft.may_stand_alone = is_named;
  }
  drafts.push_back(std::move(draft));
}

// The other way up: each picture is an input, and the value under it is its answer.
void draft_footed(Lines lines, Drafts& drafts) {
  Draft draft{"last-line", "a picture, with its answer under it", 0.62};
  std::size_t start = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].is_prose || is_caption(lines[at].text)) start = at + 1;
    const bool is_set_apart =
        (at > 0 && lines[at - 1].is_blank()) || at + 1 == lines.size() || lines[at + 1].is_blank();
    if (start > at || !is_set_apart || !bare_input(lines[at].text)) continue;
    const Lines picture = without_blank_ends(lines.subspan(start, at - start));
    if (picture.empty() || is_notation(text_of(picture)) || paragraphs_of(picture).size() > 1)
      return;
    draft.rows.push_back({picture[0].number,
                          lines[at].number,
                          {text_of(picture)},
                          text_of(lines.subspan(at, 1)),
                          static_cast<int>(picture.size() + 1)});
    start = at + 1;
  }
  const auto is_tall = [](const Row& row) { return row.weight > 2; };
  if (draft.rows.size() < 3 ||
      std::ranges::count_if(draft.rows, is_tall) * 2 <= std::ssize(draft.rows))
    return;
  draft.doubts.add("nothing marks which lines are inputs and which are answers");
  drafts.push_back(std::move(draft));
}

}  // namespace

void draft_headed(Lines lines, Drafts& drafts) {
  draft_sentences(lines, drafts);
  draft_assigned(lines, drafts);
  Draft named = headed_draft(lines, named_input, 0.85);
  // One heading is enough if it is a call, or says that an answer follows.
  const auto tells_lone_case = [&](const Line& line) {
    if (line.number != named.rows[0].line || !holds_digit(named.rows[0].inputs[0])) return false;
    const bool is_call = line.text.ends_with(')') && !holds(Outline(line.text).text, " ");
    return is_call || (trim(line.text).ends_with(':') &&
                       (names_output(line.text) || mentions(line.text, "print prints")) &&
                       told_case(line.text));
  };
  named.may_stand_alone = named.rows.size() == 1 && std::ranges::any_of(lines, tells_lone_case);
  if (named.rows.size() > 1 || named.may_stand_alone) drafts.push_back(std::move(named));
  constexpr int most_models = 3;
  int models = 0;
  for (const Line& line : lines) {
    if (line.is_blank() || line.is_rule || !holds_digit(line.text)) continue;
    draft_framed(lines, line, drafts);
    if (line.is_data() || ++models == most_models) break;
  }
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
  if (!bare_input(first->text)) return draft_footed(lines, drafts);
  Draft bare = headed_draft(lines, bare_input, 0.7);
  const auto is_tall = [](const Row& row) { return holds(row.output, "\n"); };
  bare.may_stand_alone = first + 1 != lines.end() && first[1].is_blank();
  if (std::ranges::all_of(bare.rows, is_drawing, &Row::output) &&
      std::ranges::count_if(bare.rows, is_tall) * 2 >= std::ssize(bare.rows))
    drafts.push_back(std::move(bare));
}

}  // namespace golfjudge::pasted

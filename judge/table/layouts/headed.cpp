// An input as a heading or a prompt, with its answer under it.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

using HeadingInput = std::optional<Text>;

std::string_view without_remark(std::string_view text) {
  const std::size_t end = first_of(text, {" //", " <- "});
  if (end != nowhere && holds_letter(text.substr(end)) && holds_digit(text.substr(0, end)))
    text = text.substr(0, end);
  text = trim(before(text, "  #"));
  const std::size_t aside = text.ends_with(')') ? text.rfind(" (") : nowhere;
  const bool has_aside = aside != nowhere && aside > 0 && is_digit(text[aside - 1]) &&
                         holds_letter(text.substr(aside));
  return has_aside ? text.substr(0, aside) : text;
}

bool is_flush(const Line& line) { return !line.is_blank() && !is_space(line.text[0]); }

// The input in `3:`, `n = 3`, `Size 3:`, `f(3)`, `Input: 3` or `Given 3, print:`.
HeadingInput named_input(const Line& line) {
  if (!is_flush(line)) return std::nullopt;
  std::string_view text = without_remark(line.text);
  // "Given 1<n<10" states a bound.
  if (const auto told = told_case(text); told && !told->input.empty() && told->answer.empty())
    return std::ranges::count(told->input, '<') == 2 && holds_digit(told->input)
               ? std::nullopt
               : HeadingInput(told->input);
  if (stands_between(text, '=', '=')) text = trim_marks(text, "=");
  const bool is_marked = text.ends_with(':');
  if (is_marked) text = trim(text.substr(0, text.size() - 1));
  for (const std::string_view prompt : {"> ", ">>> ", "For "}) {
    if (text.starts_with(prompt)) text.remove_prefix(prompt.size());
  }
  if (is_marked && (is_notation(text) || (text.size() == 1 && !is_among(text[0], ":.|'"))))
    return text;
  const auto is_name_part = [](char c) { return is_letter(c) || c == ' ' || c == '_'; };
  const std::string_view name(text.begin(), find_if_not(text, is_name_part));
  const std::string_view rest = text.substr(name.size());
  if (!holds_letter(name) || rest.empty() || names_output(name) ||
      (reads_as_sentence(text) && !names_input(name)) ||
      mentions(name, "example test case frame step note"))
    return std::nullopt;
  Text value = is_among(rest[0], ":=") ? trim(rest.substr(1)) : rest;
  if (names_input(name) && word_count(name) < 3 && (rest[0] == ':' || is_notation(value)))
    return value;
  if (rest[0] == '=')
    return is_notation(rest.substr(rest.rfind('=') + 1)) ? HeadingInput(text) : std::nullopt;
  if (!is_notation(value)) return std::nullopt;
  if (rest[0] == '(' && !name.ends_with(' ')) return text;
  return is_marked || rest[0] == ':' ? HeadingInput(value) : std::nullopt;
}

// With no space after it, `>` may as well be an arrow or an instruction in an input.
bool may_follow_tight_prompt(const Text& rest) {
  return is_digit(initial(rest)) || is_notation(rest) ||
         (is_letter(initial(rest)) && !holds_one_of(rest, "<>^"));
}

// The input in `> 3`, `>3`, `$ ./double 3` or `$ echo 3 | ./double`.
HeadingInput prompted_input(const Line& line) {
  const Text& text = line.text;
  if (const std::size_t end = text.find_first_not_of('>');
      end > 0 && end <= 3 && !is_space(text[end]) && may_follow_tight_prompt(text.substr(end)))
    return trim(text.substr(end));
  if (!is_among(initial(text), ">$")) return std::nullopt;
  const Parts words = split_at_gaps(text, 1);
  if (words.size() < 2 || !is_listed(words[0], "> >> >>> $")) return std::nullopt;
  if (words.size() > 4 && words[1] == "echo" && words[3] == "|") return words[2];
  const bool names_program = words[1].starts_with("./") || words[1].ends_with(".exe");
  if (names_program ? words.size() < 3 : words[0] == "$") return std::nullopt;
  return spanning(words[names_program ? 2 : 1], words.back());
}

// Among pictures, a line of values needs no mark to be an input.
HeadingInput bare_input(const Line& line) {
  if (!is_flush(line)) return std::nullopt;
  const Text text = line.text.part(without_remark(line.text));
  return holds_letter_or_digit(text) && is_notation(text) ? HeadingInput(text) : std::nullopt;
}

bool has_drawn_answer(const Row& row) { return !holds_one_of(row.output, "0123456789\""); }

// It ends at the question's prose, or at a title over that.
Lines answer_under(const Section& section) {
  const Lines below = section.below;
  const auto ends_it = [&](const Line& line) {
    // A sentence right under a prompt that is one too is its answer.
    if (&line == below.data() && section.heading->is_prose &&
        section.heading->text.starts_with('>'))
      return false;
    if (!line.is_title || line.is_aside()) return line.is_aside();
    const Line* next = line_under(line, below);
    return (&line)[-1].is_blank() && !holds_letter((&line)[-2].text) && next != nullptr &&
           next->is_prose;
  };
  return {below.begin(), find_if(below, ends_it)};
}

// Less what only stands between it and the next case.
Lines trimmed_answer(Lines answer, const Line& heading, Lines lines, bool is_last, Draft& draft) {
  if (!answer.empty() && is_listed(trim(answer[0].text), ">> >>>") &&
      heading.text.starts_with(">>"))
    answer = without_blank_ends(answer.subspan(1));
  // Dots stand for the cases that were left out.
  if (answer.size() > 1 && answer.back().text == "..." && !is_last &&
      !holds(text_of(without_last(answer)), "."))
    answer = without_blank_ends(without_last(answer));
  if (answer.size() > 2 && answer.back().is_rule &&
      (answer[answer.size() - 2].is_blank() ||
       (&heading != lines.data() && answer.back().text == (&heading)[-1].text))) {
    draft.pass_over(answer.last(1));
    answer = without_blank_ends(without_last(answer));
  }
  // Lines of working, a blank line under a list of values, are no more of it.
  const auto parts = paragraphs_of(answer);
  const bool has_working =
      parts.size() == 2 && all_of(parts[1], [](const Line& line) { return holds(line.text, "="); });
  return has_working && is_notation(text_of(parts[0])) ? parts[0] : answer;
}

template <typename InputOf>
Draft headed_draft(Lines lines, const InputOf& input_of, Layout layout) {
  Draft draft(layout);
  const auto sections =
      sections_of(lines, [&](const Line& line) { return input_of(line).has_value(); });
  for (const Section& section : sections) {
    const Line& heading = *section.heading;
    const Lines under = answer_under(section);
    const bool is_last = under.end() == lines.end();
    const Lines answer = trimmed_answer(without_blank_ends(under), heading, lines, is_last, draft);
    if (answer.empty()) {
      if (heading.is_prose) {
        draft.doubts.left_out("an input with no answer", heading.number);
      } else if (!draft.rows.empty() && !is_last && !under.empty() &&
                 under.size() == section.below.size()) {
        draft.add(just(heading), {*input_of(heading)}, "").weight = 0;
        draft.doubts.of_case("taken for a case whose answer is empty", heading.number);
      }
      continue;
    }
    const auto blanks = count_if(answer, &Line::is_blank);
    draft.add(spanning(just(heading), answer), {*input_of(heading)}, text_of(answer)).weight =
        static_cast<int>(1 + answer.size() - blanks);
    const auto is_like_heading = [](const Line& line) {
      return (holds(line.text, "=") && holds_letter(line.text)) || names_output(line.text);
    };
    const bool is_named_value = answer.size() == 1 && answer[0].text.starts_with("ans =");
    if (!is_named_value && any_of(answer, is_like_heading))
      draft.doubts.of_extent(holds_more_than_answer, answer[0].number);
    if (blanks > 0) draft.doubts.of_extent(goes_past_blank, answer[0].number);
  }
  return draft;
}

// A line as values in a frame of words, so that `Size 3 by 4:` is like `size 10 by 2`.
struct Framed {
  explicit Framed(const Text& text) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
      end = std::min(text.outside().find_first_of(" \t,=:", start), text.size());
      const Text token = text.substr(start, end - start);
      if (token.empty()) continue;
      if (is_notation(token)) {
        values.push_back(token);
        frame += token.shape() == Shape::bracketed ? "\1 "
                 : token.shape() == Shape::quoted  ? "\2 "
                                                   : "\3 ";
      } else {
        frame += lowercase(token) + ' ';
        has_words = true;
      }
    }
  }

  std::string frame;  // the words in lower case, with a sign for the shape of each value
  Texts values;
  bool has_words = false;
};

// Whatever their words, lines that differ only in their values head a case each, if one of them
// opens the block and other lines stand under each.
void draft_framed(Lines lines, const Line& model, Drafts& drafts) {
  constexpr std::size_t longest = 200;
  const Framed first(without_remark(model.text.substr(0, longest)));
  const bool only_numbers_cases = mentions(first.frame, "example test case step frame ex") &&
                                  !names_input(first.frame) && !holds(model.text, "=");
  if (first.values.empty() || !is_flush(model) || model.has_arrow() || only_numbers_cases) return;
  const auto input_of = [&](const Line& line) -> HeadingInput {
    if (!is_flush(line) || line.text.size() > longest) return std::nullopt;
    const Framed framed(line.text.part(without_remark(line.text)));
    return framed.frame == first.frame ? HeadingInput(joined(framed.values, ", ")) : std::nullopt;
  };
  if (&model == &lines.back() || input_of((&model)[1])) return;
  Draft draft = headed_draft(lines, input_of,
                             first.has_words ? Layout::worded_headings : Layout::alike_headings);
  const auto headings =
      count_if(lines, [&](const Line& line) { return input_of(line).has_value(); });
  if (headings < 2 || std::ssize(draft.rows) < headings ||
      share(draft.rows, &Row::has_several_lines) < 0.5)
    return;
  if (!all_of(draft.rows, has_drawn_answer)) {
    if (!first.has_words && !(&model)[1].is_blank()) return;
    draft.signals.answers_look_like_inputs = true;
    draft.doubts.add(sides_unmarked);
  }
  drafts.push_back(std::move(draft));
}

// The other way up: each picture is an input, and the value under it is its answer.
void draft_footed(Lines lines, Drafts& drafts) {
  Draft draft(Layout::footed);
  std::size_t start = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].is_aside()) start = at + 1;
    const bool is_set_apart =
        (at > 0 && lines[at - 1].is_blank()) || at + 1 == lines.size() || lines[at + 1].is_blank();
    if (start > at || !is_set_apart || !bare_input(lines[at])) continue;
    const Lines picture = without_blank_ends(lines.subspan(start, at - start));
    if (picture.empty() || any_of(picture, &Line::is_blank)) return;
    if (is_notation(draft
                        .add(spanning(picture, just(lines[at])), {text_of(picture)},
                             lines[at].text.trimmed())
                        .input()))
      return;
    start = at + 1;
  }
  draft.doubts.add(sides_unmarked);
  if (draft.rows.size() > 2 && share(draft.rows, &Row::has_several_lines) > 0.5)
    drafts.push_back(std::move(draft));
}

HeadingInput prompted_or_empty_input(const Line& line) {
  return trim_end(line.text) == ">" ? HeadingInput("") : prompted_input(line);
}

// Where every case has several prompts in a row, they are the lines of its input.
void join_runs_of_prompts(Draft& draft, Lines lines) {
  std::vector<Row> rows = draft.rows;
  for (Row& row : rows) {
    const auto last = std::ranges::lower_bound(lines, row.line, {}, &Line::number);
    auto first = last;
    while (first != lines.begin() && prompted_input(first[-1])) --first;
    if (first == last || !first->text.starts_with("> ")) return;
    Texts inputs;
    for (const Line& line : Lines(first, last + 1)) inputs.push_back(*prompted_input(line));
    row.inputs = {joined(inputs, "\n")};
    row.line = first->number;
    row.weight += static_cast<int>(last - first);
  }
  if (rows.size() > 1) draft.rows = std::move(rows);
}

// From the first prompt on.
Draft prompted_draft(Lines lines) {
  // In a picture, a lone `>` is no prompt.
  Draft draft = headed_draft(lines, prompted_or_empty_input, Layout::prompts);
  if (any_of(draft.rows, is_tall, &Row::output))
    draft = headed_draft(lines, prompted_input, Layout::prompts);
  join_runs_of_prompts(draft, lines);
  const auto is_marked = [](const Row& row) {
    return row.output.starts_with("< ") && !is_tall(row.output);
  };
  if (all_of(draft.rows, is_marked)) {
    for (Row& row : draft.rows) row.output = trim(row.output.substr(1));
  }
  return draft;
}

// Less the indent of the first line of data, if all the others have that too.
std::vector<Line> unindented(Lines lines, const Line& first) {
  std::vector<Line> flush(lines.begin(), lines.end());
  const std::string_view indent = first.text.substr(0, first.text.find_first_not_of(" \t"));
  const auto is_indented = [&](const Line& line) { return line.text.starts_with(indent); };
  const auto stands_out = [&](const Line& line) {
    return line.is_data() && !line.is_heading() && !is_indented(line);
  };
  if (indent.empty() || any_of(lines, stands_out)) return flush;
  for (Line& line : flush) {
    if (is_indented(line)) line.text = line.text.substr(indent.size());
  }
  return flush;
}

void draft_prompted(Lines region, const Line& first, Drafts& drafts) {
  const std::vector<Line> flush = unindented(region, first);
  const Lines lines = flush;
  const auto prompt =
      find_if(lines, [](const Line& line) { return prompted_input(line).has_value(); });
  const Lines above = without_blank_ends({lines.begin(), prompt});
  // A prompt under data marks an answer instead.
  if (prompt == lines.end() ||
      !(above.empty() || above.back().is_prose || above.back().is_heading()))
    return;
  drafts.push_back(prompted_draft({prompt, lines.end()}));
  Signals& signals = drafts.back().signals;
  signals.runs_a_program = holds_any(prompt->text, {".exe ", " ./"});
  signals.may_stand_alone = prompt->number == first.number && trim(prompt->text).ends_with(')');
}

bool promises_answer(const Text& heading) {
  return trim(heading).ends_with(':') &&
         (names_output(heading) || mentions(heading, "print prints")) && told_case(heading);
}

// One heading is enough if it is a call, or says that an answer follows.
bool tells_lone_case(const Text& heading, const Row& row) {
  const bool is_call = heading.ends_with(')') && !holds(heading.outside(), " ");
  return holds_digit(row.input()) && (is_call || promises_answer(heading));
}

}  // namespace

void draft_headed(Lines lines, Drafts& drafts) {
  constexpr int most_models = 3;
  Draft named = headed_draft(lines, named_input, Layout::named_headings);
  named.signals.may_stand_alone =
      named.rows.size() == 1 &&
      tells_lone_case(std::ranges::find(lines, named.first_line(), &Line::number)->text,
                      named.rows[0]);
  named.signals.is_told = all_of(named.rows, [&](const Row& row) {
    const Text& heading = std::ranges::find(lines, row.line, &Line::number)->text;
    return holds_letter_or_digit(row.input()) && is_tall(row.output) &&
           mentions(heading, "input") && promises_answer(heading);
  });
  if (named.rows.size() > 1 || named.signals.may_stand_alone || named.signals.is_told)
    drafts.push_back(std::move(named));
  int models = 0;
  for (const Line& line : lines) {
    if (!holds_digit(line.text)) continue;
    draft_framed(lines, line, drafts);
    if (line.is_data() || ++models == most_models) break;
  }
  const auto first =
      find_if(lines, [](const Line& line) { return line.is_data() && !line.is_caption; });
  if (first == lines.end()) return;
  draft_prompted(lines, *first, drafts);
  if (!bare_input(*first)) return draft_footed(lines, drafts);
  Draft bare = headed_draft(lines, bare_input, Layout::bare_headings);
  bare.signals.may_stand_alone = first + 1 != lines.end() && first[1].is_blank();
  if (all_of(bare.rows, has_drawn_answer) && share(bare.rows, is_tall, &Row::output) >= 0.5)
    drafts.push_back(std::move(bare));
}

}  // namespace golfjudge::pasted

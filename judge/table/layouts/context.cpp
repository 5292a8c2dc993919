// What the words around the cases say against taking them as they stand.

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::string_view may_only_repeat =
    "the cases from here on may only repeat those above in another form";

// "One possible output", "your answer may differ", but not "all possible outputs".
bool allows_other_answers(std::string_view text) {
  constexpr WordSet answers = "output outputs solution solutions answer answers result results";
  if (holds_any(text, {"not unique", "as an example output", "just examples", "only examples",
                       "examples rather than", "need to output one", "output any of",
                       "output any one", "return any of"}))
    return true;
  if (!mentions(text, "possible multiple valid correct may might could can") ||
      !mentions(text, answers) || holds_any(text, {"not a valid", "not be a valid"}) ||
      mentions(text, "float floating precision rounding format formats formatting code"))
    return false;
  const auto words = plain_words(text);
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::string_view last = at > 0 ? words[at - 1] : std::string_view();
    const std::string& word = words[at];
    const std::string& next = words[at + 1];
    if (is_listed(last, "all every the") || (last == "only" && at > 1 && words[at - 2] == "the"))
      continue;
    const bool is_one_of_many =
        is_listed(word, "possible multiple") || (last == "possible" && word == "correct") ||
        (is_listed(word, "valid correct") && is_listed(last, "a one of some other many multiple"));
    if ((is_one_of_many && is_listed(next, answers)) ||
        (is_listed(word, "may might could can") &&
         (is_listed(next, "differ vary") ||
          (next == "be" && at + 2 < words.size() && words[at + 2] == "different" &&
           is_listed(last, answers)))) ||
        (is_listed(word, "might could") && is_listed(last, answers)))
      return true;
  }
  return false;
}

void doubt_example_answers(const Draft& draft, Lines region, Doubts& doubts) {
  constexpr std::size_t longest_remark = 600;
  const auto is_verdict = [](const Row& row) {
    return spells(row.output, "true false truthy falsy falsey");
  };
  if (draft.is(Layout::sequence) || all_of(draft.rows, is_verdict)) return;
  const bool are_rows_headed = is_listed(draft.option(), "headings sentences");
  auto row = draft.rows.begin();
  for (const Line& line : region) {
    while (row != draft.rows.end() && row->last_line < line.number) ++row;
    const bool is_in_case = row != draft.rows.end() && row->line <= line.number;
    // Within a case, only a label or a heading speaks of it.
    const bool is_heading = is_in_case && are_rows_headed && row->line == line.number;
    if (is_in_case && !line.label && !is_heading) continue;
    if (allows_other_answers(is_in_case ? before(line.text, ":")
                                        : line.text.substr(0, longest_remark)))
      doubts.of_uniqueness(others_may_be_right, line.number);
  }
}

// A row of numbers is as often an input, or a step of a worked example.
void doubt_unannounced_sequence(const Draft& draft, Lines region, Doubts& doubts) {
  const Line* above = nullptr;
  for (const Line& line : region) {
    if (line.number < draft.first_line() && holds_letter(line.text)) above = &line;
  }
  if (above == nullptr) return;
  if (!mentions(above->text,
                "first terms sequence series numbers elements entries oeis list starts begins "
                "outputs answers results values solutions primes integers") ||
      mentions(above->text, "ascii character characters codepoint codepoints bytes"))
    doubts.add("taken for a sequence, though the words above do not call it one",
               draft.first_line());
  if (holds_any(replace_all(lowercase(above->text), "-", " "), {"2 indexed", "3 indexed"}))
    doubts.add("the terms were counted from 0 or 1, though this says otherwise", above->number);
}

void doubt_line(const Line& line, const Draft& draft, Doubts& doubts) {
  const std::string_view name = before(line.text, ":");
  // Such as `Output (2 leading spaces):`, where the spaces are lost with those after the label.
  if (draft.is(Layout::labels) && line.label && !line.label->rest.empty() && holds(name, "(") &&
      mentions(name, "leading trailing"))
    doubts.of_case("the spaces around this value were left out", line.number);
  if (line.label && draft.is(Layout::labels) && mentions(name, "bonus") &&
      !mentions(name, "no without"))
    doubts.of_case("this answer may be only for a bonus", line.number);
  // With no mark between them, the words by a picture are its caption.
  if (is_stacked(draft.signals.layout) && draft.surrounds(line) && is_picture_link(line.text))
    doubts.add("this picture may be the answer", line.number);
  // No entry can pass the cases both in binary and in decimal, or give the answers it must avoid.
  if (line.is_aside() && draft.surrounds(line) && holds_any(line.text, {"same ", "Same "}) &&
      mentions(line.text, "cases tests examples") &&
      (line.is_caption || word_count(line.text) < 15))
    doubts.from(may_only_repeat, line.number);
  if (line.number < draft.first_line() && !line.is_prose && names_input(line.text) &&
      holds(lowercase(line.text), "invalid output"))
    doubts.add("the answers under this may be wrong ones", line.number);
}

// Under "Descending order:", the answers of the cases under "Ascending order:" come again.
void doubt_repeated_answers(const Draft& draft, Lines region, Doubts& doubts) {
  constexpr std::size_t shortest = 8;
  const std::vector<Gap> gaps = draft.gaps_in(region);
  const auto caption = find_if(gaps, [&](const Gap& gap) {
    return gap.line->is_caption && gap.next_row > 1 && gap.next_row * 2 == draft.rows.size();
  });
  if (caption == gaps.end()) return;
  const auto first = std::span(draft.rows).first(caption->next_row);
  const auto is_repeat = [](const Row& one, const Row& other) {
    return one.output.size() >= shortest && one.output == other.output &&
           one.inputs != other.inputs;
  };
  const auto repeats = [&](const Row& row) { return is_repeat(row, (&row)[first.size()]); };
  if (share(first, repeats) > 0.5) doubts.from(may_only_repeat, caption->line->number);
}

// Under a title of its own, with text where all the answers above it were values.
void doubt_other_table(const Draft& draft, Lines region, Doubts& doubts) {
  const auto has_value = [](const Row& row) { return starts_with_notation(row.output); };
  const auto first_text = find_if_not(draft.rows, has_value);
  if (first_text - draft.rows.begin() < 2 || draft.rows.end() - first_text < 2 ||
      is_enclosed(draft.rows[0].output) || any_of(first_text, draft.rows.end(), has_value))
    return;
  for (const auto& [line, next_row] : draft.gaps_in(region)) {
    if (&draft.rows[0] + next_row == &*first_text && holds_long_word(line->text))
      return doubts.from("the rows under this may be another table", line->number);
  }
}

// Above a sentence, with a sign in most inputs that none under it has.
void doubt_unlike_start(const Draft& draft, Lines region, Doubts& doubts) {
  const std::vector<Gap> gaps = draft.gaps_in(region);
  const auto sentence = find_if(gaps, [&](const Gap& gap) {
    return gap.line->is_prose && gap.next_row > 1 && gap.next_row + 2 < draft.rows.size();
  });
  if (sentence == gaps.end() || !draft.is(Layout::separated)) return;
  const auto start = std::span(draft.rows).first(sentence->next_row);
  ByteKinds usual;
  for (const Row& row : std::span(draft.rows).subspan(start.size())) usual |= kinds_in(row.input());
  const auto is_unlike = [&](const Row& row) { return (kinds_in(row.input()) & ~usual).any(); };
  if (share(start, is_unlike) < 0.75) return;
  for (const Row& row : start) {
    if (is_unlike(row))
      doubts.of_case("unlike the cases further down, so it may only explain them", row.line);
  }
}

// `Input: One word` and `Output: Its first letter`, over cases with no such words for an input.
void doubt_described_start(const Draft& draft, Doubts& doubts) {
  const auto has_words = [](const Row& row) { return is_phrase(row.input()); };
  const Row& first = draft.rows[0];
  if (draft.has_both_labels() && draft.rows.size() > 2 && has_words(first) &&
      is_title(first.input()) && is_title(before(first.output, "\n")) && is_phrase(first.output) &&
      count_if(draft.rows, has_words) == 1)
    doubts.of_case("may describe the task, and be no case", first.line);
}

// "Line breaks were added only for readability."
void doubt_wrapped_lines(const Draft& draft, Lines region, Doubts& doubts) {
  const auto tells_of_wrapping = [](const Line& line) {
    return line.is_prose && mentions(line.text, "linefeeds newlines breaks linebreaks") &&
           mentions(line.text, "formatting readability legibility clarity") &&
           mentions(line.text, "only added inserted");
  };
  if (none_of(region, tells_of_wrapping)) return;
  for (const Row& row : draft.rows) {
    if (is_tall(row.input()) || is_tall(row.output))
      doubts.of_case("its line breaks may be only for show", row.line);
  }
}

// The lines under "It should print:" may have columns of their own.
void doubt_shown_output(const Draft& draft, Lines region, Doubts& doubts) {
  if (!draft.is(Layout::separated) || draft.signals.separator.is_arrow() ||
      draft.signals.has_header)
    return;
  const auto first = std::ranges::lower_bound(region, draft.first_line(), {}, &Line::number);
  const Lines above = without_blank_ends({region.begin(), first});
  if (!above.empty() && above.back().is_prose && mentions(above.back().text, "output print") &&
      !mentions(above.back().text, "input inputs test tests cases format"))
    doubts.add("these words may show one output, and no cases", above.back().number);
}

// In a picture, the spaces before a lone line count.
void doubt_lost_indents(const Draft& draft, Lines region, Doubts& doubts) {
  if (share(draft.rows, is_tall, &Row::output) < 0.5) return;
  for (const Row& row : draft.rows) {
    const auto line = std::ranges::lower_bound(region, row.last_line, {}, &Line::number);
    if (row.last_line > row.line && line != region.end() && line->text.starts_with(' ') &&
        trim(line->text) == row.output)
      doubts.of_extent("the spaces before this answer were left out", row.last_line);
  }
}

// `001:`, `002:` and so on.
bool are_line_numbers(const Draft& draft) {
  const Text& first = draft.rows[0].input();
  auto next = to_integer(first);
  return draft.signals.separator.is_sign() && !draft.signals.has_header && first.size() > 1 &&
         first[0] == '0' && next <= 1 && all_of(draft.rows, [&](const Row& row) {
           return next && row.input().size() == first.size() &&
                  to_integer(row.input()) == (*next)++;
         });
}

}  // namespace

void remove_footnote_marks(Draft& draft, Lines region) {
  const auto is_footnote = [&](const Line& line) {
    return line.number > draft.last_line() && line.is_prose && line.text.starts_with('*');
  };
  const auto has_own_star = [](const Row& row) {
    return row.output.starts_with('*') || before(row.output, "*").size() + 1 < row.output.size();
  };
  if (none_of(region, is_footnote) || any_of(draft.rows, has_own_star)) return;
  for (Row& row : draft.rows) {
    if (!row.output.ends_with('*')) continue;
    row.output = trim_marks(row.output, "*");
    draft.doubts.of_case("the star was taken for the mark of a footnote", row.line);
  }
}

void remove_underlines(Draft& draft) {
  const auto is_dashes = [](std::string_view line) {
    return line.size() > 4 && trim_marks(line, "-").empty();
  };
  // A frame has a line at its foot too.
  const auto is_underlined = [&](const Text& text) {
    return is_tall(text) && is_dashes(before(text, "\n")) && !is_dashes(split_lines(text).back());
  };
  // Labels of two lengths have lines of two lengths, and a rule that is handed on has one.
  const auto keeps_its_rule = [](const Row& row) {
    return before(row.input(), "\n") == before(row.output, "\n");
  };
  if (!draft.has_both_labels() || all_of(draft.rows, keeps_its_rule) ||
      !all_of(draft.rows, is_underlined, &Row::input) ||
      !all_of(draft.rows, is_underlined, &Row::output))
    return;
  for (Row& row : draft.rows) {
    for (Text* text : {row.inputs.data(), &row.output}) *text = text->substr(text->find('\n') + 1);
  }
}

bool is_said_to_list_choices(const Draft& draft, Lines region) {
  return any_of(region, [&](const Line& line) {
    const bool is_outside = line.number < draft.first_line() || line.number > draft.last_line();
    return (is_outside || line.label) && mentions(line.text, "possible valid one any rather") &&
           holds_any(join(plain_words(line.text), " "),
                     {"possible outputs", "valid outputs", "valid output examples",
                      "possible answers", "valid answers", "need to output one", "output any of",
                      "output any one", "examples rather than"});
  });
}

Doubts doubts_from_context(const Draft& draft, Lines region) {
  Doubts doubts;
  doubt_example_answers(draft, region, doubts);
  if (draft.is(Layout::sequence)) doubt_unannounced_sequence(draft, region, doubts);
  for (const Line& line : region) doubt_line(line, draft, doubts);
  doubt_repeated_answers(draft, region, doubts);
  doubt_other_table(draft, region, doubts);
  doubt_unlike_start(draft, region, doubts);
  doubt_described_start(draft, doubts);
  doubt_wrapped_lines(draft, region, doubts);
  doubt_shown_output(draft, region, doubts);
  doubt_lost_indents(draft, region, doubts);
  if (are_line_numbers(draft)) doubts.add("the inputs may only number the lines of one output");
  return doubts;
}

}  // namespace golfjudge::pasted

#include "judge/table/context.hpp"

#include <algorithm>

#include "judge/table/label.hpp"

namespace golfjudge::pasted {
namespace {

// "One possible output", "your answer may differ", but not "all possible outputs".
bool allows_other_answers(std::string_view text) {
  constexpr std::string_view answers =
      "output outputs solution solutions answer answers result results";
  const auto words = plain_words(text);
  for (const char* phrase : {"not unique", "as an example output", "just examples", "only examples",
                             "examples rather than", "need to output one", "output any of",
                             "output any one", "return any of"}) {
    if (holds(text, phrase)) return true;
  }
  if (holds(text, "not a valid") ||
      mentions(text, "float floating precision rounding format formats formatting code"))
    return false;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::string_view before = at > 0 ? words[at - 1] : std::string_view();
    const std::string& word = words[at];
    const std::string& next = words[at + 1];
    if (is_listed(before, "all every the") ||
        (before == "only" && at > 1 && words[at - 2] == "the"))
      continue;
    if (is_listed(next, answers) && (word == "possible" || word == "multiple" ||
                                     (is_listed(word, "valid correct") &&
                                      is_listed(before, "a one of some other many multiple"))))
      return true;
    if (is_listed(word, "may might could can") && mentions(text, answers) &&
        (is_listed(next, "differ vary") ||
         (is_listed(word, "might could") && is_listed(before, answers))))
      return true;
  }
  return false;
}

void doubt_example_answers(const Draft& draft, Lines region, Doubts& doubts) {
  constexpr std::size_t longest_remark = 600;
  const auto is_verdict = [](const Row& row) {
    return is_listed(lowercase(row.output), "true false truthy falsy falsey");
  };
  if (draft.is_sequence || std::ranges::all_of(draft.rows, is_verdict)) return;
  auto row = draft.rows.begin();
  for (const Line& line : region) {
    while (row != draft.rows.end() && row->last_line < line.number) ++row;
    const bool is_in_case = row != draft.rows.end() && row->line <= line.number;
    // Within a case, only a label or a heading speaks of it.
    const bool is_heading =
        is_in_case && row->line == line.number && is_listed(draft.separator, "headings sentences");
    if (is_in_case && !is_heading && !label_of(line.text)) continue;
    if (allows_other_answers(
            line.text.substr(0, is_in_case ? line.text.find(':') : longest_remark)))
      doubts.add("says that other answers may be right too, but only these will pass", line.number);
  }
}

// A row of numbers is as often an input, or a step of a worked example.
void doubt_unannounced_sequence(const Draft& draft, Lines region, Doubts& doubts) {
  const Line* above = nullptr;
  for (const Line& line : region) {
    if (line.number < draft.rows[0].line && holds_letter(line.text)) above = &line;
  }
  if (above == nullptr) return;
  const bool is_announced =
      mentions(above->text,
               "first terms sequence series numbers elements entries oeis list starts begins "
               "outputs answers results values solutions primes integers") &&
      !mentions(above->text, "ascii character characters codepoint codepoints bytes");
  if (!is_announced)
    doubts.add("taken for a sequence, though the words above do not call it one",
               draft.rows[0].line);
  const std::string words = replace_all(lowercase(above->text), "-", " ");
  if (holds(words, "2 indexed") || holds(words, "3 indexed"))
    doubts.add("the terms were counted from 0 or 1, though this says otherwise", above->number);
}

// Such as `Output (2 leading spaces):`, where the spaces are lost with those after the label.
void doubt_padded_values(Lines region, Doubts& doubts) {
  for (const Line& line : region) {
    const std::string_view name = line.text.substr(0, line.text.find(':'));
    if (!holds(name, "(") || !mentions(name, "leading trailing")) continue;
    if (const auto label = label_of(line.text); label && !label->rest.empty())
      doubts.add("the spaces around this value were left out", line.number);
  }
}

// No entry can pass the cases both in binary and in decimal, or give the answers it must avoid.
void doubt_other_meanings(const Draft& draft, Lines region, Doubts& doubts) {
  for (const Line& line : region) {
    if (line.number > draft.rows.back().line) break;
    const bool is_after_first = line.number > draft.rows[0].last_line;
    if (is_after_first && is_caption(line.text) && mentions(line.text, "same") &&
        mentions(line.text, "cases tests examples"))
      doubts.add("the cases from here on may only repeat those above in another form", line.number);
    if (line.number < draft.rows[0].line && names_input(line.text) && !line.is_prose &&
        holds(lowercase(line.text), "invalid output"))
      doubts.add("the answers under this may be wrong ones", line.number);
  }
}

// With no mark between them, the words by a picture are its caption.
void doubt_pictured_answers(const Draft& draft, Lines region, Doubts& doubts) {
  if (!is_listed(draft.separator, "first-line last-line lines paragraphs run-together")) return;
  for (const Line& line : region) {
    if (line.number > draft.rows[0].line && line.number < draft.rows.back().line &&
        line.text.starts_with("http") && mentions(line.text, "png jpg gif"))
      doubts.add("this picture may be the answer", line.number);
  }
}

}  // namespace

void remove_footnote_marks(Draft& draft, Lines region) {
  const auto is_footnote = [&](const Line& line) {
    return line.number > draft.rows.back().last_line && line.is_prose && line.text.starts_with('*');
  };
  const auto has_own_star = [](const Row& row) {
    const std::size_t star = row.output.find('*');
    return star != nowhere && (star == 0 || star + 1 < row.output.size());
  };
  if (std::ranges::none_of(region, is_footnote) || std::ranges::any_of(draft.rows, has_own_star))
    return;
  for (Row& row : draft.rows) {
    if (!row.output.ends_with('*')) continue;
    row.output = std::string(trim_marks(row.output, "*"));
    draft.doubts.add("the star was taken for the mark of a footnote", row.line);
  }
}

bool is_said_to_list_choices(const Draft& draft, Lines region) {
  return std::ranges::any_of(region, [&](const Line& line) {
    const bool is_outside =
        line.number < draft.rows[0].line || line.number > draft.rows.back().last_line;
    if (!is_outside && !label_of(line.text)) return false;
    const std::string words = join(plain_words(line.text), " ");
    return std::ranges::any_of(Parts{"possible outputs", "valid outputs", "valid output examples",
                                     "possible answers", "valid answers", "need to output one",
                                     "output any of", "output any one", "examples rather than"},
                               [&](std::string_view phrase) { return holds(words, phrase); });
  });
}

std::vector<std::string> context_warnings(const Draft& draft, Lines region) {
  Doubts doubts;
  doubt_example_answers(draft, region, doubts);
  if (draft.is_sequence) doubt_unannounced_sequence(draft, region, doubts);
  if (draft.separator == "labels") doubt_padded_values(region, doubts);
  doubt_pictured_answers(draft, region, doubts);
  doubt_other_meanings(draft, region, doubts);
  return doubts.warnings();
}

}  // namespace golfjudge::pasted

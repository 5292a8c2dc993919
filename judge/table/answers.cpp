// From a column of answers to the values that are right for each case.

#include <algorithm>

#include "judge/table/answer_forms.hpp"
#include "judge/table/answer_words.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/choices.hpp"
#include "judge/table/column.hpp"
#include "judge/table/descriptions.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// `1/8 (0.125)` and `4 [1, 2, 3, 6]` may give an answer and then explain it.
bool has_second_part(std::string_view text) {
  const Parts parts = split_at_gaps(text, 1);
  return parts.size() == 2 && is_digit(text[0]) && !parts[1].starts_with("(or ") &&
         !holds(text, "\n") && shape_of(parts[1]) == Shape::bracketed;
}

bool may_describe_answer(std::string_view text) {
  if (stands_for_empty(text) || !holds(text, " ") || !holds_letter(text)) return false;
  if (text.starts_with('<') && text.ends_with('>')) return !holds(text, "</");
  return !holds(text, "\n") && mentions(text, "output") && reads_as_sentence(text);
}

bool is_cut_short(std::string_view text) {
  if (holds(text, "\n") || !holds_digit(text) || shape_of(text) == Shape::quoted) return false;
  return holds(text, "...") || (holds(text, ".") && text.ends_with("??")) || holds(text, "…");
}

// Words right under the last picture, when no picture has any, belong to the question.
void remove_sign_off(Column& column, Doubts& doubts) {
  ColumnEntry& last = column.back();
  const std::size_t end = last.text.rfind('\n');
  if (end == nowhere) return;
  const auto has_word = [](std::string_view text) {
    return std::ranges::any_of(plain_words(text), [](const std::string& word) {
      return word.size() > 3 && word.find_first_not_of(word[0]) != nowhere;
    });
  };
  const std::string_view closing = last.text.substr(end + 1);
  if ((!has_word(closing) && closing != "etc.") || !is_letter(closing[0]) ||
      has_word(last.text.substr(0, end)) ||
      std::any_of(column.begin(), column.end() - 1,
                  [&](const ColumnEntry& entry) { return has_word(entry.text); }))
    return;
  last.text = trim_end(last.text.substr(0, end));
  if (closing != "etc.") doubts.add("the words under this answer were left out", last.line);
}

// A rule under every answer but the last stands between the cases.
void remove_rules_between(Column& column) {
  const std::size_t start = column[0].text.rfind('\n');
  if (column.size() < 3 || start == nowhere) return;
  const std::string_view rule = column[0].text.substr(start);
  const auto has_it = [&](const ColumnEntry& entry) { return entry.text.ends_with(rule); };
  if (rule.size() < 4 || !trim_marks(rule, "-=").empty() || has_it(column.back()) ||
      !std::all_of(column.begin(), column.end() - 1, has_it))
    return;
  for (ColumnEntry& entry : column) entry.text.remove_suffix(has_it(entry) ? rule.size() : 0);
}

// `≈ 1.41` and `1.41...`
void remove_rounding_marks(ColumnEntry& entry, Doubts& doubts) {
  std::string_view text = entry.text;
  for (const std::string_view mark : {"≈", "~", "...", "…"}) {
    if (text.starts_with(mark) && mark != "...") text = trim(text.substr(mark.size()));
    if (text.ends_with(mark)) text.remove_suffix(mark.size());
  }
  if (text == entry.text || shape_of(text) != Shape::number ||
      (!holds(text, ".") && !entry.text.starts_with('~') && !entry.text.starts_with("≈")))
    return;
  entry.text = text;
  doubts.add("this answer is only approximate", entry.line, Doubts::Reach::its_case);
}

}  // namespace

std::vector<WrittenAnswer> read_answers(Column column, const Column& inputs, bool lists_choices,
                                        Doubts& doubts) {
  remove_common_prefix(column,
                       {"Output:", "output:", "Out:", "output ", "Result:", "returns ", "Returns ",
                        "Prints ", "prints ", "Outputs ", "outputs ", "> ", ": ", "// "});
  for (ColumnEntry& entry : column) entry.text = without_backticks(entry.text);
  const std::string_view choice_mark = lists_choices ? mark_between_choices(column) : "";

  const Column whole = column;
  if (choice_mark.empty()) remove_answer_notes(column, doubts);
  const auto text_of = &ColumnEntry::text;
  if (std::ranges::equal(column, inputs, {}, text_of, text_of) &&
      !std::ranges::equal(column, whole, {}, text_of, text_of))
    doubts.add("the ends were taken for comments, though without them each answer is its input");
  remove_rules_between(column);
  remove_sign_off(column, doubts);
  remove_common_name(column);
  remove_units(column, doubts);
  for (ColumnEntry& entry : column) remove_rounding_marks(entry, doubts);
  const auto count = [&](auto test) {
    return std::ranges::count_if(column, test, &ColumnEntry::text);
  };
  const bool are_values = count(is_value_or_values) * 2 >= std::ssize(column);
  const bool are_few_words =
      are_values && count(is_value_or_values) + count(describes_values) == std::ssize(column);
  const bool are_phrases = count([](std::string_view text) {
                             const std::string_view first = split_at_or(text)[0];
                             return shape_of(first) == Shape::text && holds_letter(first);
                           }) > 0;
  remove_working(column, doubts);
  doubt_listed_choices(column, doubts);
  const bool do_all_trail_off =
      count([](std::string_view text) { return text.ends_with("...\""); }) == std::ssize(column);
  std::vector<WrittenAnswer> answers(column.size());
  Column choices;
  std::vector<std::size_t> owners;
  for (std::size_t at = 0; at < column.size(); ++at) {
    const ColumnEntry& entry = column[at];
    const bool is_picture_link =
        entry.text.starts_with("http") && mentions(entry.text, "png jpg gif") &&
        !holds(inputs[at].text, entry.text.substr(entry.text.rfind('/') + 1));
    const bool is_left_open =
        is_picture_link ||
        (may_describe_answer(entry.text) && entry.text[0] == '<' && is_no_answer(entry.text)) ||
        lowercase(trim_marks(entry.text, "<([")).starts_with("undefined behavio");
    const bool is_described = are_few_words && describes_values(entry.text);
    if (is_left_open || is_described ||
        (are_values && (is_cut_short(entry.text) || is_no_answer(entry.text)))) {
      doubts.add("skipped, since it gives no whole answer to check", entry.line,
                 Doubts::Reach::no_case);
      continue;
    }
    if (lowercase(entry.text.substr(0, 6)) == "error ")
      doubts.add("read as text, but may only describe the answer", entry.line);
    if (has_second_part(entry.text))
      doubts.add("the brackets at the end were kept, but may be a comment", entry.line,
                 Doubts::Reach::its_case);
    if (holds(Outline(entry.text).text, " | ") && !holds(entry.text, "\n") &&
        !holds(inputs[at].text, "|") && !is_notation(entry.text))
      doubts.add("read as one answer, though | may part several", entry.line);
    if (may_describe_answer(entry.text) && !reads_as_sentence(inputs[at].text))
      doubts.add("read as text, but may only describe the answer", entry.line);
    const bool trails_off = trim_marks(entry.text, "\"'").ends_with("...") &&
                            holds_letter(entry.text) && !holds(inputs[at].text, "...");
    if ((trails_off && !do_all_trail_off) || is_cut_short(entry.text))
      doubts.add("this answer may be cut short", entry.line, Doubts::Reach::its_case);
    for (const std::string_view choice :
         choice_mark.empty() ? alternatives_in(entry, inputs[at].text, are_phrases, doubts)
                             : split_choices(entry.text, choice_mark)) {
      if (answers[at].text.empty()) answers[at].text = choice;
      choices.push_back({choice, entry.line});
      owners.push_back(at);
    }
  }
  const auto is_truth = [](const ColumnEntry& entry) { return truth_word(entry.text).has_value(); };
  const auto is_other_text = [&](const ColumnEntry& entry) { return !is_value(entry.text); };
  if (std::ranges::any_of(choices, is_truth) && std::ranges::none_of(choices, is_other_text)) {
    for (ColumnEntry& choice : choices) {
      if (is_truth(choice) && shape_of(choice.text) != Shape::keyword)
        choice.text = *truth_word(choice.text) ? "true" : "false";
    }
  }
  std::vector<Value> values = named_parts(choices, doubts).value_or(std::vector<Value>());
  if (values.empty()) values = column_values(choices, doubts);
  for (std::size_t at = 0; at < values.size(); ++at)
    answers[owners[at]].values.push_back(std::move(values[at]));
  return answers;
}

}  // namespace golfjudge::pasted

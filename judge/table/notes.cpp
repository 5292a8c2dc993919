// Comments at the ends of cells, in inputs and answers alike.

#include <algorithm>

#include "judge/table/answer_words.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/column.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

// As long in bytes as the three spaces that stand in for it.
constexpr std::string_view em_space = "\u2003";

std::size_t first_of(std::string_view outline, std::initializer_list<std::string_view> marks) {
  std::size_t first = nowhere;
  for (const std::string_view mark : marks) first = std::min(first, outline.find(mark));
  return first;
}

// After a value, almost any mark starts a comment.
std::string_view value_before_note(std::string_view text) {
  if (!split_at_bracketed_or(text).empty()) return text;
  if (is_notation(text) && !text.ends_with('.')) {
    // `5 (2, 3)` is an answer and its reason.
    const Parts parts = split_at_gaps(text, 1);
    const bool has_reason =
        parts.size() == 2 && ((parts[1][0] == '(' && parts[0][0] != '(') ||
                              (truth_word(parts[0]) && shape_of(parts[1]) == Shape::bracketed));
    return has_reason && !holds(text, "\n") ? parts[0] : text;
  }
  if (const std::string_view first = text.substr(0, text.find(' '));
      truth_word(first) && !mentions(text, "or") && !holds(text, "\n") && !holds(text, "/") &&
      !is_listed(lowercase(first), "true false"))
    return first;
  const Outline outline(text);
  const std::string spaced = replace_all(outline.text, "\t", " ");
  for (const std::size_t at :
       {first_of(spaced, {" (", " #", "//", " <-", " ←", " --", " - ", " — ", "; ", " /*", " %",
                          " = ", " because ", " since ", " as ", ". ", " which ", " where "}),
        first_of(outline.text, {"  ", "\t"}), first_of(spaced, {" #", "//"})}) {
    if (at == nowhere || holds(text.substr(at), "\n")) continue;
    const bool only_pads_list =
        at > 0 && text[at - 1] == ',' &&
        text.find_first_not_of(" \t-(", at) == text.find_first_of("0123456789", at);
    if (only_pads_list) continue;
    const std::string_view head = trim_marks(text.substr(0, at), ",");
    if (is_value_or_values(head)) return head;
  }
  // A list needs no mark before the words on it.
  if (const std::size_t space = spaced.find(' ');
      space != nowhere && is_among(text[0], "[{") && !holds(text, "\n") &&
      is_notation(text.substr(0, space)) && split_at_or(text).size() == 1 &&
      reads_as_sentence(text.substr(space)))
    return text.substr(0, space);
  const std::string_view unstopped = trim_end(text.substr(0, text.find_last_not_of(",;.") + 1));
  return text.size() == unstopped.size() + 1 && is_value(unstopped) ? unstopped : text;
}

// After bare text, a comment needs a clear mark and words.
std::string_view text_before_note(const ColumnEntry& entry, bool are_words, Doubts& doubts) {
  const std::string_view text = entry.text;
  if (!split_at_bracketed_or(text).empty()) return text;
  if (holds(text, "\n") || stands_for_empty(text) || (text.starts_with('(') && is_no_answer(text)))
    return text;
  const std::string spaced =
      ' ' + replace_all(replace_all(std::string(text), "\t", " "), em_space, "   ");
  std::size_t at = first_of(spaced, {" // ", " # ", " <- ", " <-- ", " ← ", "  //", "  #"});
  if (at == nowhere && (text.ends_with(')') || text.ends_with(").")))
    at = Outline(spaced).text.rfind(" (");
  if (at == nowhere || !holds_letter(spaced.substr(at))) return text;
  const std::string_view note = trim(text.substr(at));
  const std::string_view head = trim_wide_spaces(text.substr(0, at));
  const bool is_set_apart = text.size() > head.size() + note.size() + 1;
  const bool is_marked = note[0] != '(';
  // After a sign, brackets go on with a formula.
  const std::string_view before = head.substr(head.rfind(' ') + 1);
  if (!is_marked && !is_set_apart && before != head && is_listed(before, "+ - * / ^ = & | ∧ ∨ ×"))
    return text;
  const auto is_long = [](const std::string& word) { return word.size() > 3; };
  if (are_words && !head.empty() && !note.starts_with("(or ") &&
      std::ranges::any_of(plain_words(note), is_long))
    return head;
  if (!head.empty() && !is_set_apart && plain_words(note).size() < 2 && !is_marked && !are_words) {
    doubts.add("the brackets at the end were kept, but may be a comment", entry.line,
               Doubts::Reach::its_case);
    return text;
  }
  // Brackets around the whole of a formula are part of it.
  if (head.empty() && !is_marked && !holds(note, " ")) return text;
  if (head.empty() && (!is_marked || !reads_as_sentence(note))) {
    doubts.add("read as text, but may be a comment", entry.line);
    return text;
  }
  if (note.starts_with("(or ") ||
      (!is_set_apart && !reads_as_sentence(note) && (!is_marked || plain_words(note).size() < 2)))
    doubts.add("the end was taken for a comment", entry.line, Doubts::Reach::its_case);
  return head;
}

// In most cases, brackets after a value would be a further input, unless they hold no value.
bool are_notes_on_values(const Column& column, const Parts& heads, Doubts& doubts) {
  std::size_t noted = 0;
  bool are_wordy = true;
  for (std::size_t at = 0; at < column.size(); ++at) {
    const std::string_view note = trim(column[at].text.substr(heads[at].size()));
    const bool is_marked =
        note.starts_with("<-") || note.starts_with("// ") || note.starts_with("# ");
    if (shape_of(heads[at]) != shape_of(heads[0]) || !is_notation(heads[at]) ||
        (!note.empty() && !is_marked &&
         (note[0] != '(' || (is_notation(column[at].text) && !holds_letter(note)))))
      return false;
    noted += !note.empty();
    are_wordy &= note.empty() || is_marked ||
                 (holds_letter(note) && !holds(note, ",") && !holds(note, "\""));
  }
  if (noted * 3 <= column.size()) return true;
  if (are_wordy && noted == column.size())
    doubts.add("what follows each input was taken for a comment");
  return are_wordy;
}

// Among inputs of text, a comment needs a gap, its mark and words, and few may have one.
void remove_marked_notes(Column& column, Doubts& doubts) {
  const auto start_of_note = [](std::string_view text) {
    const std::size_t at = first_of(text, {"  # ", "  // ", "  <- "});
    const bool is_note = at != nowhere && at > 0 && !holds(text, "\n") &&
                         plain_words(text.substr(at)).size() > 1 && shape_of(text) != Shape::quoted;
    return is_note ? at : nowhere;
  };
  const auto has_note = [&](const ColumnEntry& entry) {
    return start_of_note(entry.text) != nowhere;
  };
  if (std::ranges::count_if(column, has_note) * 2 > std::ssize(column)) return;
  for (ColumnEntry& entry : column) {
    if (!has_note(entry)) continue;
    entry.text = trim(entry.text.substr(0, start_of_note(entry.text)));
    doubts.add("the end was taken for a comment", entry.line, Doubts::Reach::its_case);
  }
}

// `(Lucas numbers) [2, 1]`, among cells that are values.
void remove_leading_notes(Column& column) {
  const auto after_note = [](std::string_view text) {
    const std::size_t end = text.starts_with('(') ? text.find(") ") : nowhere;
    const bool has_note = end != nowhere && is_letter(text[1]) && !is_notation(text);
    return has_note ? trim(text.substr(end + 1)) : text;
  };
  const auto has_value = [&](const ColumnEntry& entry) {
    return is_notation(after_note(entry.text));
  };
  if (!std::ranges::all_of(column, has_value)) return;
  for (ColumnEntry& entry : column) entry.text = after_note(entry.text);
}

// `Valid. The sum is even`, where all the answers open with a verdict.
void remove_reasons(Column& column) {
  Parts heads;
  bool has_lone_word = false;
  for (const ColumnEntry& entry : column) {
    const std::string_view word(entry.text.begin(),
                                std::ranges::find_if_not(entry.text, is_letter));
    const std::string_view rest = entry.text.substr(word.size());
    const bool is_reason = (rest.starts_with(". ") || rest.starts_with(", ") ||
                            rest.starts_with(": ") || rest.starts_with(" - ")) &&
                           plain_words(rest).size() > 1 && !holds(rest, "\n");
    if (!is_listed(lowercase(word), "valid invalid yes no true false") ||
        (!rest.empty() && !is_reason))
      return;
    has_lone_word |= rest.empty();
    heads.push_back(word);
  }
  if (!has_lone_word) return;
  for (std::size_t at = 0; at < column.size(); ++at) column[at].text = heads[at];
}

// `1/8 (0.125)` in most answers gives each of them in another form too.
void remove_second_forms(Column& column, Doubts& doubts) {
  const auto has_one = [](const ColumnEntry& entry) {
    const Parts parts = split_at_gaps(entry.text, 1);
    return parts.size() == 2 && is_name_byte(parts[0][0]) && !holds(parts[0], "(") &&
           parts[1].starts_with('(') && parts[1].ends_with(')') && holds_digit(parts[1]) &&
           !parts[1].starts_with("(or ") && !holds(entry.text, "\n");
  };
  if (column.size() < 3 || std::ranges::count_if(column, has_one) * 4 < std::ssize(column) * 3)
    return;
  for (ColumnEntry& entry : column) {
    if (has_one(entry)) entry.text = split_at_gaps(entry.text, 1)[0];
  }
  doubts.add("the brackets after each answer were taken for a comment");
}

// `4 [1, 2, 3, 6]` in every answer is a number and what shows it to be right.
void remove_witnesses(Column& column, Doubts& doubts) {
  const auto has_one = [](const ColumnEntry& entry) {
    const Parts parts = split_at_gaps(entry.text, 1);
    return parts.size() == 2 && shape_of(parts[0]) == Shape::number && parts[1].starts_with('[') &&
           is_notation(parts[1]) && !holds(entry.text, "\n");
  };
  if (column.size() < 3 || !std::ranges::all_of(column, has_one)) return;
  for (ColumnEntry& entry : column) entry.text = split_at_gaps(entry.text, 1)[0];
  doubts.add("the brackets after each answer were taken for a comment");
}

// `5 (0b101)` and `L (left)`, where no input has a space before its brackets.
bool remove_glosses(Column& column, Doubts& doubts) {
  Parts heads;
  std::size_t glossed = 0;
  for (const auto& [text, line] : column) {
    const Parts parts = split_at_gaps(text, 1);
    const bool has_gloss =
        parts.size() == 2 && parts[1].starts_with('(') && parts[1].ends_with(')') &&
        (holds_letter(parts[1]) || holds(parts[1], "->")) && !holds(parts[0], "(") &&
        !parts[0].ends_with(',') && parts[1].find_first_of("\",") == nowhere;
    if (holds(text, "\n") || (parts.size() > 1 && !has_gloss)) return false;
    glossed += has_gloss;
    heads.push_back(parts[0]);
  }
  if (glossed < 2) return false;
  for (std::size_t at = 0; at < column.size(); ++at) {
    if (heads[at] != column[at].text)
      doubts.add("the end was taken for a comment", column[at].line, Doubts::Reach::its_case);
    column[at].text = heads[at];
  }
  return true;
}

}  // namespace

void remove_notes(Column& column, Notes notes, Doubts& doubts) {
  remove_leading_notes(column);
  Parts heads;
  for (const ColumnEntry& entry : column) heads.push_back(value_before_note(entry.text));
  if (notes == Notes::on_few_values && !are_notes_on_values(column, heads, doubts)) {
    if (!remove_glosses(column, doubts)) remove_marked_notes(column, doubts);
    return;
  }
  const bool are_values = std::ranges::count_if(heads, is_value_or_values) * 2 > std::ssize(heads);
  if (notes == Notes::after_values && !are_values && remove_glosses(column, doubts)) return;
  // Where no cell has a space of its own, what follows one is no part of it.
  const auto is_word = [](const ColumnEntry& entry) { return !holds(entry.text, " "); };
  const auto is_word_and_note = [](const ColumnEntry& entry) {
    return !holds(trim(entry.text.substr(0, entry.text.find(" ("))), " ");
  };
  const bool are_words =
      std::ranges::count_if(column, is_word) > 1 && std::ranges::all_of(column, is_word_and_note);
  std::size_t with_values_after = 0;
  for (std::size_t at = 0; at < column.size(); ++at) {
    ColumnEntry& entry = column[at];
    const bool has_value = are_values && is_value_or_values(heads[at]);
    if (has_value && heads[at].size() < entry.text.size()) {
      const std::string_view note = trim(entry.text.substr(heads[at].size()));
      with_values_after += note.size() > 1 && !holds_letter(note) && !is_among(note[0], "#/<(");
      if (note.starts_with("(or "))
        doubts.add("the other answer in brackets was left out", entry.line);
    }
    if (has_value || notes == Notes::anywhere)
      entry.text =
          without_backticks(has_value ? heads[at] : text_before_note(entry, are_words, doubts));
  }
  if (with_values_after * 2 > column.size())
    doubts.add("what follows the first value of each answer was taken for a comment");
}

void remove_answer_notes(Column& column, Doubts& doubts) {
  remove_reasons(column);
  remove_witnesses(column, doubts);
  const auto has_value = [](const ColumnEntry& entry) {
    return is_value(value_before_note(entry.text));
  };
  if (!std::ranges::all_of(column, has_value)) remove_second_forms(column, doubts);
  remove_notes(column, Notes::anywhere, doubts);
}

}  // namespace golfjudge::pasted

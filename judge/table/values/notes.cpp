// Comments at the ends of cells, in inputs and answers alike.

#include <bitset>

#include "judge/table/values/choices.hpp"

namespace golfjudge::pasted {
namespace {

std::string_view note_after(const Text& head, std::string_view whole) {
  return trim(whole.substr(std::min(head.size(), whole.size())));
}

// `5 (2, 3)` is an answer and its reason.
std::string_view notation_before_reason(const Text& text) {
  if (is_tall(text) || !is_among(text.back(), ")]}") || is_enclosed(text)) return text;
  const Parts parts = split_at_gaps(text, 1);
  const bool has_reason =
      parts.size() == 2 && ((parts[1][0] == '(' && parts[0][0] != '(') ||
                            (truth_word(parts[0]) && Text(parts[1]).shape() == Shape::bracketed));
  return has_reason ? parts[0] : std::string_view(text);
}

// After a value, almost any mark starts a comment.
std::string_view value_before_note(const Text& text) {
  if (text.empty() || !split_at_bracketed_or(text).empty()) return text;
  if (is_notation(text) && !text.ends_with('.')) return notation_before_reason(text);
  if (const std::string_view first = before(text, " ");
      truth_word(first) && !mentions(text, "or") && !holds_one_of(text, "\n/") &&
      !spells(first, "true false"))
    return first;
  const std::string spaced = replace_all(text.outside(), "\t", " ");
  for (const std::size_t at :
       {first_of(spaced, {" (", " #", "//", " <-", " ←", " --", " - ", " — ", "; ", " /*", " %",
                          " = ", " because ", " since ", " as ", ". ", " which ", " where "}),
        first_of(text.outside(), {"  ", "\t"}), first_of(spaced, {" #", "//"})}) {
    if (at == nowhere || is_tall(text.substr(at))) continue;
    // The last line of a picture may be indented.
    if (at > 0 && text[at - 1] == '\n' && !holds_long_word(text.substr(at))) continue;
    const bool only_pads_list =
        at > 0 && text[at - 1] == ',' &&
        text.find_first_not_of(" \t-(", at) == text.find_first_of("0123456789", at);
    const std::string_view head = trim_marks(text.substr(0, at), ",");
    if (!only_pads_list && is_value_or_values(head)) return head;
  }
  // A list needs no mark before the words on it, nor any value before what it is not.
  if (const std::string_view head = text.substr(0, spaced.find(' '));
      ((is_among(text[0], "[{") && reads_as_sentence(text.substr(head.size()))) ||
       (spells(trim_marks(before(note_after(head, text), " "), "_*"), "not") &&
        holds_digit(note_after(head, text)))) &&
      !is_tall(text) && is_notation(head) && split_at_or(text).size() == 1)
    return head;
  const std::string_view unstopped = trim_end(text.substr(0, text.find_last_not_of(",;.") + 1));
  return text.size() == unstopped.size() + 1 && is_value(unstopped) ? unstopped
                                                                    : std::string_view(text);
}

// After bare text, a comment needs a clear mark and words.
std::string_view text_before_note(const Cell& cell, bool are_words, Doubts& doubts) {
  const std::string_view text = cell;
  if (!holds_one_of(text, "/#%<(\xE2") || !split_at_bracketed_or(text).empty() || is_tall(text) ||
      stands_for_empty(text) || (text.starts_with('(') && is_no_answer(cell)))
    return text;
  // An em space is as long in bytes as the three that stand in for it.
  const std::string spaced =
      ' ' + replace_all(replace_all(std::string(text), "\t", " "), "\u2003", "   ");
  std::size_t at =
      first_of(spaced, {" // ", " # ", " <- ", " <-- ", " ← ", "  //", "  #", "   % "});
  if (at == nowhere && (text.ends_with(')') || text.ends_with(").")))
    at = Outline(spaced).text.rfind(" (");
  if (at == nowhere || !holds_letter(spaced.substr(at))) return text;
  const std::string_view note = trim(text.substr(at));
  const std::string_view head = trim_wide_spaces(text.substr(0, at));
  const bool is_marked = note[0] != '(';
  if (head.empty()) {
    if (is_marked && reads_as_sentence(note)) return head;
    // Brackets around the whole of a formula are part of it.
    if (is_marked || holds(note, " "))
      doubts.of_case("read as text, but may be a comment", cell.line);
    return text;
  }
  const bool is_set_apart = text.size() > head.size() + note.size() + 1;
  const bool is_close_bracket = !is_marked && !is_set_apart;
  // After a sign, brackets go on with a formula.
  if (is_close_bracket && holds(head, " ") &&
      is_listed(head.substr(head.rfind(' ') + 1), "+ - * / ^ = & | ∧ ∨ ×"))
    return text;
  const bool offers_other = note.starts_with("(or ");
  if (are_words && !offers_other &&
      any_of(plain_words(note), [](const std::string& word) { return word.size() > 3; }))
    return head;
  if (is_close_bracket && word_count(note) < 2 && !are_words) {
    doubts.of_case(brackets_were_kept, cell.line);
    return text;
  }
  if (offers_other ||
      (!is_set_apart && !reads_as_sentence(note) && (!is_marked || word_count(note) < 2)))
    doubts.of_case(end_taken_for_comment, cell.line);
  return head;
}

// In most cases, brackets after a value would be a further input, unless they hold no value.
bool are_notes_on_values(const Column& column, const Texts& heads, Doubts& doubts) {
  std::size_t noted = 0;
  bool are_wordy = true;
  for (std::size_t at = 0; at < column.size(); ++at) {
    if (heads[at].shape() != heads[0].shape() || !is_notation(heads[at])) return false;
    const std::string_view note = note_after(heads[at], column[at]);
    noted += !note.empty();
    if (note.empty() || starts_with_any(note, {"<-", "// ", "# "})) continue;
    if (note[0] != '(' || (is_notation(column[at]) && !holds_letter(note))) return false;
    are_wordy &= holds_letter(note) && !holds_one_of(note, ",\"");
  }
  if (are_wordy && noted == column.size())
    doubts.add("what follows each input was taken for a comment");
  return are_wordy || noted * 3 <= column.size();
}

// Among inputs of text, a comment needs a gap, its mark and words, and few may have one.
void remove_marked_notes(Column& column, Doubts& doubts) {
  const auto head_of = [](const Text& text) {
    return text.substr(0, first_of(text, {"  # ", "  // ", "  <- "}));
  };
  const auto has_note = [&](const Cell& cell) {
    const std::size_t end = head_of(cell).size();
    return end > 0 && word_count(cell.substr(end)) > 1 && !is_tall(cell) &&
           cell.shape() != Shape::quoted;
  };
  if (share(column, has_note) > 0.5) return;
  for (Cell& cell : column) {
    if (!has_note(cell)) continue;
    cell = trim(head_of(cell));
    doubts.of_case(end_taken_for_comment, cell.line);
  }
}

// `(Lucas numbers) [2, 1]`, among cells that are values.
void remove_leading_notes(Column& column) {
  const auto after_note = [](const Text& text) {
    const bool has_note =
        text.starts_with('(') && holds(text, ") ") && is_letter(text[1]) && !is_notation(text);
    return has_note ? Text(trim(text.substr(text.find(") ") + 1))) : text;
  };
  if (!all_of(column,
              [&](const Cell& cell) { return is_notation(cell) || is_notation(after_note(cell)); }))
    return;
  for (Cell& cell : column) cell = after_note(cell);
}

// `Valid. The sum is even`, where all the answers open with a verdict.
void remove_reasons(Column& column) {
  const auto is_lone_word = [](const Cell& cell) { return leading_letters(cell) == cell; };
  const auto opens_with_verdict = [](const Cell& cell) {
    const std::string_view rest = cell.substr(leading_letters(cell).size());
    return spells(leading_letters(cell), "valid invalid yes no true false") &&
           (rest.empty() || (starts_with_any(rest, {". ", ", ", ": ", " - "}) &&
                             word_count(rest) > 1 && !is_tall(rest)));
  };
  if (!all_of(column, opens_with_verdict) || none_of(column, is_lone_word)) return;
  for (Cell& cell : column) cell = leading_letters(cell);
}

// One item, and then brackets that say more of it.
struct Glossed {
  explicit Glossed(const Text& text) {
    if (text.empty() || !is_among(text.back(), ")]") || is_tall(text)) return;
    const Parts parts = split_at_gaps(text, 1);
    if (parts.size() != 2 || holds(parts[0], "(") || parts[1].starts_with("(or ")) return;
    head = parts[0];
    gloss = parts[1];
  }

  std::string_view head;
  std::string_view gloss;  // empty if the text is not of this form
};

// `1/8 (0.125)` gives an answer in another form too.
bool has_second_form(const Cell& cell) {
  const Glossed parts(cell);
  return parts.gloss.starts_with('(') && is_name_byte(parts.head[0]) && holds_digit(parts.gloss);
}

// `4 [1, 2, 3, 6]` is a number and what shows it to be right.
bool has_witness(const Cell& cell) {
  const Glossed parts(cell);
  return parts.gloss.starts_with('[') && is_number(parts.head) && is_notation(parts.gloss);
}

// `5 (0b101)` and `L (left)`, where no input has a space before its brackets.
bool remove_glosses(Column& column, Doubts& doubts) {
  const auto has_gloss = [](const Cell& cell) {
    const auto [head, gloss] = Glossed(cell);
    return gloss.starts_with('(') && (holds_letter(gloss) || holds(gloss, "->")) &&
           !holds_one_of(gloss, "\",");
  };
  const auto is_fit = [&](const Cell& cell) {
    return has_gloss(cell) || (!is_tall(cell) && split_at_gaps(cell, 1).size() == 1);
  };
  if (count_if(column, has_gloss) < 2 || !all_of(column, is_fit)) return false;
  for (Cell& cell : column) {
    if (!has_gloss(cell)) continue;
    cell = Glossed(cell).head;
    doubts.of_case(end_taken_for_comment, cell.line);
  }
  return true;
}

}  // namespace

void remove_notes(Column& column, Notes notes, Doubts& doubts) {
  remove_leading_notes(column);
  Texts heads;
  heads.reserve(column.size());
  for (const Cell& cell : column) heads.push_back(cell.part(value_before_note(cell)));
  if (notes == Notes::on_few_values && !are_notes_on_values(column, heads, doubts)) {
    if (!remove_glosses(column, doubts)) remove_marked_notes(column, doubts);
    return;
  }
  const bool are_values = share(heads, is_value_or_values) > 0.5;
  if (notes == Notes::after_values && !are_values && remove_glosses(column, doubts)) return;
  // Where no cell has a space of its own, what follows one is no part of it.
  const bool are_words =
      count_if(column, [](const Cell& cell) { return !holds(cell, " "); }) > 1 &&
      none_of(column, [](const Cell& cell) { return holds(trim(before(cell, " (")), " "); });
  // Where a run of signs ends in a mark such as `;`, that mark is data in the others too.
  std::bitset<256> ends_signs;
  for (const Text& head : heads) {
    if (is_bare(head) && !holds_letter(head) && !holds(head, " "))
      ends_signs.set(static_cast<unsigned char>(head.back()));
  }
  std::size_t with_values_after = 0;
  for (std::size_t at = 0; at < column.size(); ++at) {
    Cell& cell = column[at];
    if (cell.size() == heads[at].size() + 1 && ends_signs[static_cast<unsigned char>(cell.back())])
      continue;
    if (are_values && is_value_or_values(heads[at])) {
      const std::string_view note = note_after(heads[at], cell);
      with_values_after += note.size() > 1 && !holds_letter(note) && !is_among(note[0], "#/<(");
      if (note.starts_with("(or "))
        doubts.of_case("the other answer in brackets was left out", cell.line);
      cell = heads[at];
    } else if (notes == Notes::anywhere) {
      cell = without_backticks(text_before_note(cell, are_words, doubts));
    }
  }
  if (with_values_after * 2 > column.size())
    doubts.of_extent("what follows the first value of each answer was taken for a comment");
}

void remove_answer_notes(Column& column, Doubts& doubts) {
  remove_reasons(column);
  const auto has_value = [](const Cell& cell) { return is_value(value_before_note(cell)); };
  const bool are_witnessed = all_of(column, has_witness);
  if (column.size() > 2 &&
      (are_witnessed || (share(column, has_second_form) >= 0.75 && !all_of(column, has_value)))) {
    for (Cell& cell : column) {
      if (are_witnessed || has_second_form(cell)) cell = Glossed(cell).head;
    }
    doubts.of_extent("the brackets after each answer were taken for a comment");
  }
  remove_notes(column, Notes::anywhere, doubts);
}

}  // namespace golfjudge::pasted

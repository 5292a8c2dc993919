// The lines that are in no case, and which of them may have been meant as one.

#include <unordered_set>

#include "judge/table/layouts/draft.hpp"

namespace golfjudge::pasted {
namespace {

// What is left of a value in any notation.
std::string letters_and_digits(std::string_view text) {
  std::string kept;
  std::ranges::copy_if(text, std::back_inserter(kept), is_name_byte);
  return kept;
}

bool is_bare_phrase(const Text& text) {
  return is_phrase(text) && !holds_one_of(text, "=\"") && !text.ends_with(')');
}

// What the cases that were read are like.
class KnownCases {
 public:
  explicit KnownCases(const Draft& cases)
      : draft(cases), separator_(separator_named(cases.option())) {
    for (const Row& row : draft.rows) {
      has_phrases |= any_of(row.inputs, is_bare_phrase) ||
                     (is_tall(row.output) && reads_as_sentence(row.output));
      has_bare_inputs |= is_bare(row.input());
      // Several inputs may as well stand on several lines.
      has_pictures |= row.inputs.size() > 1 || is_tall(row.input()) || is_tall(row.output);
      lines += row.weight;
    }
  }

  bool are_plain_values() const { return !has_bare_inputs && !has_pictures; }
  // The first cell, if the line has the cases' own separator.
  std::optional<std::string_view> input_in(const Text& text) const {
    const Parts cells = cut(text, separator_);
    return cells.size() > 1 ? std::optional(cells[0]) : std::nullopt;
  }
  bool have_spelling(std::string_view text) {
    if (spellings_.empty()) gather_spellings();
    return spellings_.contains(letters_and_digits(text));
  }
  // Questions often give their inputs again, in a form that is easier to copy.
  bool are_repeated_in(std::string_view text) {
    return (any_of(text, is_name_byte) ? have_spelling(text) : are_plain_values()) ||
           (holds(text, "=") && have_spelling(text.substr(text.find('='))));
  }

  const Draft& draft;
  bool has_phrases = false;
  bool has_bare_inputs = false;
  bool has_pictures = false;
  std::size_t lines = 0;

 private:
  void gather_spellings() {
    std::string all_inputs;
    std::string all_answers;
    for (const Row& row : draft.rows) {
      const Text text = joined(row.inputs, "\n");
      for (const std::string_view line : split_lines(text))
        spellings_.insert(letters_and_digits(line));
      const std::string input = letters_and_digits(text);
      const std::string answer = letters_and_digits(row.output);
      spellings_.insert({input, answer, input + answer});
      all_inputs += input;
      all_answers += answer;
    }
    spellings_.insert({all_inputs, all_answers});
  }

  Separator separator_;
  std::unordered_set<std::string> spellings_;
};

bool only_comments(const Line& line, const Draft& draft) {
  const Text text = line.text.trimmed();
  const bool is_header = names_output(text) && !holds_one_of(text, "0123456789\"") &&
                         (names_input(text) || !holds(text, ":"));
  const bool is_item_number = text.size() <= 3 && text.ends_with('.') && is_digit(text[0]);
  const bool is_bracketed_words =
      stands_between(text, '(', ')') && word_count(text) > 1 && !line.has_arrow();
  const bool has_bars = draft.signals.separator.is_bar();
  const std::string_view unboxed = trim_marks(text, has_bars ? "|│║┃" : "|");
  const bool is_empty_row = is_listed(draft.option(), ", ;")
                                ? trim_marks(text, ",;").empty()
                                : unboxed.empty() && (has_bars || holds(text, "  "));
  const bool trails_off = text.starts_with("...") && trim_marks(text, ".->=|").empty();
  // A bare 2 over the second case.
  const std::int64_t number =
      draft.is(Layout::labels) ? to_integer(trim_marks(text, ":")).value_or(0) : 0;
  const int distance = number > 0 && number <= std::ssize(draft.rows)
                           ? draft.rows[number - 1].line - line.number
                           : 0;
  return is_header || is_item_number || is_bracketed_words || trails_off || is_empty_row ||
         distance == 1 || distance == 2 || line.is_explanation() || names_step(text) ||
         is_listed(text, "Input … etc etc. ``` // { }");
}

bool looks_like_case(const Text& text, const KnownCases& known) {
  if (holds_arrow(text) || is_among(text[0], "[{\"'") || is_notation(trim_marks(text, ",.")))
    return true;
  if (mentions(text.substr(0, text.find_first_of(" :")), "input output in out")) return true;
  if (known.has_bare_inputs && (known.has_pictures || !holds(text, " "))) return true;
  const auto input = known.input_in(text);
  return input && (known.has_bare_inputs || is_notation(*input));
}

// Words, a line of a program, or a formula in letters such as `y = f(x) + 1;`.
bool is_closing_remark(const Text& text, const KnownCases& known) {
  if (!known.are_plain_values() || !is_letter(text[0])) return false;
  if (!holds_one_of(text, "=,") && !looks_like_case(text, known)) return true;
  if (holds_arrow(text) || names_input(text) ||
      names_output(text.substr(0, text.find_first_of(" =:"))))
    return false;
  const std::string_view left = before(text, "=");
  const std::string_view right = text.substr(left.size());
  const bool is_formula =
      !holds_one_of(left, "0123456789(") && holds_letter(right) && holds(right, "(");
  return is_formula || (holds(text, "(") && text.ends_with(';') && !holds_digit(text));
}

// Prose or a heading, among cases that are words themselves.
bool may_words_be_case(const Line& line, bool is_among_cases, const KnownCases& known) {
  const Draft& draft = known.draft;
  const Text text = line.text.trimmed();
  const auto told = is_among_cases && draft.option() == "headings" ? told_case(text) : std::nullopt;
  if (told && !told->input.empty()) return true;
  if (line.number < draft.first_line() || holds_any(text, {"//", "# "})) return false;
  if (draft.option() == "truthy" && known.has_bare_inputs && !line.is_prose && line.is_title &&
      !holds(text, " "))
    return true;
  if (!is_among_cases)
    return known.has_phrases && known.has_pictures &&
           (line.is_heading() || text[0] != to_upper(text[0]));
  return (known.has_phrases && (known.has_pictures || !draft.is(Layout::labels))) ||
         (known.has_bare_inputs && known.input_in(text));
}

// For each line of the page, whether words stand between it and the cases on both sides.
std::vector<bool> lines_set_apart(Lines page, const std::vector<bool>& is_used) {
  std::vector<bool> is_apart(page.size() + 1, true);
  bool is_past_words = true;
  const auto visit = [&](const Line& line, bool is_upward) {
    if (is_used[line.number]) is_past_words = false;
    // What stands under the last words before the cases is their legend.
    is_apart[line.number] = is_apart[line.number] && is_past_words;
    if (!is_used[line.number] &&
        (line.is_prose || line.is_heading() || (is_upward && names_output(line.text))))
      is_past_words = true;
  };
  for (const Line& line : page) visit(line, false);
  is_past_words = true;
  for (std::size_t at = page.size(); at-- > 0;) visit(page[at], true);
  return is_apart;
}

// For each line of the page, whether it could be a part of an input. A label or a heading shows
// where one starts, and one that stands on a line with its answer does not go on past a blank.
std::vector<bool> lines_beside_inputs(const Draft& draft, Lines page) {
  const bool is_marked = draft.has_both_labels() || draft.is(Layout::named_headings) ||
                         draft.is(Layout::worked_examples);
  const bool is_plainly_separated =
      draft.is(Layout::separated) && (draft.trust() >= sure_trust || draft.rows.size() >= 5);
  const bool are_set_apart =
      draft.is(Layout::labels) || draft.is(Layout::sentences) || is_plainly_separated;
  std::vector<bool> is_beside(page.size() + 1, !is_marked && !are_set_apart);
  for (const Row& row : is_marked ? std::span<const Row>() : draft.rows) {
    for (int line = row.line - 1; line > 0 && !page[line - 1].is_blank() && !is_beside[line];
         --line)
      is_beside[line] = true;
    for (int line = row.last_line + 1; draft.is(Layout::separated) && line <= std::ssize(page) &&
                                       !page[line - 1].is_blank() && !is_beside[line];
         ++line)
      is_beside[line] = true;
  }
  return is_beside;
}

// Says whether more values were skipped there than were read.
bool doubt_lines_in_region(const std::vector<const Line*>& unused, Lines page,
                           const std::vector<bool>& is_apart, KnownCases& known, Doubts& doubts) {
  const Draft& draft = known.draft;
  const bool is_marked = draft.trust() >= fair_trust && draft.rows.size() > 1;
  std::vector<int> doubted;
  std::vector<int> asides;
  for (const Line* line : unused) {
    const Text text = line->text.trimmed();
    const bool is_after_first = line->number > draft.first_line();
    const bool is_among_cases = is_after_first && line->number < draft.rows.back().line;
    if (only_comments(*line, draft)) continue;
    if (spells(text, "or")) doubted.push_back(line->number);
    if (!is_among_cases && is_closing_remark(text, known)) continue;
    if (line->is_prose || line->is_heading()) {
      if (!line->is_prose && known.has_phrases) asides.push_back(line->number);
      if (may_words_be_case(*line, is_among_cases, known)) doubted.push_back(line->number);
    } else if (!is_marked || !is_apart[line->number]) {
      doubted.push_back(line->number);
    } else if (is_among_cases || !is_after_first || !known.are_repeated_in(text)) {
      (looks_like_case(text, known) ? doubted : asides).push_back(line->number);
    }
  }
  // With more left out than read, the wrong part may have been taken for the tests.
  if (asides.size() > known.lines + 1) doubted.insert(doubted.end(), asides.begin(), asides.end());
  const std::vector<bool> is_beside_input = lines_beside_inputs(draft, page);
  for (const int line : doubted) {
    constexpr std::string_view cause = "skipped, but may be part of a case";
    // A value on one line does not go on past words.
    if (is_apart[line] && known.are_plain_values() && (is_marked || draft.trust() >= sure_trust)) {
      doubts.left_out(cause, line);
    } else if (is_beside_input[line]) {
      doubts.around(cause, line);
    } else {
      doubts.under(cause, line);
    }
  }
  const auto opens_value = [&](int line) {
    return draft.is(Layout::separated) && page[line - 1].text.starts_with('[') &&
           !holds(page[line - 1].text, "=");
  };
  // "For the same b, if a = 2 then the output is 4."
  const auto tells_an_answer = [&](const Line* line) {
    return is_listed(draft.option(), "sentences examples") && line->is_prose &&
           line->number > draft.first_line() && holds_digit(line->text) &&
           holds_any(line->text, {"output should be ", "output is ", "answer is "});
  };
  return count_if(doubted, opens_value) + count_if(unused, tells_an_answer) >
         std::ssize(draft.rows);
}

void doubt_lines_elsewhere(Lines page, const std::vector<bool>& is_used, KnownCases& known,
                           Doubts& doubts) {
  std::string input;
  for (const Line& line : page) {
    if (is_used[line.number] || !line.is_data() || line.is_program) continue;
    bool is_labelled =
        known.draft.is(Layout::labels) && names_input(line.text) && holds_digit(line.text);
    if (const auto& label = line.label) {
      const Line* next = label->rest.empty() ? line_under(line, page) : nullptr;
      const Text value = next != nullptr ? next->text : Text(label->rest);
      const bool is_short_text = !label->rest.empty() && holds(line.text, ":") &&
                                 word_count(value) < 3 && !is_title(value);
      if (label->role == Role::in) input = letters_and_digits(value);
      if (label->role == Role::out && (is_notation(value) || is_short_text)) {
        // An example is often one of the tests too.
        if (!input.empty() && known.have_spelling(std::exchange(input, {}).append(value))) continue;
        is_labelled = true;
      }
    }
    if (is_labelled || line.has_arrow() || is_notation(known.input_in(line.text).value_or("")))
      doubts.left_out("skipped, since it is outside the section of tests", line.number);
  }
}

}  // namespace

std::vector<int> account_for_lines(Draft& draft, Lines region, Lines page) {
  std::vector<bool> is_used(page.size() + 1);
  int marked_from = 0;
  for (const Row& row : draft.rows) {
    if (std::exchange(marked_from, row.line) != row.line)
      std::fill(is_used.begin() + row.line, is_used.begin() + row.last_line + 1, true);
    is_used[row.answer_line] = true;
  }
  std::vector<int> skipped;
  for (const Line& line : page) {
    if (!line.is_blank() && !is_used[line.number]) skipped.push_back(line.number);
  }
  const std::vector<bool> is_apart = lines_set_apart(page, is_used);
  for (const int line : draft.heading_lines) is_used[line] = true;
  std::vector<const Line*> unused;
  for (const Line& line : region) {
    if (is_used[line.number] || line.is_blank()) continue;
    is_used[line.number] = true;
    if (!line.is_rule) unused.push_back(&line);
  }
  for (const Gap& gap : draft.gaps_in(page)) {
    if (gap.next_row > 0 && gap.next_row < draft.rows.size() && gap.line->is_heading() &&
        mentions(gap.line->text, "handle handled optional bonus incorrect wrong care"))
      draft.doubts.from("the cases under this heading may not be required", gap.line->number);
  }
  KnownCases known(draft);
  draft.is_read_in_part |= doubt_lines_in_region(unused, page, is_apart, known, draft.doubts);
  doubt_lines_elsewhere(page, is_used, known, draft.doubts);
  return skipped;
}

}  // namespace golfjudge::pasted

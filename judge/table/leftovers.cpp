#include "judge/table/leftovers.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "judge/table/cell.hpp"
#include "judge/table/label.hpp"
#include "judge/table/phrases.hpp"
#include "judge/table/separator.hpp"

namespace golfjudge::pasted {
namespace {

// What is left of a value in any notation.
std::string letters_and_digits(std::string_view text) {
  std::string kept;
  std::ranges::copy_if(text, std::back_inserter(kept), is_name_byte);
  return kept;
}

bool is_bare_phrase(std::string_view text) {
  return holds_letter(text) && shape_of(text) == Shape::text && !holds(text, "=") &&
         !holds(text, "\"") && !text.ends_with(')');
}

// What the cases that were read are like.
struct KnownCases {
  explicit KnownCases(const Draft& draft) : separator(separator_named(draft.separator)) {
    std::string all_inputs;
    std::string all_answers;
    for (const Row& row : draft.rows) {
      const std::string input = join(row.inputs, "\n");
      for (const std::string_view line : split_lines(input))
        spellings.insert(letters_and_digits(line));
      all_inputs += *spellings.insert(letters_and_digits(input)).first;
      all_answers += *spellings.insert(letters_and_digits(row.output)).first;
      spellings.insert(letters_and_digits(input + row.output));
      has_phrases |= std::ranges::any_of(row.inputs, is_bare_phrase) ||
                     (holds(row.output, "\n") && reads_as_sentence(row.output));
      has_bare_inputs |= is_bare(shape_of(row.inputs[0]));
      has_pictures |= holds(input, "\n") || holds(row.output, "\n");
      lines += row.weight;
    }
    spellings.insert({all_inputs, all_answers});
  }

  // Questions often give their inputs again, in a form that is easier to copy.
  bool are_repeated_in(std::string_view text) const {
    const std::string whole = letters_and_digits(text);
    return (whole.empty() ? !has_bare_inputs && !has_pictures : spellings.contains(whole)) ||
           (holds(text, "=") &&
            spellings.contains(letters_and_digits(text.substr(text.find('=')))));
  }

  Separator separator;
  std::unordered_set<std::string> spellings;
  bool has_phrases = false;
  bool has_bare_inputs = false;
  bool has_pictures = false;
  std::size_t lines = 0;
};

bool only_comments(std::string_view text) {
  const bool is_header = names_output(text) && !holds_digit(text) &&
                         (names_input(text) || !holds(text, ":")) && !holds(text, "\"");
  const bool is_item_number = text.size() <= 3 && text.ends_with('.') && is_digit(text[0]);
  const bool is_bracketed_words = text.starts_with('(') && text.ends_with(')') &&
                                  plain_words(text).size() > 1 && !holds_arrow(text);
  const bool is_empty_row = holds(text, "  ") && trim_marks(text, "|").empty();
  const bool trails_off = text.starts_with("...") && trim_marks(text, ".->=|").empty();
  return is_header || is_item_number || is_bracketed_words || trails_off || is_explanation(text) ||
         names_step(text) || is_empty_row || is_listed(text, "Input … etc etc. ``` // { }");
}

// A bare 2 over the second case.
bool numbers_next_case(const Line& line, const Draft& draft) {
  const auto number = to_integer(trim_marks(line.text, ":"));
  if (draft.separator != "labels" || !number || *number < 1 || *number > std::ssize(draft.rows))
    return false;
  const int distance = draft.rows[*number - 1].line - line.number;
  return distance == 1 || distance == 2;
}

bool looks_like_case(std::string_view text, const KnownCases& known) {
  if (holds_arrow(text) || is_among(text[0], "[{\"'") || is_notation(trim_marks(text, ",.")))
    return true;
  if (mentions(text.substr(0, text.find_first_of(" :")), "input output in out")) return true;
  if (known.has_bare_inputs && (known.has_pictures || !holds(text, " "))) return true;
  const Parts cells = cut(text, known.separator);
  return cells.size() > 1 && (known.has_bare_inputs || is_notation(cells[0]));
}

// A line of a program, or a formula in letters, such as `y = f(x) + 1;`.
bool is_statement(std::string_view text) {
  if (!is_letter(text[0]) || holds_arrow(text) || names_input(text) ||
      names_output(text.substr(0, text.find_first_of(" =:"))))
    return false;
  const std::size_t sign = text.find('=');
  const bool is_formula = sign != nowhere && !holds_digit(text.substr(0, sign)) &&
                          !holds(text.substr(0, sign), "(") && holds_letter(text.substr(sign)) &&
                          holds(text.substr(sign), "(");
  return is_formula || (holds(text, "(") && text.ends_with(';') && !holds_digit(text));
}

// For each line of the page, whether words stand between it and the cases on both sides.
std::vector<bool> lines_set_apart(Lines page, const std::vector<bool>& is_used) {
  std::vector<bool> is_apart(page.size() + 1, true);
  bool is_past_words = true;
  const auto visit = [&](const Line& line, bool is_upward) {
    if (is_used[line.number]) is_past_words = false;
    // What stands under the last words before the cases is their legend.
    is_apart[line.number] = is_apart[line.number] && is_past_words;
    const bool is_words = line.is_prose || is_caption(line.text) || is_title(line.text) ||
                          (is_upward && names_output(line.text));
    if (!is_used[line.number] && is_words) is_past_words = true;
  };
  for (const Line& line : page) visit(line, false);
  is_past_words = true;
  for (std::size_t at = page.size(); at-- > 0;) visit(page[at], true);
  return is_apart;
}

void doubt_lines_in_region(const Draft& draft, const KnownCases& known, Lines region,
                           const std::vector<bool>& is_apart, std::vector<bool>& is_used,
                           Doubts& doubts) {
  const bool is_marked = draft.trust >= 0.6 && draft.rows.size() > 1;
  std::vector<int> doubted;
  std::vector<int> asides;
  for (const Line& line : region) {
    if (is_used[line.number] || line.is_blank() || line.is_rule) continue;
    is_used[line.number] = true;
    const std::string_view text = trim(line.text);
    const bool is_after_first = line.number > draft.rows.front().line;
    const bool is_among_cases = is_after_first && line.number < draft.rows.back().line;
    const bool is_heading = is_caption(text) || is_title(text);
    if (is_among_cases && is_heading &&
        mentions(text, "handle handled optional bonus incorrect wrong care"))
      doubts.add("the cases under this heading may not be required", line.number);
    if (text == "|" && is_listed(draft.separator, "| bars")) continue;
    if (only_comments(text) || numbers_next_case(line, draft)) continue;
    if (lowercase(text) == "or") doubted.push_back(line.number);
    const bool is_closing_remark =
        !known.has_bare_inputs && !known.has_pictures && !is_among_cases && is_letter(text[0]) &&
        text.find_first_of("=,") == nowhere && !looks_like_case(text, known);
    if (is_closing_remark ||
        (!is_among_cases && !known.has_bare_inputs && !known.has_pictures && is_statement(text)))
      continue;
    if (line.is_prose || is_heading) {
      if (!line.is_prose && known.has_phrases) asides.push_back(line.number);
      const auto told = is_among_cases ? told_case(text) : std::nullopt;
      if (told && !told->input.empty() && draft.separator == "headings")
        doubted.push_back(line.number);
      const bool is_cut = known.has_bare_inputs && cut(text, known.separator).size() > 1;
      const bool may_go_on =
          known.has_pictures && is_after_first && (is_heading || text[0] != to_upper(text[0]));
      const bool may_be_text =
          is_among_cases
              ? (known.has_phrases && (known.has_pictures || draft.separator != "labels")) || is_cut
              : known.has_phrases && may_go_on;
      const bool may_be_listed = draft.separator == "truthy" && known.has_bare_inputs &&
                                 !line.is_prose && is_after_first && is_title(text) &&
                                 !holds(text, " ");
      if ((may_be_text || may_be_listed) && !holds(text, "//") && !holds(text, "# "))
        doubted.push_back(line.number);
    } else if (!is_marked || !is_apart[line.number]) {
      doubted.push_back(line.number);
    } else if (is_among_cases || !is_after_first || !known.are_repeated_in(text)) {
      (looks_like_case(text, known) ? doubted : asides).push_back(line.number);
    }
  }
  // With more left out than read, the wrong part may have been taken for the tests.
  if (asides.size() > known.lines + 1) doubted.insert(doubted.end(), asides.begin(), asides.end());
  for (const int line : doubted)
    doubts.add("skipped, but may be part of a case", line, Doubts::Reach::cases_around);
}

}  // namespace

std::vector<int> account_for_lines(const Draft& draft, Lines region, Lines page, Doubts& doubts) {
  std::vector<bool> is_used(page.size() + 1);
  for (const Row& row : draft.rows) {
    for (int line = row.line; line <= row.last_line; ++line) is_used[line] = true;
    is_used[row.answer_line] = true;
  }
  std::vector<int> skipped;
  for (const Line& line : page) {
    if (!line.is_blank() && !is_used[line.number]) skipped.push_back(line.number);
  }
  const std::vector<bool> is_apart = lines_set_apart(page, is_used);
  for (const int line : draft.heading_lines) is_used[line] = true;
  const KnownCases known(draft);
  doubt_lines_in_region(draft, known, region, is_apart, is_used, doubts);
  const Separator& separator = known.separator;
  std::string_view input;
  for (const Line& line : page) {
    if (is_used[line.number] || !line.is_data() || line.is_program) continue;
    const Parts cells = cut(line.text, separator);
    const auto label = label_of(line.text);
    const Lines below = page.subspan(line.number);
    const Lines next = without_blank_ends(below.first(std::min<std::size_t>(below.size(), 2)));
    const std::string_view value = !label                                 ? ""
                                   : label->rest.empty() && !next.empty() ? next[0].text
                                                                          : label->rest;
    const bool is_short_text = label && !label->rest.empty() && holds(line.text, ":") &&
                               plain_words(value).size() < 3 && !is_title(value);
    const bool labels_answer =
        label && label->role == Role::out && (is_notation(value) || is_short_text);
    // An example is often one of the tests too.
    const std::string given = labels_answer ? letters_and_digits(std::exchange(input, {})) : "";
    if (!given.empty() && known.spellings.contains(given + letters_and_digits(value))) continue;
    if (label && label->role == Role::in) input = value;
    const bool is_labelled = labels_answer || (draft.separator == "labels" &&
                                               names_input(line.text) && holds_digit(line.text));
    if (is_labelled || holds_arrow(line.text) || (cells.size() > 1 && is_notation(cells[0])))
      doubts.add("skipped, since it is outside the section of tests", line.number,
                 Doubts::Reach::no_case);
  }
  return skipped;
}

}  // namespace golfjudge::pasted

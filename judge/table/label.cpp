#include "judge/table/label.hpp"

#include <algorithm>

#include "judge/table/cell.hpp"
#include "judge/table/phrases.hpp"

namespace golfjudge::pasted {
namespace {

std::optional<Label> label_named(std::string_view name) {
  constexpr std::size_t longest = 60;
  if (name.starts_with('[') && name.ends_with(']')) name = trim_marks(name, "[]");
  if (name.size() > longest || name.find_first_of(">[\"|\t") != nowhere) return std::nullopt;
  Label label;
  int titles = 0;
  for (const std::string& word : plain_words(name.substr(0, name.find('(')))) {
    const bool is_in = is_listed(word, "input inputs intput imput in stdin given");
    if (is_in ||
        is_listed(word,
                  "output ouput outut outpt outputs out stdout result results answer returns")) {
      label = {is_in ? Role::in : Role::out, {}, word.ends_with("puts") || word == "results"};
      ++titles;
    } else if (!is_listed(
                   word,
                   "sample example expected test case corresponding the your possible "
                   "correct valid desired string list array text file matrix final of above")) {
      return std::nullopt;
    }
  }
  const std::string_view words = name.substr(0, name.find('('));
  if (mentions(words, "of") != mentions(words, "above")) return std::nullopt;
  if (titles == 0 && mentions(name, "expected")) return Label{Role::out};
  return titles == 1 ? std::optional(label) : std::nullopt;
}

// "maps to:" or "becomes", on a line between an input and its answer.
bool leads_to_answer(std::string_view text) {
  constexpr std::size_t longest = 30;
  if (text.size() > longest ||
      !std::ranges::all_of(text, [](char c) { return is_letter(c) || is_among(c, " :"); }))
    return false;
  const auto words = plain_words(text);
  if (words.empty() || words.size() > 4) return false;
  if (is_listed(words.back(), "become becomes"))
    return words.size() == 1 || words[0] == "should" || words[0] == "would";
  return words.size() > 1 && is_listed(words.back(), "to into") &&
         is_listed(words[words.size() - 2],
                   "map maps turn turns turned converts converted transforms transformed "
                   "translates translated "
                   "encrypts encrypted encodes encoded decodes decoded evaluates expands reduces");
}

// "Given the input:", "Your program should print:" or "This returns 6."
std::optional<Label> label_in_words(std::string_view text) {
  const auto told = told_case(text);
  if (!told || !told->input.empty()) return std::nullopt;
  if (names_input(text))
    return names_output(text) ? std::nullopt : std::optional(Label{Role::in, told->answer});
  const bool is_plain = told->answer.empty() ? !text.ends_with('.') && !label_named(text)
                                             : is_notation(told->answer) &&
                                                   (text.ends_with('.') ||
                                                    is_title(text.substr(0, text.find(' ')))) &&
                                                   !label_named(text.substr(0, text.find(' ')));
  return is_plain ? std::optional(Label{Role::out, told->answer}) : std::nullopt;
}

}  // namespace

std::optional<Label> label_of(std::string_view text) {
  text = trim(text);
  // A remark may stand before the label, as in `(in hex) Input:`.
  if (const std::size_t end = text.find(") ");
      text.starts_with('(') && end != nowhere && text.ends_with(':'))
    text = trim(text.substr(end + 1));
  if (const std::size_t colon = text.find_first_of(":="); colon != nowhere) {
    if (auto label = label_named(text.substr(0, colon))) {
      label->rest = text.substr(colon + 1);
      if (text.starts_with("**") && label->rest.starts_with("**")) label->rest.remove_prefix(2);
      if (text[colon] == '=' && label->rest.starts_with('>')) label->rest.remove_prefix(1);
      label->rest = trim(label->rest);
      return label;
    }
  }
  if (const auto label = label_in_words(text)) return label;
  if (leads_to_answer(text)) return Label{Role::out};
  if (const std::size_t space = text.find(' '); space != nowhere) {
    auto label = label_named(text.substr(0, space));
    const std::string_view rest = trim(text.substr(space));
    if (label && label->role == Role::out && rest.starts_with("-> "))
      return Label{Role::out, trim(rest.substr(2))};
    const bool is_one_word =
        shape_of(rest) == Shape::word && !rest.ends_with(':') && rest[0] != '(' && rest[0] != '#' &&
        !label_named(text) &&
        !mentions(rest,
                  "format formats spec specs specification specifications requirements rules "
                  "details constraints description restrictions types method methods");
    const bool is_brackets =
        is_among(rest[0], "[({") && !holds_letter(rest) && !rest.ends_with(':');
    if (label && (is_notation(rest) || stands_for_empty(rest) || is_one_word || is_brackets ||
                  (!is_letter(rest[0]) && rest[0] != '(' && holds_digit(rest) &&
                   !reads_as_sentence(rest)))) {
      label->rest = rest;
      return label;
    }
  }
  return text.starts_with('[') || holds(text, "  #") ? std::nullopt : label_named(text);
}

}  // namespace golfjudge::pasted

#include "judge/table/page/prose.hpp"

namespace golfjudge::pasted {
namespace {

std::optional<Label> label_named(std::string_view name) {
  constexpr std::size_t longest = 60;
  if (stands_between(name, '[', ']')) name = trim_marks(name, "[]");
  if (name.size() > longest || holds_one_of(name, ">[\"|\t")) return std::nullopt;
  const std::string_view words = before(name, "(");
  Label label;
  int titles = 0;
  for (const std::string& word : plain_words(words)) {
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
  if (mentions(words, "of") != mentions(words, "above")) return std::nullopt;
  if (titles == 0 && mentions(name, "expected")) return Label{Role::out};
  return titles == 1 ? std::optional(label) : std::nullopt;
}

// "maps to:" or "becomes", on a line between an input and its answer.
bool leads_to_answer(std::string_view text) {
  constexpr std::size_t longest = 30;
  if (text.size() > longest ||
      !all_of(text, [](char c) { return is_letter(c) || is_among(c, " :"); }))
    return false;
  const auto words = plain_words(text);
  if (words.empty() || words.size() > 4) return false;
  if (is_listed(words.back(), "become becomes"))
    return words.size() == 1 || is_listed(words[0], "should would");
  return words.size() > 1 && is_listed(words.back(), "to into") &&
         is_listed(words[words.size() - 2],
                   "map maps turn turns turned converts converted transforms transformed "
                   "translates translated encrypts encrypted encodes encoded decodes decoded "
                   "evaluates expands reduces");
}

// "Given the input:", "Your program should print:" or "This returns 6."
std::optional<Label> label_in_words(std::string_view text) {
  const auto told = told_case(text);
  if (!told || !told->input.empty()) return std::nullopt;
  if (names_input(text))
    return names_output(text) ? std::nullopt : std::optional(Label{Role::in, told->answer});
  const std::string_view first = before(text, " ");
  const bool is_plain =
      told->answer.empty()
          ? !text.ends_with('.') && !label_named(text) && !has_only_words(text, "for example")
          : is_notation(told->answer) && (text.ends_with('.') || is_title(first)) &&
                !label_named(first);
  return is_plain ? std::optional(Label{Role::out, told->answer}) : std::nullopt;
}

// After a label with no colon, as in `Input 3`, the rest must look like no more of a heading.
bool may_follow_bare_label(const Text& rest, std::string_view whole) {
  const bool is_one_word =
      rest.shape() == Shape::word && !rest.ends_with(':') && !is_among(rest[0], "(#") &&
      !label_named(whole) &&
      !mentions(rest,
                "format formats spec specs specification specifications requirements rules "
                "details constraints description restrictions types method methods");
  const bool is_brackets = is_among(rest[0], "[({") && !holds_letter(rest) && !rest.ends_with(':');
  return is_notation(rest) || stands_for_empty(rest) || is_one_word || is_brackets ||
         (!is_letter(rest[0]) && rest[0] != '(' && holds_digit(rest) && !reads_as_sentence(rest));
}

}  // namespace

std::optional<Label> label_of(std::string_view text) {
  text = trim(text);
  // A remark may stand before the label, as in `(in hex) Input:`.
  if (stands_between(text, '(', ':') && holds(text, ") "))
    text = trim(text.substr(text.find(") ") + 1));
  if (const std::size_t colon = first_of(text, {":", "="}); colon != nowhere) {
    if (auto label = label_named(text.substr(0, colon))) {
      std::string_view rest = text.substr(colon + 1);
      if (text.starts_with("**") && rest.starts_with("**")) rest.remove_prefix(2);
      if (text[colon] == '=' && rest.starts_with('>')) rest.remove_prefix(1);
      return Label{label->role, trim(rest), label->is_plural};
    }
  }
  if (const auto label = label_in_words(text)) return label;
  if (leads_to_answer(text)) return Label{Role::out};
  const std::string_view first = before(text, " ");
  if (const auto label = first == text ? std::nullopt : label_named(first)) {
    const std::string_view rest = trim(text.substr(first.size()));
    if (label->role == Role::out && rest.starts_with("-> "))
      return Label{Role::out, trim(rest.substr(2))};
    if (may_follow_bare_label(rest, text)) return Label{label->role, rest, label->is_plural};
  }
  return text.starts_with('[') || holds(text, "  #") ? std::nullopt : label_named(text);
}

}  // namespace golfjudge::pasted

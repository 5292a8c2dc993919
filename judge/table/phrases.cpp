#include "judge/table/phrases.hpp"

#include <algorithm>

#include "judge/table/cell.hpp"
#include "judge/table/page.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::string_view openers = "if for given with when where on input inputs";
constexpr std::string_view before_input =
    "the an input inputs of is was were are string number numbers integer integers list array "
    "example";
constexpr std::string_view answer_verbs =
    "output outputs return returns print prints give gives result results answer produce produces "
    "yield yields becomes get";
constexpr std::string_view around_verbs =
    "the your then you we it this that which program function code should must would will could "
    "might always "
    "be is are as follows expected correct following in";

// Longer lines are data, and splitting them would only cost time.
constexpr std::size_t longest_sentence = 2000;

bool is_word_among(std::string_view token, std::string_view choices) {
  return is_listed(lowercase(trim_marks(token, ",:.")), choices);
}

bool is_link(std::string_view token) {
  return is_word_among(token, answer_verbs) || is_word_among(token, around_verbs);
}

// Values and their names, with no word but "and" among them.
bool are_given_values(std::span<const std::string_view> tokens) {
  if (tokens.size() == 1) return true;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool is_name = at + 1 < tokens.size() && tokens[at + 1].starts_with('=');
    if (!is_name && !holds(tokens[at], "=") && tokens[at] != "and" &&
        !is_notation(trim_marks(tokens[at], ",.:")))
      return false;
  }
  return true;
}

std::string_view without_stop(std::string_view text) {
  if (!text.empty() && is_among(text.back(), ",.:") && !text.ends_with("..")) text.remove_suffix(1);
  return trim(text);
}

// The 2.5 of "2.5, or any close value".
std::string_view without_reason(std::string_view answer) {
  const std::size_t comma = answer.find(", ");
  const bool has_reason = comma != nowhere && shape_of(answer.substr(0, comma)) == Shape::number &&
                          plain_words(answer.substr(comma)).size() > 2 && !holds(answer, "...");
  return has_reason ? answer.substr(0, comma) : answer;
}

// The values in "Given 3 and 4, one way to draw it is:", whatever words follow them.
std::string_view heading_values(std::span<const std::string_view> tokens) {
  if (tokens.empty() || !tokens.back().ends_with(':')) return {};
  const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](std::string_view token) {
    return holds_digit(token) || is_notation(token);
  });
  const std::span values(tokens.begin(), last.base());
  if (values.empty() || last == tokens.rbegin() || !are_given_values(values) ||
      mentions(spanning(values.back(), tokens.back()), "not no invalid wrong incorrect steps"))
    return {};
  return without_stop(spanning(values.front(), values.back()));
}

// "The output for 3 is" says the same as "for 3 output is".
Parts with_input_first(Parts tokens) {
  const std::size_t noun =
      std::ranges::find_if_not(tokens,
                               [](std::string_view token) {
                                 return is_word_among(
                                     token, "the expected correct example sample here is");
                               }) -
      tokens.begin();
  if (noun + 2 >= tokens.size() || !is_word_among(tokens[noun], "output result answer") ||
      !is_word_among(tokens[noun + 1], "for with given when"))
    return tokens;
  const std::string_view name = tokens[noun];
  tokens.erase(tokens.begin(), tokens.begin() + noun + 1);
  const auto verb = std::find_if(tokens.begin() + 1, tokens.end(), [](std::string_view token) {
    return is_word_among(token, "is should would must will");
  });
  if (verb != tokens.end()) tokens.insert(verb, name);
  return tokens;
}

// Less the `Example 2:` or `Ex.` before "for" or "with".
Parts without_example_number(Parts tokens) {
  if (tokens.size() < 4 || !is_word_among(tokens[0], "example ex")) return tokens;
  const std::size_t count = is_digit(tokens[1][0]) ? 2 : 1;
  if (is_word_among(tokens[count], openers) && !is_word_among(tokens[count], "input inputs"))
    tokens.erase(tokens.begin(), tokens.begin() + count);
  return tokens;
}

}  // namespace

std::optional<ToldCase> told_case(std::string_view text) {
  if (text.size() > longest_sentence || !holds_letter(text)) return std::nullopt;
  const Parts tokens = with_input_first(without_example_number(split_items(text)));
  auto input = tokens.begin();
  const auto leads = [](std::string_view token) {
    return is_word_among(token, openers) || is_word_among(token, before_input);
  };
  if (is_word_among(*input, openers)) input = std::find_if_not(input, tokens.end(), leads);
  if (const auto heading = heading_values({input, tokens.end()});
      input != tokens.begin() && !heading.empty())
    return ToldCase{heading, {}};
  const auto link = std::find_if(input, tokens.end(), is_link);
  const auto answer = std::find_if_not(link, tokens.end(), is_link);
  const auto is_verb = [](std::string_view token) { return is_word_among(token, answer_verbs); };
  const bool is_opened = input != tokens.begin();
  const bool names_values =
      is_opened && holds(text, "=") && (text.ends_with(':') || is_digit(text.back()));
  const bool only_heads =
      link == tokens.end() &&
      (names_values || (input - tokens.begin() > 1 &&
                        (text.ends_with(':') || input == link ||
                         (is_word_among(tokens[0], "given") && is_digit(text.back())))));
  if (!only_heads && std::none_of(link, answer, is_verb)) return std::nullopt;
  if (!are_given_values({input, link})) return std::nullopt;
  ToldCase told;
  if (input != link) told.input = without_stop(spanning(*input, link[-1]));
  if (!is_opened && link - input == 1 && !is_notation(told.input) && !holds(told.input, "=") &&
      link[0] != "should")
    return std::nullopt;
  if (answer == tokens.end()) return told;
  // An aside may close a sentence whose answer stands under it.
  if (answer + 1 == tokens.end() && answer->starts_with('(') && holds_letter(*answer)) return told;
  // A further sentence may explain the answer.
  const bool is_closed = answer->ends_with('.') && holds_digit(*answer) &&
                         answer + 1 != tokens.end() &&
                         reads_as_sentence(spanning(answer[1], tokens.back()));
  told.answer = without_stop(spanning(*answer, is_closed ? *answer : tokens.back()));
  if (!told.input.empty()) told.answer = without_reason(told.answer);
  // The answer may have a name, as in "the output is k = 4".
  if (answer + 2 < tokens.end() && answer[1] == "=" && is_letter((*answer)[0]) &&
      is_notation(without_stop(spanning(answer[2], tokens.back())))) {
    told.answer = without_stop(spanning(answer[2], tokens.back()));
    return told;
  }
  if (holds(told.answer, " ") && !is_notation(without_stop(*answer))) return std::nullopt;
  return told;
}

}  // namespace golfjudge::pasted

#include <span>

#include "judge/table/page/prose.hpp"

namespace golfjudge::pasted {
namespace {

constexpr WordSet openers = "if for given with when where on input inputs";
constexpr WordSet before_input =
    "the an input inputs of is was were are string number numbers integer integers list array "
    "example";
constexpr WordSet answer_verbs =
    "output outputs return returns print prints give gives result results answer produce produces "
    "yield yields becomes get";
constexpr WordSet around_verbs =
    "the your then you we it this that which program function code should must would will could "
    "might always be is are as follows expected correct following in";

bool is_word_among(std::string_view token, const WordSet& set) {
  return spells(trim_marks(token, ",:."), set);
}

auto is_one_of(WordSet set) {
  return [set](std::string_view token) { return is_word_among(token, set); };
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
  const std::string_view head = before(answer, ", ");
  const bool has_reason =
      word_count(answer.substr(head.size())) > 2 && is_number(head) && !holds(answer, "...");
  return has_reason ? head : answer;
}

// The values in "Given 3 and 4, one way to draw it is:", whatever words follow them.
std::string_view heading_values(std::span<const std::string_view> tokens) {
  if (tokens.empty() || !(tokens.back().ends_with(':') || tokens.back() == "then")) return {};
  const auto last = find_if(tokens.rbegin(), tokens.rend(), [](std::string_view token) {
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
  const auto noun = find_if_not(tokens, is_one_of("the expected correct example sample here is"));
  if (tokens.end() - noun <= 2 || !is_word_among(noun[0], "output result answer") ||
      !is_word_among(noun[1], "for with given when"))
    return tokens;
  const std::string_view name = *noun;
  tokens.erase(tokens.begin(), noun + 1);
  const auto verb =
      find_if(tokens.begin() + 1, tokens.end(), is_one_of("is should would must will"));
  if (verb != tokens.end()) tokens.insert(verb, name);
  return tokens;
}

// Less the "So" or "For example," that only leads up to the case.
Parts without_lead_in(Parts tokens) {
  auto start = tokens.begin();
  if (tokens.size() > 3 && is_word_among(*start, "so thus finally e.g")) ++start;
  if (tokens.size() > 4 && is_word_among(*start, "for") &&
      is_word_among(start[1], "example instance"))
    start += 2;
  if (is_word_among(*start, openers) || is_word_among(*start, "an"))
    tokens.erase(tokens.begin(), start);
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

// From the tokens after the verb. Empty if the answer stands under them, and absent if they give
// none.
std::optional<std::string_view> told_answer(std::span<const std::string_view> tokens,
                                            bool has_input, bool points_below) {
  // An aside may close a sentence whose answer stands under it.
  if (tokens.empty() ||
      (tokens.size() == 1 && tokens[0].starts_with('(') && holds_letter(tokens[0])))
    return "";
  const auto from = [&](std::size_t at) { return spanning(tokens[at], tokens.back()); };
  // "Print this picture of a cat:" only describes what stands under it.
  const std::string_view said = trim(before(from(0), "("));
  if (has_input && said.ends_with(':') && points_below && !holds_one_of(said, "=\"")) return "";
  // The answer may have a name, as in "the output is k = 4".
  if (tokens.size() > 2 && tokens[1] == "=" && is_letter(tokens[0][0]) &&
      is_notation(without_stop(from(2))))
    return without_stop(from(2));
  // A further sentence may explain the answer.
  const bool is_closed = tokens[0].ends_with('.') && holds_digit(tokens[0]) && tokens.size() > 1 &&
                         reads_as_sentence(from(1));
  std::string_view answer = without_stop(is_closed ? tokens[0] : from(0));
  if (has_input) answer = without_reason(answer);
  if (holds(answer, " ") && !is_notation(without_stop(tokens[0]))) return std::nullopt;
  return answer;
}

}  // namespace

std::optional<ToldCase> told_case(const Text& text) {
  // Longer lines are data, and splitting them would only cost time.
  constexpr std::size_t longest_sentence = 2000;
  if (text.size() > longest_sentence || !(mentions(text, openers) || mentions(text, answer_verbs)))
    return std::nullopt;
  const Parts tokens = with_input_first(without_example_number(without_lead_in(split_items(text))));
  const auto leads = [](std::string_view token) {
    return is_word_among(token, openers) || is_word_among(token, before_input);
  };
  const bool is_opened = is_word_among(tokens[0], openers);
  auto input = is_opened ? find_if_not(tokens, leads) : tokens.begin();
  // "If n is 3:", and not the rule "If n is 0, return 0."
  const bool leads_on = text.ends_with(':') || text.ends_with(", then");
  if (is_opened && leads_on && tokens.end() - input > 2 && input[0].size() == 1 &&
      input[1] == "is" && is_notation(without_stop(input[2])))
    input += 2;
  if (const auto heading = heading_values({input, tokens.end()}); is_opened && !heading.empty())
    return ToldCase{heading, {}};
  const auto link = find_if(input, tokens.end(), is_link);
  const auto rest = find_if_not(link, tokens.end(), is_link);
  const bool names_values =
      is_opened && holds(text, "=") && (text.ends_with(':') || is_digit(text.back()));
  const bool only_heads =
      link == tokens.end() &&
      (names_values || (input - tokens.begin() > 1 &&
                        (text.ends_with(':') || input == link ||
                         (is_word_among(tokens[0], "given") && is_digit(text.back())))));
  if (!only_heads && none_of(link, rest, is_one_of(answer_verbs))) return std::nullopt;
  if (!are_given_values({input, link})) return std::nullopt;
  const std::string_view given = input == link ? "" : without_stop(spanning(*input, link[-1]));
  if (!is_opened && link - input == 1 && !is_notation(given) && !holds(given, "=") &&
      link[0] != "should")
    return std::nullopt;
  const auto answer = told_answer({rest, tokens.end()}, !given.empty(),
                                  any_of(link, rest, is_one_of("this following")));
  return answer ? std::optional(ToldCase{given, *answer}) : std::nullopt;
}

}  // namespace golfjudge::pasted

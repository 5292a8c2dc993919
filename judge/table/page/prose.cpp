#include "judge/table/page/prose.hpp"

namespace golfjudge::pasted {
namespace {

constexpr std::size_t longest_heading = 60;

// `2)`, `#2` or `Grid #2`, alone on a line.
bool is_numbering(std::string_view text) {
  const std::string_view name = leading_letters(text);
  text = trim(text.substr(name.size()));
  if (text.size() < 2 || text.size() > 3) return false;
  if (text[0] == '#') return all_of(text.substr(1), is_digit) && name.size() != 1;
  return name.empty() && text.back() == ')' && all_of(text.begin(), text.end() - 1, is_digit);
}

bool heads_other_topic(std::string_view text) {
  constexpr WordSet topics =
      "scoring score rules notes note winning leaderboard leaderboards specs specification "
      "specifications clarifications challenge task bonus hints references implementation "
      "restrictions assumptions details background catalogue catalog ungolfed related resources "
      "scoreboard challenges criteria criterion tips constraints guidelines visualization bounty "
      "inspiration winner bonuses clarification edit update tip hint submissions information "
      "trivia goal victory credit credits acknowledgements reference approaches "
      "footnotes brownie verifier anecdote discussion implementations help method links reading";
  if (text == "Input and Output" || spells(text, "non-examples nonexamples") ||
      starts_with_any(text, {"Extra credit", "Reference implementation"}) ||
      (text.starts_with("Scoring") && mentions(text, "winning rules")))
    return true;
  if (!is_capital(initial(text))) return false;
  const auto words = plain_words(text);
  const bool heads_program =
      words.size() <= 5 && is_listed(words[0], "ungolfed sample example reference") &&
      (mentions(text, "ungolfed implementation") || (words.size() > 1 && words[1] == "code")) &&
      !mentions(text, "test tests output outputs");
  const bool heads_wrong_answers =
      words[0] == "disallowed" || (mentions(text, "invalid incorrect wrong disallowed") &&
                                   mentions(text, "outputs answers solutions"));
  return heads_program || (words.size() <= 2 &&
                           (heads_wrong_answers || (mentions(text, topics) && !holds_digit(text))));
}

}  // namespace

Topic topic_headed_by(std::string_view text) {
  if (text.size() > longest_heading || !holds_letter(text)) return Topic::none;
  text = trim_marks(text, "#*_:.");
  if (text.ends_with(')')) text = trim_marks(before(text, "("), "*_:");
  const auto is_heading_byte = [](char c) {
    return is_letter(c) || is_digit(c) || is_among(c, " -/&#");
  };
  if (!all_of(text, is_heading_byte) || holds(text, "  ")) return Topic::none;
  if (has_only_words(
          text,
          "test tests testcase testcases case cases example examples sample samples some more "
          "additional other further a few data vectors i o io ios and runs worked suite")) {
    if (mentions(text, "test tests testcase testcases")) return Topic::tests;
    if (mentions(text, "example examples sample samples")) return Topic::examples;
  }
  // Such as "Test cases / Sequence" or "Test cases for small n".
  if (starts_with_any(text, {"Test cases ", "Test Cases ", "Testcases "}) &&
      word_count(text) <= 5 && !mentions(text, "are is will can may generator"))
    return Topic::tests;
  if (names_input(text) && names_output(text) && mentions(text, "test example sample") &&
      has_only_words(text, "test example sample some input inputs and output outputs"))
    return Topic::tests;
  return heads_other_topic(text) ? Topic::other : Topic::none;
}

bool reads_as_sentence(const Text& text) {
  constexpr WordSet glue =
      "the is are of you your to in this that for and be with it as will should may can not "
      "here these if or by from on wins an was has have all we";
  if (!mentions(text, glue)) return false;
  Text words_part = text.part(trim_marks(text, "*_"));
  // Words in brackets are a remark on the line, unless they are all that it has.
  if (words_part.starts_with('(') && !holds(trim_marks(words_part.outside(), "()_."), " "))
    words_part = trim_marks(words_part, "().");
  const Parts tokens = split_words(words_part.outside());
  const auto is_list_item = [](std::string_view token) { return token.ends_with(','); };
  if (count_if(tokens, is_list_item) + 1 >= std::ssize(tokens)) return false;
  int words = 0;
  bool has_glue = false;
  for (std::string_view token : tokens) {
    token = trim_marks(token, ".,:;!?*");
    const auto is_word_byte = [](char c) { return is_letter(c) || c == '\'' || c == '-'; };
    if (token.size() < 2 || !is_letter(token[0]) || !all_of(token, is_word_byte)) continue;
    ++words;
    has_glue = has_glue || spells(token, glue);
  }
  return has_glue && words >= 3 && (words >= 7 || words * 2 > std::ssize(tokens));
}

bool is_caption(std::string_view text) {
  if (topic_headed_by(text) != Topic::none) return !spells(text, "test");
  if (is_numbering(trim(text))) return true;
  text = trim_marks(text, "#*_");
  if (text.ends_with(':') && !holds_one_of(text, "=|")) {
    const auto words = plain_words(text.substr(0, longest_heading));
    return !words.empty() && words[0].size() > 2;
  }
  return spells(leading_letters(text), "example case test") && word_count(text) <= 3 &&
         text.size() < longest_heading / 3 &&
         (is_digit(text.back()) ||
          is_listed(text.substr(text.rfind(' ') + 1), "I II III IV V VI")) &&
         !holds_one_of(text, ">=:\t|");
}

bool is_title(std::string_view text) {
  text = trim_marks(text, "#*_");
  if (!is_capital(initial(text)) || text.size() > longest_heading) return false;
  if (!Value::word(text).is_string()) return false;  // such as True
  const auto is_title_byte = [](char c) {
    return is_letter(c) || is_digit(c) || is_among(c, " ,.!?'/()-");
  };
  const auto is_lower = [](char c) { return c != to_upper(c); };
  const std::string_view first = trim_marks(before(text, " "), ",.!?");
  return all_of(text, is_title_byte) && !holds_any(text, {"  ", " - "}) &&
         (first.size() > 1 || (text.starts_with("A ") && is_title(text.substr(2, 20)))) &&
         all_of(first.substr(1), is_lower) && share(text, is_letter) > 2.0 / 3;
}

bool describes_values(const Text& text) {
  return is_letter(initial(text)) && !is_tall(text) && holds(text, " ") &&
         (spells(leading_letters(text),
                 "any anything between something some whenever all outputs one") ||
          reads_as_sentence(text));
}

}  // namespace golfjudge::pasted

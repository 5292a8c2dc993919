#include "judge/table/text/words.hpp"

namespace golfjudge::pasted {
namespace {

// Empty if there is none left.
std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && !is_letter(text[start])) ++start;
  std::size_t end = start;
  while (end < text.size() && is_letter(text[end])) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

template <typename Test>
bool has_word_that(std::string_view text, Test test) {
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (test(word)) return true;
  }
  return false;
}

}  // namespace

bool WordSet::has(std::string_view word) const {
  for (std::size_t at = words_.find(word); at != nowhere; at = words_.find(word, at + 1)) {
    if ((at == 0 || words_[at - 1] == ' ') && before(words_.substr(at), " ") == word) return true;
  }
  return false;
}

bool mentions(std::string_view text, const WordSet& set) {
  return has_word_that(text, [&](std::string_view word) { return spells(word, set); });
}

bool has_only_words(std::string_view text, const WordSet& set) {
  return !has_word_that(text, [&](std::string_view word) { return !spells(word, set); });
}

std::size_t word_count(std::string_view text) {
  std::size_t count = 0;
  while (!take_word(text).empty()) ++count;
  return count;
}

bool holds_long_word(std::string_view text) {
  return has_word_that(text, [](std::string_view word) {
    return word.size() > 3 && lowercase(word).find_first_not_of(to_lower(word[0])) != nowhere;
  });
}

std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text))
    words.push_back(lowercase(word));
  return words;
}

bool share_a_word(std::string_view one, std::string_view other, std::size_t shortest) {
  std::vector<std::string> others = plain_words(other);
  std::ranges::sort(others);
  return has_word_that(one, [&](std::string_view word) {
    return word.size() >= shortest && std::ranges::binary_search(others, lowercase(word));
  });
}

bool names_output(std::string_view text) {
  return mentions(text, "output outputs out result results answer ans expected return returns");
}

bool names_input(std::string_view text) {
  return mentions(text, "input inputs") || spells(trim_marks(text, ":*"), "in");
}

bool names_note(std::string_view name) {
  return name.starts_with("//") ||
         mentions(name,
                  "comment comments note notes explanation reason why remark remarks description "
                  "visualized visualization");
}

bool names_step(std::string_view text) {
  std::string_view name = before(text, ":");
  return name != text && word_count(name) <= 2 &&
         spells(take_word(name),
                "binary process calculate calculation computation computations step steps working");
}

std::optional<bool> truth_word(std::string_view text) {
  const std::string_view word = trim_marks(text, "<>()*.");
  if (spells(word, "truthy truthey truey true")) return true;
  if (spells(word, "falsy falsey falsely false")) return false;
  return std::nullopt;
}

bool is_picture_link(std::string_view text) {
  return text.starts_with("http") && mentions(text, "png jpg gif");
}

bool names_a_blank(std::string_view text) {
  constexpr std::size_t longest = 40;
  return text.size() <= longest && holds(text, " ") && !holds_one_of(text, "\n\"") &&
         mentions(text, "empty blank spaces newline newlines falsy falsey") &&
         !stands_for_empty(text);
}

bool stands_for_empty(std::string_view text) {
  constexpr std::size_t longest = 40;
  if (text.size() < 5 || text.size() > longest || is_digit(text[0])) return false;
  const std::string_view words = trim_marks(text, text.starts_with("<-") ? "<-" : "<>()[]{}*_.");
  if (!spells(leading_letters(words), "empty no nothing blank")) return false;
  const bool is_marked = words.size() + 1 < text.size();
  const std::string name = lowercase(words);
  const std::string_view phrase = before(is_marked ? before(name, " or ") : name, "/");
  if (phrase == "no output" ||
      (phrase.starts_with("empty ") && is_listed(phrase.substr(6), "string output input")))
    return true;
  return is_marked &&
         (is_listed(name, "empty nothing blank") || name == "no input" ||
          (name.starts_with("empty ") && is_listed(name.substr(6), "line list sequence array")));
}

}  // namespace golfjudge::pasted

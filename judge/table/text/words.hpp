#pragma once

// Looking for stock words. A word is a run of letters.

#include <cstdint>
#include <optional>

#include "judge/table/text/scanning.hpp"

namespace golfjudge::pasted {

// Written one space apart. The compiler works out a filter that turns most other words away.
class WordSet {
 public:
  consteval WordSet(const char* words) : words_(words) {
    for (std::string_view rest = words_; !rest.empty();) {
      const std::string_view word = before(rest, " ");
      filter_ |= bit_of(word);
      rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
  }

  bool may_have(std::string_view word) const {
    return !word.empty() && word.size() <= words_.size() && (filter_ & bit_of(word)) != 0;
  }
  bool has(std::string_view word) const;

 private:
  static constexpr std::uint64_t bit_of(std::string_view word) {
    return std::uint64_t{1} << (to_lower(word.front()) * 7 + word.size() * 11) % 64;
  }

  std::string_view words_;
  std::uint64_t filter_ = 0;
};

inline bool is_listed(std::string_view text, const WordSet& set) {
  return set.may_have(text) && set.has(text);
}
// The same, in capitals or not.
inline bool spells(std::string_view text, const WordSet& set) {
  return set.may_have(text) && set.has(lowercase(text));
}
// Whether it has a word that spells one of them.
bool mentions(std::string_view text, const WordSet& set);
bool has_only_words(std::string_view text, const WordSet& set);
std::size_t word_count(std::string_view text);
// Of four letters or more, and no run of one letter as a drawing may have.
bool holds_long_word(std::string_view text);
// In lower case.
std::vector<std::string> plain_words(std::string_view text);
// Whether both have one word, of so many letters or more.
bool share_a_word(std::string_view one, std::string_view other, std::size_t shortest);

// Whether a header's cell names the answers, the inputs, or remarks.
bool names_output(std::string_view text);
bool names_input(std::string_view text);
bool names_note(std::string_view name);
// Whether a line such as `Binary: 101` shows a step from an input to its answer.
bool names_step(std::string_view text);
std::optional<bool> truth_word(std::string_view text);
bool is_picture_link(std::string_view text);
// A few words such as `empty list or string`, `[2 spaces]` or `any falsy value`.
bool names_a_blank(std::string_view text);
// Such as `<empty>` or `(empty string)`.
bool stands_for_empty(std::string_view text);

}  // namespace golfjudge::pasted

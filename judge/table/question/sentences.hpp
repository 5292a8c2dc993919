#pragma once

// A question's own words, a sentence at a time.

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

struct Sentence {
  bool has(const WordSet& set) const { return place_of(set) < words.size(); }
  // That of its first word from `start` on that is in the set, or else the count of its words.
  std::size_t place_of(const WordSet& set, std::size_t start = 0) const;
  // False past either end.
  bool is_at(std::size_t place, const WordSet& set) const {
    return place < words.size() && is_listed(words[place], set);
  }
  // Whether a word of `second` comes at most `reach` words after one of `first`.
  bool has_pair(const WordSet& first, std::size_t reach, const WordSet& second) const;

  const Line* line;
  std::string_view text;
  std::vector<std::string> words;  // in lower case; "can't" is "can" and "t"
};

using Sentences = std::vector<Sentence>;

Sentences sentences_of(Lines page);

// Adds what they say of input, chance, other answers and the source.
void add_stated_terms(Lines page, Freedoms& freedoms);

}  // namespace golfjudge::pasted

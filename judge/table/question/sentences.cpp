#include "judge/table/question/sentences.hpp"

namespace golfjudge::pasted {

std::size_t Sentence::place_of(const WordSet& set, std::size_t start) const {
  while (start < words.size() && !is_listed(words[start], set)) ++start;
  return std::min(start, words.size());
}

bool Sentence::has_pair(const WordSet& first, std::size_t reach, const WordSet& second) const {
  for (std::size_t at = place_of(first); at < words.size(); at = place_of(first, at + 1)) {
    for (std::size_t step = 1; step <= reach; ++step) {
      if (is_at(at + step, second)) return true;
    }
  }
  return false;
}

Sentences sentences_of(Lines page) {
  // Longer lines are data, and a post holds no more of prose.
  constexpr std::size_t longest_line = 3000;
  constexpr std::size_t most_sentences = 2000;
  Sentences sentences;
  for (const Line& line : page) {
    if (line.is_fenced || line.is_program || !(line.is_prose || line.is_heading()) ||
        line.text.size() > longest_line || sentences.size() > most_sentences)
      continue;
    for (std::string_view rest = trim(line.text); !rest.empty();) {
      const std::size_t stop = first_of(rest, {". ", "! ", "? "});
      const std::string_view text = rest.substr(0, stop == nowhere ? stop : stop + 1);
      if (holds_letter(text)) sentences.push_back({&line, text, plain_words(text)});
      rest = trim(rest.substr(text.size()));
    }
  }
  return sentences;
}

}  // namespace golfjudge::pasted

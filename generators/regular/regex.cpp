#include "generators/regular/regex.hpp"

#include <algorithm>
#include <array>

#include "generators/regular/automaton.hpp"
#include "generators/regular/drawing.hpp"

namespace golfjudge::regular {
namespace {

void gather_alphabet(const Pattern& pattern, std::string& alphabet) {
  for (const char byte : pattern.drawn) {
    if (alphabet.find(byte) == std::string::npos) alphabet += byte;
  }
  for (const Pattern& part : pattern.parts) gather_alphabet(part, alphabet);
}

std::size_t any_place(std::size_t last, Random& random) {
  return random.percent(30) ? random.below(2) * last : random.below(last + 1);
}

std::string with_word(std::string text, const std::string& word, Random& random) {
  if (random.percent(35) || word.size() >= text.size()) return word;
  const std::size_t at = any_place(text.size() - word.size(), random);
  return text.replace(at, word.size(), word);
}

std::string with_edit(std::string text, const std::string& alphabet, Plants words, Random& random) {
  const std::size_t at = any_place(text.size(), random);
  const std::size_t length = random.percent(65) ? 1 : 1 + random.below(text.size() - at + 1);
  const char byte = random.pick(!text.empty() && random.percent(50) ? text : alphabet);
  switch (random.below(words.empty() ? 7 : 10)) {
    case 0:
      return text.insert(at, 1, byte);
    case 1:
      return text.erase(at, length);
    case 2:
    case 3:
      return text.replace(at, 1, 1, byte);
    case 4:
      if (at + 1 < text.size()) std::swap(text[at], text[at + 1]);
      return text;
    case 5:
      return text.insert(any_place(text.size(), random), text.substr(at, length));
    case 6:
      std::reverse(text.begin() + at, text.begin() + std::min(text.size(), at + length + 1));
      return text;
    case 7:
      return with_word(text, random.pick(words), random);
    case 8:
      return text.insert(at, random.pick(words));
    default: {
      const std::string word = random.pick(words);
      return text.insert(at, with_edit(word, word + alphabet, {}, random));
    }
  }
}

}  // namespace

struct Regex::Compiled {
  explicit Compiled(Pattern read) : pattern(std::move(read)), automaton(pattern) {
    gather_alphabet(pattern, alphabet);
  }

  Pattern pattern;
  Automaton automaton;
  std::string alphabet;
};

Regex::Regex(std::string_view pattern, Dialect dialect)
    : compiled_(std::make_shared<Compiled>(read_pattern(pattern, dialect))) {}

std::optional<std::size_t> Regex::longest_prefix(std::string_view text) const {
  return compiled_->automaton.longest_prefix(text);
}

std::string Regex::shortest() const { return shortest_match(compiled_->pattern); }

std::size_t Regex::least_length() const { return compiled_->pattern.shortest; }

std::optional<std::size_t> Regex::greatest_length() const {
  const std::size_t longest = compiled_->pattern.longest;
  return longest == unbounded ? std::nullopt : std::optional(longest);
}

const std::string& Regex::alphabet() const { return compiled_->alphabet; }

std::string Regex::draw(Random& random, std::size_t length, Plants words) const {
  std::string text = draw_match(compiled_->pattern, length, random);
  for (int tries = words.empty() ? 0 : random.pick(std::array{0, 4}); tries > 0; --tries) {
    std::string planted = with_word(text, random.pick(words), random);
    const bool keeps_length = planted.size() == text.size() || text.size() < 100;
    if (keeps_length && matches(planted)) return planted;
  }
  return text;
}

std::optional<std::string> Regex::edit(const std::string& text, Random& random,
                                       Plants words) const {
  for (int tries = 0; tries < 12 && !alphabet().empty(); ++tries) {
    std::string edited = with_edit(text, alphabet(), words, random);
    if (edited != text && matches(edited)) return edited;
  }
  return std::nullopt;
}

}  // namespace golfjudge::regular

#include "generators/learnt/sample.hpp"

#include <algorithm>

#include "reference/core/strings.hpp"

namespace golfjudge::learnt {
namespace {

bool are_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

Word word_from(std::string_view text) {
  const std::string_view magnitude = text.substr(text.starts_with('-') ? 1 : 0);
  const std::size_t point = magnitude.find('.');
  Word word{std::string(text),
            are_digits(magnitude.substr(0, point)) &&
                (point == std::string_view::npos || are_digits(magnitude.substr(point + 1)))};
  const auto number = to_integer(text);
  if (number && *number >= -greatest_integer && *number <= greatest_integer &&
      std::to_string(*number) == text)
    word.integer = number;
  return word;
}

Line line_from(std::string_view text) {
  Line line{std::string(text)};
  for (const std::string_view word : split_words(text)) line.words.push_back(word_from(word));
  return line;
}

}  // namespace

std::string_view Line::from_word(std::size_t index) const {
  if (index == 0) return text;
  return std::string_view(text).substr(split_words(text).at(index).data() - text.data());
}

Line Line::with(std::size_t first, std::size_t count, const std::string& replacement) const {
  std::vector<std::string> kept;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (at == first) kept.push_back(replacement);
    if (at < first || at >= first + count) kept.push_back(words[at].text);
  }
  return line_from(join(kept, " "));
}

std::string Sample::text() const {
  std::string whole;
  for (const Line& line : lines) whole += line.text + "\n";
  return whole;
}

Sample sample_of(std::string name, std::string_view text) {
  Sample sample{std::move(name)};
  for (std::string_view line : split_lines(text)) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (sample.lines.empty() && trim(line).empty()) {
      ++sample.lines_skipped;
    } else {
      sample.lines.push_back(line_from(line));
    }
  }
  while (!sample.lines.empty() && sample.lines.back().words.empty()) sample.lines.pop_back();
  return sample;
}

}  // namespace golfjudge::learnt

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace golfjudge::learnt {

struct Word {
  std::string text;
  bool is_number = false;               // a decimal of any size, such as 007 or -1.5
  std::optional<std::int64_t> integer;  // if it is written plainly, and is within 10^18
};

struct Line {
  std::string text;
  std::vector<Word> words;

  // From the start of that word; from the first, with the spaces before it.
  std::string_view from_word(std::size_t index) const;
  // With so many words, from that one, replaced.
  Line with(std::size_t first, std::size_t count, const std::string& replacement) const;
};

// One input, without the empty lines at its ends.
struct Sample {
  std::string name;
  std::vector<Line> lines;
  std::size_t lines_skipped = 0;

  std::string text() const;
};

using Samples = std::vector<Sample>;

constexpr std::int64_t greatest_integer = 1'000'000'000'000'000'000;

Sample sample_of(std::string name, std::string_view text);

}  // namespace golfjudge::learnt

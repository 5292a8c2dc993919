#pragma once

// A regular expression's syntax tree.

#include <bitset>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace golfjudge::regular {

// In POSIX's, every byte is a character, a dot matches a line break, and a backslash between
// brackets is itself.
enum class Dialect { modern, posix };

struct PatternError : std::runtime_error {
  PatternError(std::size_t offset, const std::string& cause)
      : std::runtime_error(cause), at(offset) {}

  std::size_t at;  // in bytes from the pattern's start
};

// Lengths and counts stop here.
constexpr std::size_t unbounded = std::size_t{1} << 31;

using Bytes = std::bitset<256>;

struct Pattern {
  enum class Kind { byte, sequence, alternatives, repeat, start, end };

  Kind kind = Kind::sequence;
  Bytes bytes;
  std::string drawn;  // the bytes worth drawing, plainest first
  std::vector<Pattern> parts;
  std::size_t fewest = 0;  // times that a repeat's one part comes
  std::size_t most = 0;
  std::size_t shortest = 0;  // of the texts that match
  std::size_t longest = 0;
};

// Throws PatternError.
Pattern read_pattern(std::string_view text, Dialect dialect);

}  // namespace golfjudge::regular

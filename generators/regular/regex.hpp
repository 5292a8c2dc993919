#pragma once

#include <memory>
#include <optional>
#include <span>

#include "generators/core/random.hpp"
#include "generators/regular/pattern.hpp"

namespace golfjudge::regular {

using Plants = std::span<const std::string>;

// An extended regular expression, with \d, \w, \s and (?:...), to match and to draw from. Matching
// takes time in step with the text. Lengths are in bytes. Cheap to copy, and safe to share between
// threads.
class Regex {
 public:
  // Throws PatternError.
  explicit Regex(std::string_view pattern, Dialect dialect = Dialect::modern);

  std::optional<std::size_t> longest_prefix(std::string_view text) const;
  bool matches(std::string_view text) const { return longest_prefix(text) == text.size(); }

  std::string shortest() const;
  std::size_t least_length() const;
  std::optional<std::size_t> greatest_length() const;  // absent if there is no bound
  // The bytes that are drawn: the printable ones, where there is a choice.
  const std::string& alphabet() const;

  // A match of about that length, and of just that length where the pattern is simple. It leans to
  // few distinct characters, runs and repeats. Often one of the words is in it, if it fits.
  std::string draw(Random& random, std::size_t length, Plants words = {}) const;
  // Another match, a few characters or a word away. Absent if some tries found none.
  std::optional<std::string> edit(const std::string& text, Random& random, Plants words = {}) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace golfjudge::regular

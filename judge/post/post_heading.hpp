#pragma once

#include <cstdint>
#include <optional>

#include "judge/post/post_outline.hpp"

namespace golfjudge {

enum class ScoreUnit { none, bytes, characters };

struct PostHeading {
  std::string title;  // the language, as written
  Words flags;
  std::optional<std::int64_t> claim;
  std::optional<double> fractional_claim;  // in place of that
  std::optional<std::int64_t> first_term;  // the 43 of "43 + 2 = 45"
  ScoreUnit unit = ScoreUnit::none;
  bool says_sbcs = false;
  Words struck_scores;
};

// From a line such as "Perl 5 `-p`, 45 bytes".
PostHeading read_heading(const PostLine& line);
// From a line such as "Includes +2 for `-p0`".
Words flags_in_prose(const PostLine& line);

}  // namespace golfjudge

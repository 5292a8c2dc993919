#pragma once

#include <cstdint>
#include <optional>

#include "generators/regular/pattern.hpp"

namespace golfjudge::regular {

// Thompson's automaton, run on all its paths at once. It points into the pattern.
class Automaton {
 public:
  // Throws PatternError if the counts come to too many states.
  explicit Automaton(const Pattern& pattern);

  std::optional<std::size_t> longest_prefix(std::string_view text) const;

 private:
  using Place = std::uint32_t;
  struct State {
    const Pattern* test = nullptr;  // a byte or an anchor; with none, both ways are taken
    Place next = 0;
    Place other = 0;
  };
  static constexpr Place accepting = 0;

  Place add(State state);
  Place build(const Pattern& pattern, Place next);

  std::vector<State> states_{State()};
  std::size_t parts_built_ = 0;
  Place first_;
};

}  // namespace golfjudge::regular

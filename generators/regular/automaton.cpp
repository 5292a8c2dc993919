#include "generators/regular/automaton.hpp"

#include <ranges>

namespace golfjudge::regular {

Automaton::Automaton(const Pattern& pattern) : first_(build(pattern, accepting)) {}

Automaton::Place Automaton::add(State state) {
  states_.push_back(state);
  return static_cast<Place>(states_.size() - 1);
}

Automaton::Place Automaton::build(const Pattern& pattern, Place next) {
  constexpr std::size_t most_parts = 5'000'000;
  if (++parts_built_ > most_parts)
    throw PatternError(0, "its counts come to over 5,000,000 characters; use * or +");
  switch (pattern.kind) {
    case Pattern::Kind::sequence:
      for (const Pattern& part : std::views::reverse(pattern.parts)) next = build(part, next);
      return next;
    case Pattern::Kind::alternatives: {
      Place first = build(pattern.parts[0], next);
      for (const Pattern& part : std::views::drop(pattern.parts, 1))
        first = add({nullptr, build(part, next), first});
      return first;
    }
    case Pattern::Kind::repeat: {
      const Pattern& part = pattern.parts[0];
      Place first = next;
      if (pattern.most == unbounded) {
        first = add({nullptr, next, next});
        const Place again = build(part, first);
        states_[first].next = again;
      } else {
        for (std::size_t count = pattern.fewest; count < pattern.most; ++count)
          first = add({nullptr, build(part, first), next});
      }
      for (std::size_t count = 0; count < pattern.fewest; ++count) first = build(part, first);
      return first;
    }
    default:
      return add({&pattern, next});
  }
}

std::optional<std::size_t> Automaton::longest_prefix(std::string_view text) const {
  // Kept between calls, so that a short match does not pay for a large automaton.
  thread_local struct {
    std::vector<std::uint64_t> last_visit;
    std::uint64_t step = 0;
    std::vector<Place> reached;
    std::vector<Place> following;
  } kept;
  auto& [last_visit, step, reached, following] = kept;
  if (last_visit.size() < states_.size()) last_visit.resize(states_.size());

  std::optional<std::size_t> longest;
  reached.assign(1, first_);
  for (std::size_t at = 0; !reached.empty(); ++at, reached.swap(following)) {
    ++step;
    while (!reached.empty()) {
      const Place place = reached.back();
      reached.pop_back();
      if (last_visit[place] == step) continue;
      last_visit[place] = step;
      const State& state = states_[place];
      if (place == accepting) {
        longest = at;
      } else if (state.test == nullptr) {
        reached.push_back(state.next);
        reached.push_back(state.other);
      } else if (state.test->kind == Pattern::Kind::byte) {
        if (at < text.size() && state.test->bytes[text[at] & 0xFF]) following.push_back(state.next);
      } else if (at == (state.test->kind == Pattern::Kind::start ? 0 : text.size())) {
        reached.push_back(state.next);
      }
    }
  }
  return longest;
}

}  // namespace golfjudge::regular

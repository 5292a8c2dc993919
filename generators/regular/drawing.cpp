#include "generators/regular/drawing.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace golfjudge::regular {
namespace {

class MatchDrawer {
 public:
  explicit MatchDrawer(Random& random)
      : random_(random), palette_size_(random.pick(std::array{0, 0, 0, 1, 2, 2, 2, 3, 3, 5})) {}

  void draw(const Pattern& pattern, std::size_t length) {
    length = std::clamp(length, pattern.shortest, pattern.longest);
    if (pattern.kind == Pattern::Kind::byte) text += random_.pick(palette_of(pattern));
    if (pattern.kind == Pattern::Kind::sequence) draw_sequence(pattern, length);
    if (pattern.kind == Pattern::Kind::alternatives) draw(branch_for(pattern, length), length);
    if (pattern.kind == Pattern::Kind::repeat) draw_repeat(pattern, length);
  }

  std::string text;

 private:
  std::size_t between(std::size_t low, std::size_t high) {
    return high <= low ? low : low + random_.below(high - low + 1);
  }

  const std::string& palette_of(const Pattern& pattern) {
    if (palette_size_ == 0 || pattern.drawn.size() == 1) return pattern.drawn;
    std::string& palette = palettes_[pattern.drawn];
    if (!palette.empty()) return palette;
    const std::string& all = pattern.drawn;
    if (random_.percent(35)) return palette = all.substr(0, palette_size_);
    while (palette.size() < palette_size_)
      palette += random_.percent(20) ? all.back() : random_.pick(all);
    return palette;
  }

  const Pattern& branch_for(const Pattern& pattern, std::size_t length) {
    // Among short words every one should come up, whatever length is wanted.
    if (pattern.longest < 20 && random_.percent(50))
      return pattern.parts[random_.below(pattern.parts.size())];
    std::vector<const Pattern*> fitting;
    for (const Pattern& part : pattern.parts) {
      if (part.shortest <= length && length <= part.longest) fitting.push_back(&part);
    }
    return fitting.empty() ? pattern.parts[random_.below(pattern.parts.size())]
                           : *random_.pick(fitting);
  }

  // The length for a part, where it and the rest are to come to `left`.
  std::size_t share_of(const Pattern& part, std::size_t left, std::size_t rest_shortest,
                       std::size_t rest_longest, std::size_t fair) {
    const std::size_t low = std::max(part.shortest, left - std::min(left, rest_longest));
    const std::size_t high = std::min(part.longest, left - std::min(left, rest_shortest));
    return between(low, std::min(high, 2 * fair));
  }

  void draw_sequence(const Pattern& pattern, std::size_t length) {
    const std::size_t end = text.size() + length;
    std::size_t shortest = pattern.shortest;
    std::size_t longest = 0;
    for (const Pattern& part : pattern.parts) longest += part.longest;
    for (const Pattern& part : pattern.parts) {
      shortest -= part.shortest;
      longest -= part.longest;
      draw(part, share_of(part, end - std::min(end, text.size()), shortest, longest, length));
    }
  }

  void draw_repeat(const Pattern& pattern, std::size_t length) {
    const Pattern& part = pattern.parts[0];
    if (part.longest == 0) return;
    const std::size_t needed = (length + part.longest - 1) / part.longest;
    const std::size_t fitting = length / std::max<std::size_t>(1, part.shortest);
    const std::size_t count =
        std::clamp(between(needed, std::min(fitting, pattern.most)), pattern.fewest, pattern.most);
    const std::size_t end = text.size() + length;

    enum Habit { periodic, runs, mirrored, sorted };
    const int habit = random_.below(sorted + 6);
    const std::size_t period = between(1, random_.percent(70) ? 4 : count / 2);
    const std::size_t odd_one = random_.percent(30) ? between(0, count) : count;
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < count; ++i) {
      starts.push_back(text.size());
      const std::size_t left = end - std::min(end, text.size());
      const std::size_t rest = count - 1 - i;
      std::size_t copied = i;
      if (habit == periodic && i >= period) copied = i - period;
      if (habit == runs && i > 0 && between(0, period) > 0) copied = i - 1;
      if (habit == mirrored && rest < i) copied = rest;
      const std::size_t size = copied < i ? starts[copied + 1] - starts[copied] : 0;
      if (copied < i && i != odd_one && size + rest * part.shortest <= left &&
          size + rest * part.longest >= left) {
        text.append(text, starts[copied], size);
      } else {
        draw(part,
             share_of(part, left, rest * part.shortest, rest * part.longest, left / (rest + 1)));
      }
    }
    if (habit == sorted && part.kind == Pattern::Kind::byte) {
      std::sort(text.end() - count, text.end());
      if (random_.percent(50)) std::reverse(text.end() - count, text.end());
    }
  }

  Random& random_;
  std::size_t palette_size_;  // 0 for every character
  std::map<std::string_view, std::string> palettes_;
};

}  // namespace

std::string shortest_match(const Pattern& pattern) {
  if (pattern.kind == Pattern::Kind::byte) return pattern.drawn.substr(0, 1);
  if (pattern.kind == Pattern::Kind::alternatives)
    return shortest_match(*std::ranges::min_element(pattern.parts, {}, &Pattern::shortest));
  std::string once;
  if (pattern.shortest == 0) return once;
  for (const Pattern& part : pattern.parts) once += shortest_match(part);
  std::string text;
  while (text.size() < pattern.shortest) text += once;
  return text;
}

std::string draw_match(const Pattern& pattern, std::size_t length, Random& random) {
  MatchDrawer drawer(random);
  drawer.draw(pattern, length);
  return std::move(drawer.text);
}

}  // namespace golfjudge::regular

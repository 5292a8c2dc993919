#include "generators/typed/drawing/fills.hpp"

#include <array>

namespace golfjudge::typed {

Fill Fill::any(Random& random) {
  using enum Kind;
  const Kind kind = random.pick(std::array{greatest, near_greatest, least, Kind::scattered,
                                           Kind::scattered, ascending, descending, equal, few});
  return {kind, random.next()};
}

Integer Fill::value_at(std::size_t index, std::size_t count, const Interval& allowed,
                       Random& random) const {
  const auto& [low, high] = allowed;
  switch (kind) {
    case Kind::greatest:
      return high;
    case Kind::near_greatest:
      return uniform_in({high - (high - low + 9) / 10, high}, random);
    case Kind::least:
      return low;
    case Kind::scattered:
      return uniform_in(allowed, random);
    case Kind::ascending:
      return low + (high - low + 1) * index / count;
    case Kind::descending:
      return high - (high - low + 1) * index / count;
    default: {
      Random repeating(salt + (kind == Kind::few ? random.below(2 + salt % 3) : 0));
      return uniform_in(allowed, repeating);
    }
  }
}

std::vector<Datum> Fill::items(std::size_t count, const Interval& allowed, bool is_distinct,
                               Random& random) const {
  std::vector<Datum> made(count);
  if (!is_distinct) {
    for (std::size_t i = 0; i < count; ++i) made[i].number = value_at(i, count, allowed, random);
    return made;
  }
  const bool is_high = kind == Kind::greatest || kind == Kind::near_greatest;
  const Integer low = is_high ? allowed.high - count + 1 : allowed.low;
  const Integer width = kind == Kind::least ? Integer(count) : allowed.high - low + 1;
  for (std::size_t i = 0; i < count; ++i)
    made[i].number = low + uniform_in({width * i / count, width * (i + 1) / count - 1}, random);
  if (kind == Kind::descending || kind == Kind::greatest) {
    std::ranges::reverse(made);
  } else if (kind != Kind::ascending && kind != Kind::least) {
    random.shuffle(made);
  }
  return made;
}

}  // namespace golfjudge::typed

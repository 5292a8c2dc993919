// An input is built from a series of picks, of which 0 is always the simplest. Each series has one
// parent, with its last pick that is not 0 lowered by one, so a breadth-first walk meets every
// series once, in the order of their sums.

#include "generators/typed/drawing/smallest.hpp"

#include <deque>
#include <numeric>
#include <set>

#include "generators/typed/datum.hpp"
#include "generators/typed/drawing/shapes.hpp"
#include "generators/typed/evaluation.hpp"

namespace golfjudge::typed {
namespace {

using Picks = std::map<std::size_t, std::size_t>;  // by their turns; the rest are 0

// Outwards from the one nearest to zero: 0, 1, -1, 2...
Integer nth_simplest(const Interval& interval, std::size_t nth) {
  const Integer start = interval.nearest(0);
  const Integer on_both_sides = std::min(start - interval.low, interval.high - start);
  if (nth <= 2 * on_both_sides) return nth % 2 == 1 ? start + (nth + 1) / 2 : start - nth / 2;
  const Integer distance = nth - on_both_sides;
  return start + distance <= interval.high ? start + distance : start - distance;
}

class PickedInput {
 public:
  PickedInput(const Picks& picks, Scope scope) : picks_(picks), scope_(std::move(scope)) {}

  // Makes every pick by chance instead.
  void leave_to(Random& random) { chance_ = &random; }

  std::optional<Datum> build(const Type& type) {
    if (type.kind == Type::Kind::record) return record(type);
    if (type.kind == Type::Kind::nested) return nested(type, to_count(type.range.high.number));
    if (type.pattern) return matching(type);
    if (type.kind == Type::Kind::alternatives) {
      const std::size_t branch = pick(type.parts.size());
      const auto chosen = build(type.parts[branch]);
      return chosen ? std::optional(Datum::of({*chosen}, branch)) : std::nullopt;
    }
    const Interval allowed =
        type.is_single() ? interval_of(type.range, scope_) : sizes_of(type, scope_);
    if (allowed.is_empty()) return refuse(type);
    if (type.kind == Type::Kind::real) return real(allowed);
    const Integer number = pick_from(allowed);
    return type.is_single() ? Datum{number} : collection(type, to_count(number));
  }

  std::vector<std::size_t> options;  // how many each turn had
  bool leaves_some_out = false;
  const Type* obstacle = nullptr;

 private:
  std::nullopt_t refuse(const Type& type) {
    obstacle = &type;
    return std::nullopt;
  }

  std::size_t pick(std::size_t count) {
    const auto found = picks_.find(options.size());
    options.push_back(count);
    // One of so many may be an endless length.
    if (chance_ != nullptr) return count > most_picked_by_chance ? 0 : chance_->below(count);
    return found == picks_.end() ? 0 : found->second;
  }

  Integer pick_from(const Interval& allowed) {
    return nth_simplest(allowed, pick(to_count(allowed.high - allowed.low + 1)));
  }

  void spell(const regular::Pattern& pattern, std::string& text) {
    using enum regular::Pattern::Kind;
    if (pattern.kind == byte) {
      leaves_some_out |= pattern.drawn.size() < pattern.bytes.count();
      text += pattern.drawn[pick(pattern.drawn.size())];
    } else if (pattern.kind == alternatives) {
      spell(pattern.parts[pick(pattern.parts.size())], text);
    } else if (pattern.kind == repeat) {
      for (auto left = pattern.fewest + pick(pattern.most - pattern.fewest + 1); left > 0; --left)
        spell(pattern.parts[0], text);
    } else {
      for (const regular::Pattern& part : pattern.parts) spell(part, text);
    }
  }

  std::optional<Datum> matching(const Type& type) {
    std::string text;
    spell(type.pattern->tree, text);
    const bool fits = type.pattern->is_endless || sizes_of(type, scope_).holds(text.size());
    if (!fits || !type.pattern->regex.matches(text)) return refuse(type);
    return datum_of(type, Value::of(text));
  }

  Datum real(const Interval& allowed) {
    leaves_some_out = true;
    const Integer half = real_unit / 2;
    return {allowed.nearest(
        half * pick_from({floor_divide(allowed.low, half), -floor_divide(-allowed.high, half)}))};
  }

  std::optional<Datum> record(const Type& type) {
    Datum made = Datum::of({});
    made.items.reserve(type.parts.size());  // `scope_` points into it
    for (const Type& field : type.parts) {
      auto part = build(field);
      if (!part) return std::nullopt;
      scope_.push_back({&field, &made.items.emplace_back(std::move(*part))});
      if (!meets_condition(scope_)) return refuse(field);
    }
    scope_.resize(scope_.size() - type.parts.size());
    return made;
  }

  std::optional<Datum> nested(const Type& type, std::size_t depth) {
    leaves_some_out = true;
    Datum made = Datum::of({}, 1);
    for (std::size_t left = pick(SIZE_MAX); left > 0; --left) {
      auto item = depth > 1 && pick(2) == 1 ? nested(type, depth - 1) : build(type.parts[0]);
      if (!item) return std::nullopt;
      made.items.push_back(std::move(*item));
    }
    return made;
  }

  template <typename Item>
  void reorder(std::vector<Item>& items) {
    for (std::size_t i = 0; i + 1 < items.size(); ++i)
      std::swap(items[i], items[i + pick(items.size() - i)]);
  }

  std::optional<Datum> with_edges(const Type& type, std::size_t vertices) {
    Datum made = Datum::of({}, vertices);
    if (type.kind == Type::Kind::tree) {
      std::vector<std::size_t> code(vertices > 2 ? vertices - 2 : 0);
      for (std::size_t& vertex : code) vertex = 1 + pick(vertices);
      made.items = tree_with_code(code, vertices);
    } else {
      const Interval counts = edge_counts_of(type, vertices, scope_);
      if (counts.is_empty()) return refuse(type);
      const std::size_t count = to_count(pick_from(counts));
      for (std::size_t next = 0; made.items.size() < count; ++next) {
        next += pick(vertices * (vertices - 1) / 2 - next - (count - made.items.size() - 1));
        made.items.push_back(nth_edge(next));
      }
    }
    for (Datum& edge : made.items) reorder(edge.items);
    reorder(made.items);
    return made;
  }

  std::optional<Datum> collection(const Type& type, std::size_t length) {
    if (type.has_edges()) return with_edges(type, length);
    Datum made = Datum::of({});
    if (type.kind == Type::Kind::permutation) {
      for (std::size_t i = 1; i <= length; ++i) made.items.push_back({i});
      reorder(made.items);
      return made;
    }
    const Type& item = type.parts[0];
    const bool is_counted = item.kind == Type::Kind::integer || item.kind == Type::Kind::choice;
    std::set<Datum, DatumOrder> seen;
    while (made.items.size() < length) {
      auto next = type.is_distinct && is_counted ? unused(item, seen)
                  : type.is_rectangular && !made.items.empty()
                      ? collection(item, made.items[0].items.size())
                      : build(item);
      if (!next) return obstacle != nullptr ? std::nullopt : refuse(type);
      if (type.is_distinct && !seen.insert(*next).second) return refuse(type);
      made.items.push_back(std::move(*next));
    }
    if (type.is_sorted) sort_items(type, made.items);
    return made;
  }

  std::optional<Datum> unused(const Type& item, const std::set<Datum, DatumOrder>& seen) {
    const Interval allowed = interval_of(item.range, scope_);
    const std::size_t count = to_count(allowed.high - allowed.low + 1);
    if (count <= seen.size()) return std::nullopt;
    // Starting past as many as are taken, a long list is not searched again for each item.
    std::size_t nth = seen.size() + pick(count);
    while (seen.contains({nth_simplest(allowed, nth % count)})) ++nth;
    return Datum{nth_simplest(allowed, nth % count)};
  }

  static constexpr std::size_t most_picked_by_chance = 1 << 20;

  const Picks& picks_;
  Random* chance_ = nullptr;
  Scope scope_;
};

}  // namespace

Listing list_smallest(const Type& spec, std::size_t count) {
  const std::size_t most_series = std::max<std::size_t>(20'000, 2 * count);
  const std::size_t most_turns = 10 * most_series;
  Listing listing{.is_complete = true};
  std::set<Datum, DatumOrder> seen;
  std::deque<Picks> waiting(1);
  std::size_t series = 1;
  for (std::size_t turns = 0; !waiting.empty() && seen.size() < count && turns < most_turns;
       waiting.pop_front()) {
    const Picks& picks = waiting.front();
    PickedInput picked(picks, {});
    auto input = picked.build(spec);
    if (input && seen.insert(*input).second) listing.inputs.push_back(std::move(*input));
    if (!input) listing.obstacle = picked.obstacle;
    listing.is_complete &= !picked.leaves_some_out;
    turns += picked.options.size();
    for (std::size_t turn = picked.options.size();
         turn-- > (picks.empty() ? 0 : picks.rbegin()->first);) {
      Picks next = picks;
      if (++next[turn] >= picked.options[turn]) continue;
      listing.is_complete &= ++series <= most_series;
      if (series > most_series) break;
      waiting.push_back(std::move(next));
    }
  }
  listing.is_complete &= waiting.empty();
  return listing;
}

// Knuth's estimate of the size of a tree: the mean product of the options along a random path.
double estimated_count(const Type& spec) {
  constexpr int paths = 64;
  const Picks none;
  Random random(1);
  double sum = 0;
  for (int path = 0; path < paths; ++path) {
    PickedInput picked(none, {});
    picked.leave_to(random);
    picked.build(spec);
    sum += std::accumulate(
        picked.options.begin(), picked.options.end(), 1.0,
        [](double product, std::size_t count) { return product * static_cast<double>(count); });
  }
  return sum / paths;
}

std::optional<Datum> simplest_of(const Type& type, const Scope& scope) {
  return PickedInput({}, scope).build(type);
}

}  // namespace golfjudge::typed

#include "generators/learnt/guessing.hpp"

#include <algorithm>
#include <utility>

namespace golfjudge::learnt {
namespace {

// A brute force must cope with it.
std::int64_t size_past(std::int64_t seen) {
  constexpr std::int64_t large = 1000;
  const std::int64_t wanted = seen >= large ? seen : seen + seen / 2;
  for (std::int64_t power = 10;; power *= 10) {
    for (const int lead : {1, 2, 5}) {
      if (lead * power >= wanted) return lead * power;
    }
  }
}

// A sample that holds a large power of ten is showing the limit.
std::int64_t value_past(std::int64_t seen) {
  std::int64_t power = 10;
  while (power < seen) power *= 10;
  return power == 10 && seen > power / 2 ? power * 10 : power;
}

Span sizes_around(const Span& seen) {
  return {std::min<std::int64_t>(seen.low, 1), size_past(seen.high)};
}

class Guesser {
 public:
  Guesser(const Format& as_seen, const Samples& samples)
      : seen_(as_seen), samples_(samples), format_(as_seen) {}

  Format run() {
    for (std::size_t index = 0; index < format_.slots.size(); ++index) {
      if (!has_convincing_ceiling(index)) format_.slots[index].ceilings.clear();
    }
    for (std::size_t index = 0; index < format_.slots.size(); ++index) {
      Slot& slot = format_.slots[index];
      std::erase_if(slot.rules, [&](Rule rule) { return !is_convincing(index, rule); });
      if (!is_fixed(slot, slot.length, 2)) slot.length = sizes_around(slot.length);
      if (slot.type == Slot::Type::text) widen_text(slot);
      if (slot.type == Slot::Type::integer || slot.type == Slot::Type::real) widen_values(index);
    }
    limit_size(format_, seen_);
    return std::move(format_);
  }

 private:
  static std::size_t count_seen(const Slot& slot) {
    std::size_t count = 0;
    for (const Sighting& seen : *slot.sightings) count += seen.count;
    return count;
  }

  static bool is_fixed(const Slot& slot, const Span& span, std::size_t times) {
    return span.low == span.high && slot.sightings->size() >= times;
  }

  std::optional<std::size_t> loop_around(const Slot& slot) const {
    const auto loops = loops_around(seen_.layout, slot.step);
    return loops.empty() ? std::nullopt : std::optional(loops.back());
  }

  // In a row that a loop repeats, and not in a test's first line.
  bool is_in_a_row(const Slot& slot) const {
    const auto loop = loop_around(slot);
    if (!loop) return false;
    const auto sources = seen_.layout[*loop].count.sources();
    return sources.empty() || !seen_.counts_tests(sources[0]);
  }

  bool is_end_marker(const Slot& slot) const {
    for (std::size_t loop = 0; loop < slot.step; ++loop) {
      if (seen_.layout[loop].count.kind == Count::Kind::all_but_last)
        return end_of_loop(seen_.layout, loop) < slot.step;
    }
    return false;
  }

  bool counts_vertices(std::size_t index) const {
    return std::ranges::any_of(seen_.slots, [&](const Slot& loop) {
      return loop.keeps(Rule::graph) && seen_.vertices_of(loop.step) == index &&
             !is_a_range(seen_.slots[loop.step + 2]);
    });
  }

  // The 1 or 2 that starts a query.
  bool is_a_label(std::size_t index) const {
    constexpr std::int64_t most_kinds = 3;
    const Slot& slot = seen_.slots[index];
    const auto loop = loop_around(slot);
    if (!is_in_a_row(slot) || index != *loop + 1 || slot.is_size || seen_.has_rows_of(*loop, 1))
      return false;
    const auto vertices = seen_.vertices_of(*loop);
    const bool may_be_a_vertex =
        vertices && !seen_.slots[*vertices].is_size && seen_.slots[index + 1].keeps(Rule::unequal);
    return slot.type == Slot::Type::integer && !may_be_a_vertex &&
           !seen_.slots[*loop].keeps(Rule::tree) && slot.values.low >= 0 &&
           slot.values.high <= most_kinds && slot.values.low < slot.values.high &&
           std::cmp_greater(count_seen(slot), slot.values.high) &&
           seen_.layout[index + 2].kind == Step::Kind::word;
  }

  bool is_paired_with_neighbour(const Slot& slot) const {
    if (!slot.neighbour || !slot.ceiling() || !is_in_a_row(slot) || is_a_label(*slot.neighbour) ||
        seen_.step_of(slot).kind == Step::Kind::list)
      return false;
    const Slot& left = seen_.slots[*slot.neighbour];
    return left.ceiling() == slot.ceiling() && !is_paired_with_neighbour(left);
  }

  std::size_t samples_that_reach_ceiling(const Slot& slot) const {
    std::set<std::size_t> reaching;
    for (const Sighting& seen : *slot.sightings) {
      for (std::size_t at = seen.word; at < seen.word + seen.count; ++at) {
        const auto value = samples_[seen.sample].lines[seen.line].words[at].integer;
        if (value.value_or(0) + (slot.stays_below ? 1 : 0) == seen.readings[*slot.ceiling()])
          reaching.insert(seen.sample);
      }
    }
    return reaching.size();
  }

  bool has_convincing_ceiling(std::size_t index) const {
    constexpr std::size_t many = 8;
    const Slot& slot = seen_.slots[index];
    if (!slot.ceiling() || is_a_label(index) || is_end_marker(slot)) return false;
    const auto is_its_pair = [&](const Slot& next) {
      return next.neighbour == index && is_paired_with_neighbour(next);
    };
    if (is_paired_with_neighbour(slot) || std::ranges::any_of(seen_.slots, is_its_pair))
      return true;
    const bool is_under_a_size =
        seen_.slots[*slot.ceiling()].is_size || counts_vertices(*slot.ceiling());
    const bool is_one_word = seen_.step_of(slot).kind != Step::Kind::list;
    // Such as the k of "n k", or the place in a query.
    if (is_one_word && !slot.is_size && is_under_a_size && !is_in_a_row(slot)) return true;
    if (is_one_word && is_in_a_row(slot) && is_under_a_size &&
        (slot.neighbour ? is_a_label(*slot.neighbour) : true) &&
        seen_.layout[*loop_around(slot)].count.sources() != std::vector{*slot.ceiling()})
      return true;
    return count_seen(slot) >= many && 2 * samples_that_reach_ceiling(slot) > samples_.size();
  }

  // Pairs that point into a list are ranges, which may be of one item and may come twice.
  bool is_a_range(const Slot& second) const {
    constexpr std::size_t edges_by_design = 8;
    const bool is_long_a_graph = seen_.slots[*loop_around(second)].keeps(Rule::graph) &&
                                 count_seen(second) >= edges_by_design;
    return second.keeps(Rule::ascending) && second.ceiling() &&
           seen_.slots[*second.ceiling()].is_size && !is_long_a_graph;
  }

  bool is_convincing(std::size_t index, Rule rule) const {
    constexpr std::size_t sorted_by_design = 6;
    constexpr std::size_t ascending_by_design = 4;
    const Slot& slot = seen_.slots[index];
    const std::size_t steps = count_seen(slot) - std::min(count_seen(slot), slot.sightings->size());
    const auto loop = loop_around(slot);
    switch (rule) {
      case Rule::ascending:
        return is_paired_with_neighbour(slot) ||
               (count_seen(slot) >= ascending_by_design && !is_a_label(*slot.neighbour) &&
                !is_paired_with_neighbour(seen_.slots[*slot.neighbour]) &&
                seen_.slots[*slot.neighbour].values.high >= slot.values.low);
      case Rule::unequal:
        return is_paired_with_neighbour(slot) &&
               (!is_a_range(slot) || seen_.slots[*loop].keeps(Rule::tree));
      case Rule::graph:
        return format_.vertices_of(index) && !is_a_range(seen_.slots[index + 2]);
      case Rule::tree:
        return format_.vertices_of(index).has_value();
      case Rule::permutation:
        return count_seen(slot) >= ascending_by_design;
      case Rule::sorted:
        return steps >= sorted_by_design;
      case Rule::distinct:
        break;
    }
    if (seen_.step_of(slot).kind == Step::Kind::loop)
      return slot.keeps(Rule::graph) && is_convincing(index, Rule::graph);
    // By chance, so many from so few would have met.
    const auto longest = static_cast<double>(slot.length.high);
    return std::cmp_greater_equal(slot.length.high, sorted_by_design) &&
           longest * static_cast<double>(steps) >
               3 * (static_cast<double>(slot.values.high) - static_cast<double>(slot.values.low));
  }

  void widen_text(Slot& slot) const {
    constexpr std::size_t times_that_fix = 3;
    const bool is_one_character = slot.characters.high == 1;
    if (!is_fixed(slot, slot.characters, times_that_fix) && !is_one_character &&
        !is_end_marker(slot))
      slot.characters = sizes_around(slot.characters);
    if (is_end_marker(slot)) return;
    const auto is_seen = [&](char one) { return slot.alphabet.contains({one}); };
    const bool starts_the_alphabet = slot.alphabet.contains("a") && slot.alphabet.contains("b");
    const bool is_of_mixed_case = std::ranges::count_if(lower_letters, is_seen) >= 5;
    // Capitals are more often a few codes, as in NESW.
    for (const auto& [whole, enough] : {std::pair(lower_letters, starts_the_alphabet ? 3 : 5),
                                        {upper_letters, is_of_mixed_case ? 1 : 7},
                                        {decimal_digits, 4}}) {
      if (std::ranges::count_if(whole, is_seen) < enough) continue;
      for (const char one : whole) slot.alphabet.insert({one});
    }
  }

  void widen_values(std::size_t index) {
    constexpr std::size_t bits_by_design = 4;
    Slot& slot = format_.slots[index];
    const Span seen = slot.values;
    const bool are_bits = seen.low == 0 && seen.high == 1 && !slot.is_size &&
                          (count_seen(slot) >= bits_by_design || slot.type == Slot::Type::real);
    if (are_bits && !slot.ceiling()) return;
    if (is_a_label(index) || is_end_marker(slot)) return;
    if (slot.is_size || std::ranges::count(format_.slots, index, &Slot::ceiling) > 0) {
      slot.guessed = Slot::Guessed::size;
      slot.values = sizes_around(seen);
      if (counts_vertices(index)) slot.values.low = std::min<std::int64_t>(seen.low, 2);
      return;
    }
    slot.guessed = Slot::Guessed::values;
    const std::int64_t high = value_past(std::max(seen.high, -seen.low));
    const std::int64_t floor = slot.type == Slot::Type::real ? 0 : 1;
    slot.values = {seen.low < -1 ? -high : std::min(seen.low, floor), high};
    if (slot.keeps(Rule::ascending)) {
      const Span& left = format_.slots[*slot.neighbour].values;
      slot.values.high = std::max(high, left.high);
    }
  }

  const Format& seen_;
  const Samples& samples_;
  Format format_;
};

}  // namespace

Format guessed_format(const Format& as_seen, const Samples& samples) {
  return Guesser(as_seen, samples).run();
}

}  // namespace golfjudge::learnt

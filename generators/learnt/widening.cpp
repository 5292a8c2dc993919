#include "generators/learnt/widening.hpp"

#include <algorithm>

namespace golfjudge::learnt {
namespace {

constexpr std::int64_t usual_greatest_value = 1'000'000'000;
// Past the arrays of 100 that people declare, and still within reach of most brute forces.
constexpr std::int64_t large_size = 200;

void raise_values(Span& values, std::int64_t high) {
  values.high = std::max(values.high, high);
  if (values.low < -1) values.low = -values.high;
}

void widen_values(Slot& slot, Widening how) {
  Span& values = slot.values;
  switch (how) {
    case Widening::large_values:
      return raise_values(
          values, values.high > usual_greatest_value ? greatest_integer : usual_greatest_value);
    case Widening::large_sizes:
      if (slot.keeps(Rule::distinct)) raise_values(values, 5 * large_size);
      return;
    case Widening::zero:
      values.low = std::min<std::int64_t>(values.low, 0);
      return;
    case Widening::negative:
      values.low = -values.high;
      return;
    case Widening::limit_of_int:
      return raise_values(values, INT32_MAX);
  }
}

void raise_size(Span& size) {
  if (size.low < size.high) size.high = std::max(size.high, large_size);
}

// A graph may have no edge, where a list is hardly ever empty.
bool counts_edges(const Format& format, std::size_t index) {
  return std::ranges::any_of(format.slots, [&](const Slot& loop) {
    const Count& count = format.step_of(loop).count;
    return loop.keeps(Rule::graph) && count.is_plain() && count.first == index &&
           format.vertices_of(loop.step) != index;
  });
}

}  // namespace

Format widened(const Format& guessed, Widening how) {
  Format format = guessed;
  for (std::size_t index = 0; index < format.slots.size(); ++index) {
    Slot& slot = format.slots[index];
    if (slot.guessed == Slot::Guessed::values && !slot.ceiling()) widen_values(slot, how);
    const bool is_a_size = slot.guessed == Slot::Guessed::size && !guessed.counts_tests(index);
    if (how == Widening::zero && is_a_size) {
      slot.values.low =
          std::min<std::int64_t>(slot.values.low, counts_edges(guessed, index) ? 0 : 1);
    }
    if (how != Widening::large_sizes) continue;
    if (is_a_size) raise_size(slot.values);
    raise_size(slot.length);
    raise_size(slot.characters);
  }
  limit_size(format, guessed);
  return format;
}

}  // namespace golfjudge::learnt

#include "generators/learnt/tree_rows.hpp"

#include <fmt/format.h>

#include <numeric>

namespace golfjudge::learnt {

bool is_unsaid_tree(const Format& format, std::size_t loop) {
  if (!format.slots[loop].keeps(Rule::tree) || !format.vertices_of(loop)) return false;
  const Slot& from = format.slots[loop + 1];
  const Slot& to = format.slots[loop + 2];
  const bool is_from_one = from.values.low >= 1 && to.values.low >= 1;
  return is_from_one ? !format.has_rows_of(loop, 2) : from.stays_below && to.stays_below;
}

void make_a_tree(const Format& format, std::size_t loop, std::span<Line> rows) {
  const std::size_t first = format.slots[loop + 1].stays_below ? 0 : 1;
  const std::size_t vertices = rows.size() + 1;
  std::vector<std::size_t> leaders(vertices);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  const auto vertex_in = [&](const Word& word) {
    return (static_cast<std::size_t>(word.integer.value_or(0)) - first) % vertices;
  };
  std::size_t apart = 0;  // all before it are joined to vertex 0
  for (Line& row : rows) {
    std::size_t from = vertex_in(row.words[0]);
    std::size_t to = vertex_in(row.words[1]);
    while (leader_of(apart) == leader_of(0)) ++apart;
    // Equal rows then make a path, and not only a star.
    if (leader_of(from) == leader_of(to)) {
      if (leader_of(from) == leader_of(0)) from = apart - 1;
      to = leader_of(from) == leader_of(0) ? apart : apart - 1;
    }
    leaders[leader_of(from)] = leader_of(to);
    if (format.slots[loop + 2].keeps(Rule::ascending) && from > to) std::swap(from, to);
    row = row.with(0, 2, fmt::format("{} {}", from + first, to + first));
  }
}

}  // namespace golfjudge::learnt

#include "generators/typed/drawing/shapes.hpp"

#include <cmath>
#include <numeric>
#include <set>

#include "generators/typed/datum.hpp"

namespace golfjudge::typed {
namespace {

std::size_t end_of(const Datum& edge, int end) { return to_count(edge.items[end].number); }

// Entries lean on a parent coming before its child, so each sort of order is sometimes kept.
Edges disguised(Edges edges, std::size_t vertices, Random& random) {
  std::vector<std::size_t> labels(vertices);
  std::iota(labels.begin(), labels.end(), 1);
  const int labelling = random.below(4);
  if (labelling == 1) std::ranges::reverse(labels);
  if (labelling > 1) random.shuffle(labels);
  const int turned = random.pick(std::array{0, 50, 50, 100});
  for (Datum& edge : edges) {
    for (Datum& end : edge.items) end.number = labels[to_count(end.number) - 1];
    if (random.percent(turned)) std::swap(edge.items[0], edge.items[1]);
  }
  if (random.percent(60)) random.shuffle(edges);
  return edges;
}

Edges plain_tree(std::size_t vertices, bool favours_extremes, Random& random) {
  enum Shape { path, star, broom, caterpillar, binary, spider, deep, bushy, any };
  auto shape = static_cast<Shape>(std::min<int>(random.below(any + 3), any));
  if (favours_extremes && random.percent(65)) shape = random.percent(60) ? path : star;
  if (shape == any) {
    std::vector<std::size_t> code(vertices > 2 ? vertices - 2 : 0);
    for (std::size_t& vertex : code) vertex = 1 + random.below(vertices);
    return tree_with_code(code, vertices);
  }
  const int spine = 1 + random.below(vertices);
  const int legs = random.between(2, 4);
  Edges edges;
  for (int child = 2; child <= static_cast<int>(vertices); ++child) {
    const int parent = shape == star                           ? 1
                       : shape == broom                        ? std::min(child - 1, spine)
                       : shape == caterpillar && child > spine ? random.between(1, spine)
                       : shape == binary                       ? child / 2
                       : shape == spider                       ? std::max(1, child - legs)
                       : shape == deep  ? random.between(std::max(1, child - 3), child - 1)
                       : shape == bushy ? random.between(1, child - 1)
                                        : child - 1;
    edges.push_back(edge_between(parent, child));
  }
  return edges;
}

// For each vertex of a tree, the nearest that is kept on the way to the root, and its own parent.
struct Ancestry {
  Ancestry(const Datum& tree, std::size_t root, const std::function<bool(std::size_t)>& is_kept)
      : parents(to_count(tree.number) + 1), heirs(parents.size(), root) {
    std::vector<std::vector<std::size_t>> neighbours(parents.size());
    for (const Datum& edge : tree.items) {
      for (const int end : {0, 1}) neighbours[end_of(edge, end)].push_back(end_of(edge, 1 - end));
    }
    for (std::vector<std::size_t> open{root}; !open.empty();) {
      const std::size_t vertex = open.back();
      open.pop_back();
      for (const std::size_t child : neighbours[vertex]) {
        if (child == root || parents[child] != 0) continue;
        parents[child] = vertex;
        heirs[child] = is_kept(child) ? child : heirs[vertex];
        open.push_back(child);
      }
    }
  }

  std::vector<std::size_t> parents;
  std::vector<std::size_t> heirs;
};

}  // namespace

Edges tree_with_code(const std::vector<std::size_t>& code, std::size_t vertices) {
  std::vector<std::size_t> uses(vertices + 1);
  for (const std::size_t vertex : code) ++uses[vertex];
  std::set<std::size_t> leaves;
  for (std::size_t vertex = 1; vertex <= vertices; ++vertex) {
    if (uses[vertex] == 0) leaves.insert(leaves.end(), vertex);
  }
  Edges edges;
  for (const std::size_t vertex : code) {
    edges.push_back(edge_between(vertex, leaves.extract(leaves.begin()).value()));
    if (--uses[vertex] == 0) leaves.insert(vertex);
  }
  if (vertices > 1) edges.push_back(edge_between(*leaves.begin(), *leaves.rbegin()));
  return edges;
}

Datum nth_edge(std::size_t nth) {
  auto to = static_cast<std::size_t>(std::sqrt(2.0 * static_cast<double>(nth)));
  while (to * (to + 1) / 2 <= nth) ++to;
  return edge_between(nth - to * (to - 1) / 2 + 1, to + 1);
}

Edges random_tree(std::size_t vertices, bool favours_extremes, Random& random) {
  return disguised(plain_tree(vertices, favours_extremes, random), vertices, random);
}

Edges random_graph(std::size_t vertices, std::size_t count, Random& random) {
  enum Shape { connected, cycles, clique, two_sided, any };
  const auto shape = static_cast<Shape>(random.below(any + 1));
  Edges edges;
  std::set<std::pair<std::size_t, std::size_t>> seen;
  const auto add = [&](std::size_t from, std::size_t to) {
    if (from != to && edges.size() < count &&
        seen.emplace(std::min(from, to), std::max(from, to)).second)
      edges.push_back(edge_between(from, to));
  };
  if (count == 0) return edges;
  for (const Datum& edge : shape == connected ? plain_tree(vertices, false, random) : Edges())
    add(end_of(edge, 0), end_of(edge, 1));
  for (std::size_t first = 1, last = 0; shape == cycles && first < vertices; first = last + 1) {
    last = std::min<std::size_t>(vertices, first + random.between(2, 6));
    for (std::size_t vertex = first; vertex <= last; ++vertex)
      add(vertex, vertex == last ? first : vertex + 1);
  }
  for (std::size_t tries = 0; shape != clique && tries < 4 * count; ++tries) {
    const std::size_t from = 1 + random.below(vertices);
    const std::size_t to = 1 + random.below(vertices);
    if (shape != two_sided || (from + to) % 2 == 1) add(from, to);
  }
  for (std::size_t nth = 0; edges.size() < count; ++nth)
    add(end_of(nth_edge(nth), 0), end_of(nth_edge(nth), 1));
  return disguised(std::move(edges), vertices, random);
}

void remove_vertices(Datum& graph, Span span, bool is_tree) {
  const std::size_t last = span.start + span.length;
  const auto is_kept = [&](std::size_t vertex) { return vertex <= span.start || vertex > last; };
  const auto label = [&](std::size_t vertex) {
    return vertex > last ? vertex - span.length : vertex;
  };
  const std::size_t root = is_kept(1) ? 1 : last + 1;
  std::optional<Ancestry> ancestry;
  if (is_tree && root <= graph.number) ancestry.emplace(graph, root, is_kept);
  Edges kept;
  for (const Datum& edge : graph.items) {
    std::size_t from = end_of(edge, 0);
    std::size_t to = end_of(edge, 1);
    if (ancestry) {
      std::size_t& parent = ancestry->parents[to] == from ? from : to;
      parent = ancestry->heirs[parent];
    }
    if (is_kept(from) && is_kept(to)) kept.push_back(edge_between(label(from), label(to)));
  }
  graph = Datum::of(std::move(kept), graph.number - span.length);
}

void relabel_in_order(Datum& graph) {
  std::map<Integer, std::size_t> labels;
  for (Datum& edge : graph.items) {
    for (Datum& end : edge.items)
      end.number = labels.try_emplace(end.number, labels.size() + 1).first->second;
  }
}

}  // namespace golfjudge::typed

#include "generators/text/graph_shrinking.hpp"

#include <algorithm>
#include <set>

#include "generators/text/written_graph.hpp"

namespace golfjudge {
namespace {

// What becomes of a dropped vertex's edges.
enum class EdgeFate { moved_to_neighbour, removed };

class VertexRemoval {
 public:
  VertexRemoval(const WrittenGraph& graph, Span dropped) : graph_(graph), dropped_(dropped) {}

  std::string apply(std::string_view text, EdgeFate fate) {
    for (const WrittenList& list : graph_.per_vertex) {
      remove_items(list, [&](int vertex) { return is_dropped(vertex); });
    }
    rewrite_parents();
    const std::size_t edges_left = rewrite_edges(fate);
    rewrite_counts(edges_left);
    return with_replacements(text, std::move(replacements_));
  }

 private:
  bool is_dropped(std::size_t vertex) const {
    return vertex >= dropped_.start && vertex < dropped_.start + dropped_.length;
  }

  void relabel(Span label, std::size_t vertex) {
    const std::size_t moved = vertex < dropped_.start ? vertex : vertex - dropped_.length;
    replacements_.push_back({label, std::to_string(moved + graph_.first_label)});
  }

  // Each goes with the separator before it, or while none before it stays, the one after it.
  template <typename Test>
  void remove_items(const WrittenList& items, const Test& is_removed) {
    const auto end_of = [&](int i) { return items[i].start + items[i].length; };
    bool one_stays = false;
    for (int i = 0; i < std::ssize(items); ++i) {
      if (!is_removed(i)) {
        one_stays = true;
        continue;
      }
      const std::size_t start = one_stays ? end_of(i - 1) : items[i].start;
      const bool takes_next = !one_stays && i + 1 < std::ssize(items);
      replacements_.push_back({{start, (takes_next ? items[i + 1].start : end_of(i)) - start}});
    }
  }

  // For each vertex, itself or the nearest that stays; -1 if it can reach none.
  std::vector<int> nearest_survivors() const {
    std::vector<std::vector<int>> neighbours(graph_.vertex_count);
    for (const WrittenEdge& edge : graph_.edges) {
      neighbours[edge.from].push_back(edge.to);
      neighbours[edge.to].push_back(edge.from);
    }
    std::vector<int> nearest(graph_.vertex_count, -1);
    std::vector<int> queue;
    for (int vertex = 0; vertex < graph_.vertex_count; ++vertex) {
      if (!is_dropped(vertex)) queue.push_back(nearest[vertex] = vertex);
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const int next : neighbours[queue[i]]) {
        if (nearest[next] >= 0) continue;
        nearest[next] = nearest[queue[i]];
        queue.push_back(next);
      }
    }
    return nearest;
  }

  // Gives how many stay. A moved edge stays unless it would be a loop or a repeat.
  std::size_t rewrite_edges(EdgeFate fate) {
    const std::vector<int> nearest = nearest_survivors();
    const auto is_moved = [&](const WrittenEdge& edge) {
      return is_dropped(edge.from) || is_dropped(edge.to);
    };
    std::set<std::pair<int, int>> joined;
    for (const WrittenEdge& edge : graph_.edges) {
      if (!is_moved(edge)) joined.insert(std::minmax(edge.from, edge.to));
    }
    std::vector<bool> stays;
    for (const WrittenEdge& edge : graph_.edges) {
      const int from = nearest[edge.from];
      const int to = nearest[edge.to];
      stays.push_back(!is_moved(edge) || (fate == EdgeFate::moved_to_neighbour && from != to &&
                                          joined.insert(std::minmax(from, to)).second));
      if (!stays.back()) continue;
      relabel(edge.from_label, from);
      relabel(edge.to_label, to);
    }
    remove_items(graph_.edge_items, [&](int edge) { return !stays[edge]; });
    return std::count(stays.begin(), stays.end(), true);
  }

  // A dropped vertex's children go to its parent. The root is never dropped.
  void rewrite_parents() {
    const int unlisted = static_cast<int>(graph_.parents.size() - graph_.parent_items.size());
    std::vector<int> parents = graph_.parents;
    for (int vertex = unlisted; vertex < std::ssize(parents); ++vertex) {
      int& parent = parents[vertex];
      while (parent >= 0 && is_dropped(parent)) parent = parents[parent];
      if (parent < 0 || is_dropped(vertex)) continue;
      relabel(graph_.parent_items[vertex - unlisted], parent);
    }
    remove_items(graph_.parent_items, [&](int item) { return is_dropped(item + unlisted); });
  }

  // The first number that equals each count is taken to be it.
  void rewrite_counts(std::size_t edges_left) {
    bool has_vertex_count = false;
    bool has_edge_count = graph_.edges.empty();
    for (const auto& [span, value] : graph_.heading) {
      if (!has_vertex_count && value == graph_.vertex_count) {
        has_vertex_count = true;
        replacements_.push_back({span, std::to_string(value - dropped_.length)});
      } else if (!has_edge_count && value == std::ssize(graph_.edges)) {
        has_edge_count = true;
        replacements_.push_back({span, std::to_string(edges_left)});
      }
    }
  }

  const WrittenGraph& graph_;
  const Span dropped_;
  std::vector<Replacement> replacements_;
};

// The labels are given out in the order in which the edges first name them.
std::string with_labels_in_order(std::string_view text, const WrittenGraph& graph) {
  std::vector<int> labels(graph.vertex_count, -1);
  int next_label = graph.first_label;
  std::vector<Replacement> replacements;
  for (const WrittenEdge& edge : graph.edges) {
    for (const auto& [vertex, span] :
         {std::pair(edge.from, edge.from_label), {edge.to, edge.to_label}}) {
      if (labels[vertex] < 0) labels[vertex] = next_label++;
      replacements.push_back({span, std::to_string(labels[vertex])});
    }
  }
  return with_replacements(text, std::move(replacements));
}

bool holds_root(const WrittenGraph& graph, Span vertices) {
  if (graph.parents.empty()) return false;
  const auto first = graph.parents.begin() + vertices.start;
  return std::count(first, first + vertices.length, -1) > 0;
}

}  // namespace

std::vector<TextEdit> graph_edits(const SharedText& text) {
  // Single vertices wait until runs of them have brought the graph down to about half of this.
  constexpr std::size_t most_runs = 400;
  std::vector<std::shared_ptr<const WrittenGraph>> graphs;
  std::vector<std::pair<std::shared_ptr<const WrittenGraph>, Span>> removals;
  for (WrittenGraph& found : written_graphs(*text)) {
    const auto& graph = graphs.emplace_back(std::make_shared<WrittenGraph>(std::move(found)));
    std::vector<Span> runs = removal_spans(graph->vertex_count);
    runs.resize(std::min(runs.size(), most_runs));
    for (const Span run : runs) {
      const bool leaves_none = static_cast<int>(run.length) == graph->vertex_count;
      if (!leaves_none && !holds_root(*graph, run)) removals.emplace_back(graph, run);
    }
  }
  // Boldest first across all the guesses, so that a wrong one does not hold up the right one.
  std::ranges::stable_sort(removals, std::greater(),
                           [](const auto& removal) { return removal.second.length; });
  std::vector<TextEdit> edits;
  for (const auto& removal : removals) {
    for (const EdgeFate fate : {EdgeFate::moved_to_neighbour, EdgeFate::removed}) {
      if (fate == EdgeFate::removed && removal.first->edges.empty()) continue;
      edits.emplace_back([text, removal, fate] {
        return VertexRemoval(*removal.first, removal.second).apply(*text, fate);
      });
    }
  }
  for (const auto& graph : graphs) {
    if (graph->edges.empty()) continue;
    edits.emplace_back([text, graph] { return with_labels_in_order(*text, *graph); });
  }
  return edits;
}

}  // namespace golfjudge

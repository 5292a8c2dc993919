#pragma once

// Trees and graphs, as lists of edges between vertices that count from 1.

#include "generators/core/shrinking.hpp"
#include "generators/typed/type.hpp"

namespace golfjudge::typed {

using Edges = std::vector<Datum>;

// From its Prüfer code, which has two vertices fewer than the tree.
Edges tree_with_code(const std::vector<std::size_t>& code, std::size_t vertices);
// 1-2, 1-3, 2-3, 1-4...
Datum nth_edge(std::size_t nth);

// Paths, stars, brooms, caterpillars and binary trees as often as any tree at all.
Edges random_tree(std::size_t vertices, bool favours_extremes, Random& random);
// `count` must fit in a graph with no loops and no doubled edges.
Edges random_graph(std::size_t vertices, std::size_t count, Random& random);

// The span counts from 0. The rest are numbered again, and a tree stays in one piece.
void remove_vertices(Datum& graph, Span span, bool is_tree);
// Numbers the vertices in the order that the edges first name them.
void relabel_in_order(Datum& graph);

}  // namespace golfjudge::typed

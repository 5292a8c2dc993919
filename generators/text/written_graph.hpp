#pragma once

// Finds where a text of unknown format may hold a graph. A wrong guess costs only time, since the
// validator sees every edit.

#include <cstdint>

#include "generators/text/edited_text.hpp"

namespace golfjudge {

struct WrittenNumber {
  Span span;  // with its sign
  std::int64_t value;
};

// Items that can be removed one by one, such as lines or the numbers of a line.
using WrittenList = std::vector<Span>;

struct WrittenEdge {
  int from;  // vertices count from 0 here, whatever the text does
  int to;
  Span from_label;
  Span to_label;
};

struct WrittenGraph {
  int vertex_count = 0;
  int first_label = 0;
  std::vector<WrittenNumber> heading;  // the first few numbers before it, which may count things

  std::vector<WrittenEdge> edges;
  WrittenList edge_items;  // one for each edge

  // For a rooted tree: by vertex, with -1 for the root's. The list may leave out the first vertex.
  std::vector<int> parents;
  WrittenList parent_items;

  std::vector<WrittenList> per_vertex;  // such as values, or a matrix's rows and each row's cells
};

std::vector<WrittenGraph> written_graphs(std::string_view text);

}  // namespace golfjudge

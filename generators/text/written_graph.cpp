#include "generators/text/written_graph.hpp"

#include <algorithm>
#include <span>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_rows_before_graph = 4;
constexpr std::size_t most_heading_numbers = 4;

// A line, or where there are brackets, each innermost pair of them and each line outside them.
struct NumberRow {
  Span span;
  std::vector<WrittenNumber> numbers;
};
using NumberRows = std::span<const NumberRow>;

NumberRow number_row(std::string_view text, Span span) {
  NumberRow row{span};
  for (Span digits : digit_runs(text.substr(span.start, span.length))) {
    digits.start += span.start;
    const bool is_negative = digits.start > span.start && text[digits.start - 1] == '-' &&
                             (digits.start < 2 || !is_digit(text[digits.start - 2]));
    if (is_negative) digits = {digits.start - 1, digits.length + 1};
    row.numbers.push_back(
        {digits, to_integer(text.substr(digits.start, digits.length)).value_or(INT64_MAX)});
  }
  return row;
}

std::vector<NumberRow> number_rows(std::string_view text) {
  std::vector<NumberRow> rows;
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = std::min(text.find_first_of("\n[({])}", start + 1), text.size());
    const bool is_opened = std::string_view("[({").find(text[start]) != std::string_view::npos;
    if (is_opened && text.substr(end, 1).find_first_of("])}") == 0) ++end;
    if (text[start] == '\n') ++start;
    const std::size_t length = start < end ? end - start : 0;
    if (NumberRow row = number_row(text, {start, length}); !row.numbers.empty()) {
      rows.push_back(std::move(row));
    }
    start = end;
  }
  return rows;
}

WrittenList items_of(const NumberRow& row) {
  WrittenList items;
  for (const WrittenNumber& number : row.numbers) items.push_back(number.span);
  return items;
}

// The rows at the start that have as many numbers as the first.
NumberRows even_block(NumberRows rows) {
  const auto end = std::ranges::find_if(
      rows, [&](const NumberRow& row) { return row.numbers.size() != rows[0].numbers.size(); });
  return rows.first(end - rows.begin());
}

class GraphFinder {
 public:
  explicit GraphFinder(std::string_view text) : rows_(number_rows(text)) {}

  std::vector<WrittenGraph> find() {
    for (std::size_t first = 0; first < std::min(rows_.size(), most_rows_before_graph); ++first) {
      const NumberRows block = even_block(NumberRows(rows_).subspan(first));
      find_edges(block);
      find_matrix(block);
      find_parents(block.first(1));
      for (const WrittenNumber& number : rows_[first].numbers) {
        if (heading_.size() < most_heading_numbers) heading_.push_back(number);
      }
    }
    return std::move(found_);
  }

 private:
  bool is_in_heading(std::int64_t value) const {
    return std::ranges::count(heading_, value, &WrittenNumber::value) > 0;
  }

  WrittenGraph& add_graph(std::int64_t vertex_count, int first_label, NumberRows block) {
    WrittenGraph graph{static_cast<int>(vertex_count), first_label, heading_};
    for (const NumberRow& row : rows_) {
      const bool is_outside = &row < block.data() || &row > &block.back();
      if (is_outside && &row != rows_.data() && std::ssize(row.numbers) == vertex_count) {
        graph.per_vertex.push_back(items_of(row));
        std::erase_if(graph.heading,
                      [&](const WrittenNumber& one) { return one.span.start >= row.span.start; });
      }
    }
    return found_.emplace_back(std::move(graph));
  }

  void find_edges(NumberRows block) {
    const std::size_t width = block[0].numbers.size();
    if (width != 2 && width != 3) return;
    std::int64_t lowest = 1;
    std::int64_t highest = 0;
    for (const NumberRow& row : block) {
      lowest = std::min({lowest, row.numbers[0].value, row.numbers[1].value});
      highest = std::max({highest, row.numbers[0].value, row.numbers[1].value});
    }
    // Far more labels than edges can use are coordinates or the like.
    const std::int64_t most_vertices = 4 * std::ssize(block) + 16;
    if (lowest < 0 || highest > most_vertices) return;
    const std::int64_t fewest_vertices = highest - lowest + 1;
    const auto stated = std::ranges::find_if(heading_, [&](const WrittenNumber& number) {
      return number.value >= fewest_vertices && number.value <= most_vertices;
    });
    const bool is_stated = stated != heading_.end();
    if (!is_stated && !heading_.empty() && !is_in_heading(std::ssize(block))) return;
    WrittenGraph& graph =
        add_graph(is_stated ? stated->value : fewest_vertices, static_cast<int>(lowest), block);
    for (const NumberRow& row : block) {
      const WrittenNumber& from = row.numbers[0];
      const WrittenNumber& to = row.numbers[1];
      graph.edges.push_back({static_cast<int>(from.value - lowest),
                             static_cast<int>(to.value - lowest), from.span, to.span});
      graph.edge_items.push_back(row.span);
    }
  }

  void find_matrix(NumberRows block) {
    if (block.size() < 2 || block.size() != block[0].numbers.size()) return;
    WrittenGraph& graph = add_graph(std::ssize(block), 0, block);
    WrittenList lines;
    for (const NumberRow& row : block) {
      graph.per_vertex.push_back(items_of(row));
      lines.push_back(row.span);
    }
    graph.per_vertex.push_back(std::move(lines));
  }

  void find_parents(NumberRows block) {
    const std::vector<WrittenNumber>& listed = block[0].numbers;
    for (const int unlisted : {1, 0}) {
      const std::int64_t count = std::ssize(listed) + unlisted;
      if (count < 3 || (!heading_.empty() && !is_in_heading(count))) continue;
      for (const int first_label : {1, 0}) {
        std::vector<int> parents(unlisted, -1);
        for (const WrittenNumber& number : listed) {
          if (number.value < -1 || number.value >= count + first_label) break;
          parents.push_back(std::max(static_cast<int>(number.value) - first_label, -1));
        }
        if (std::ssize(parents) != count || !is_one_tree(parents)) continue;
        WrittenGraph& graph = add_graph(count, first_label, block);
        graph.parents = std::move(parents);
        graph.parent_items = items_of(block[0]);
      }
    }
  }

  static bool is_one_tree(const std::vector<int>& parents) {
    if (std::ranges::count(parents, -1) != 1) return false;
    // Each climb must end at the root, or at a vertex that an earlier climb passed.
    std::vector<int> climber(parents.size(), -1);
    for (int start = 0; start < std::ssize(parents); ++start) {
      int vertex = start;
      for (; vertex >= 0 && climber[vertex] < 0; vertex = parents[vertex]) climber[vertex] = start;
      if (vertex >= 0 && climber[vertex] == start) return false;
    }
    return true;
  }

  std::vector<NumberRow> rows_;
  std::vector<WrittenNumber> heading_;
  std::vector<WrittenGraph> found_;
};

}  // namespace

std::vector<WrittenGraph> written_graphs(std::string_view text) { return GraphFinder(text).find(); }

}  // namespace golfjudge

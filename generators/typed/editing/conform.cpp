#include "generators/typed/editing/conform.hpp"

#include <set>

#include "generators/typed/datum.hpp"
#include "generators/typed/drawing/shapes.hpp"
#include "generators/typed/drawing/smallest.hpp"
#include "generators/typed/evaluation.hpp"

namespace golfjudge::typed {
namespace {

class Conformer {
 public:
  explicit Conformer(std::size_t cut) : cut_(cut) {}

  bool fit(const Type& type, Datum& datum) {
    if (type.kind == Type::Kind::record) return fit_fields(type, datum);
    if (type.kind == Type::Kind::alternatives)
      return fit_branch(type.parts[to_count(datum.number)], datum);
    const Interval allowed =
        type.is_single() ? interval_of(type.range, scope_) : sizes_of(type, scope_);
    if (allowed.is_empty()) return false;
    if (type.is_single()) datum.number = allowed.nearest(datum.number);
    if (type.has_edges()) return fit_edges(type, datum, allowed);
    if (type.kind == Type::Kind::list || type.kind == Type::Kind::permutation) {
      trim_items(datum, allowed.high);
      if (datum.items.size() < allowed.low && !pad(type, datum, to_count(allowed.low)))
        return false;
    }
    for (std::size_t i = 0; i < datum.items.size(); ++i) {
      if (!fit(*Binding{&type, &datum}.item(i).type, datum.items[i])) return false;
    }
    if (type.is_rectangular && !fit_rows(type.parts[0], datum.items)) return false;
    if (type.is_distinct && type.parts[0].is_single()) separate(type.parts[0], datum.items);
    if (type.kind == Type::Kind::permutation) replace_by_ranks(datum.items);
    if (type.is_sorted) sort_items(type, datum.items);
    return true;
  }

 private:
  Span excess(std::size_t count, const Integer& most) const {
    const std::size_t kept = std::min(count, to_count(most));
    return {std::min(cut_, kept), count - kept};
  }

  void trim_items(Datum& list, const Integer& most) const {
    const Span span = excess(list.items.size(), most);
    list.items = without(std::move(list.items), span);
  }

  bool pad(const Type& type, Datum& list, std::size_t length) const {
    const auto item = simplest_of(type.parts[0], scope_);
    if (item) list.items.resize(length, *item);
    return item.has_value();
  }

  // An edit that picks another alternative leaves it empty.
  bool fit_branch(const Type& branch, Datum& chosen) {
    if (!chosen.items.empty()) return fit(branch, chosen.items[0]);
    const auto simplest = simplest_of(branch, scope_);
    if (simplest) chosen.items = {*simplest};
    return simplest.has_value();
  }

  bool fit_rows(const Type& row, std::vector<Datum>& rows) const {
    return std::ranges::all_of(rows, [&](Datum& one) {
      const std::size_t width = rows[0].items.size();
      trim_items(one, width);
      return one.items.size() == width || pad(row, one, width);
    });
  }

  // Each repeat becomes a value not yet taken, from the simplest on.
  void separate(const Type& item, std::vector<Datum>& items) const {
    const Interval allowed = interval_of(item.range, scope_);
    std::set<Integer> taken;
    std::vector<Datum*> repeats;
    for (Datum& one : items) {
      if (!taken.insert(one.number).second) repeats.push_back(&one);
    }
    Integer next = allowed.nearest(0);
    for (Datum* one : repeats) {
      if (allowed.high - allowed.low < taken.size()) return;
      while (!taken.insert(next).second) next = next < allowed.high ? next + 1 : allowed.low;
      one->number = next;
    }
  }

  bool fit_fields(const Type& record, Datum& datum) {
    for (std::size_t i = 0; i < record.parts.size(); ++i) {
      if (!fit(record.parts[i], datum.items[i])) return false;
      scope_.push_back({&record.parts[i], &datum.items[i]});
      fields_.push_back(&datum.items[i]);
    }
    scope_.resize(scope_.size() - record.parts.size());
    fields_.resize(scope_.size());
    return true;
  }

  bool fit_edges(const Type& type, Datum& graph, const Interval& vertices) {
    // Edges don't show the vertices that they leave out.
    if (type.kind == Type::Kind::graph) graph.number = std::max(graph.number, vertices.low);
    const auto names_no_vertex = [&](const Datum& edge) {
      const Interval labels{1, graph.number};
      return !labels.holds(edge.items[0].number) || !labels.holds(edge.items[1].number);
    };
    if (graph.number < vertices.low || std::ranges::any_of(graph.items, names_no_vertex))
      return false;
    if (graph.number > vertices.high)
      remove_vertices(graph, excess(to_count(graph.number), vertices.high),
                      type.kind == Type::Kind::tree);
    if (type.kind == Type::Kind::tree) return true;
    trim_items(graph, interval_of(type.edges, scope_).high);
    // Edges go with their vertices, so here the count follows what it counts.
    const Expression& count = type.edges.low;
    if (type.edges.is_fixed() && count.op == Expression::Op::field &&
        scope_[to_count(count.number)].type->is_size)
      fields_[to_count(count.number)]->number = graph.items.size();
    return true;
  }

  const std::size_t cut_;
  Scope scope_;
  std::vector<Datum*> fields_;
};

}  // namespace

bool conform(const Type& spec, Datum& input, std::size_t cut) {
  return Conformer(cut).fit(spec, input);
}

}  // namespace golfjudge::typed

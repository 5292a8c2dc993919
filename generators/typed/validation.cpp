#include "generators/typed/validation.hpp"

#include <numeric>
#include <set>

#include "generators/typed/datum.hpp"
#include "generators/typed/evaluation.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::typed {
namespace {

using Objection = std::optional<std::string>;

Objection outside(const Interval& allowed, const Integer& number, const char* what,
                  bool is_real = false) {
  if (allowed.holds(number)) return std::nullopt;
  const auto text = [&](const Integer& one) { return is_real ? real_text(one) : one.str(); };
  return what + text(number) + " is not " +
         (allowed.low == allowed.high ? text(allowed.low)
                                      : "in " + text(allowed.low) + ".." + text(allowed.high));
}

std::size_t depth_of(const Datum& nested) {
  std::size_t deepest = 0;
  for (const Datum& item : nested.items) {
    if (item.is_branch && item.number > 0) deepest = std::max(deepest, depth_of(item));
  }
  return deepest + 1;
}

Objection fault_of_edges(const Datum& graph, std::size_t vertices, bool is_tree) {
  std::vector<std::size_t> leaders(is_tree ? vertices + 1 : 0);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (const Datum& edge : graph.items) {
    const std::size_t from = to_count(edge.items[0].number);
    const std::size_t to = to_count(edge.items[1].number);
    if (auto fault = outside({1, vertices}, std::max(from, to), "the vertex ")) return fault;
    if (from == to || !seen.emplace(std::min(from, to), std::max(from, to)).second)
      return "an edge is a loop, or comes twice";
    if (!is_tree) continue;
    if (leader_of(from) == leader_of(to)) return "its edges make a cycle";
    leaders[leader_of(from)] = leader_of(to);
  }
  return std::nullopt;
}

Objection fault_of_order(Binding list) {
  const auto& items = list.datum->items;
  const bool is_permutation = list.type->kind == Type::Kind::permutation;
  std::set<Datum, DatumOrder> seen;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if ((list.type->is_distinct || is_permutation) && !seen.insert(items[i]).second)
      return "an item comes twice";
    if (is_permutation && items[i].number > items.size()) return "it is not a permutation";
    if (i > 0 && list.type->is_sorted && precedes(list.item(i), list.item(i - 1)))
      return "it is not sorted";
    if (list.type->is_rectangular && items[i].items.size() != items[0].items.size())
      return "its rows differ in length";
  }
  return std::nullopt;
}

class Validator {
 public:
  explicit Validator(Scope scope) : scope_(std::move(scope)) {}

  Objection fault_of(Binding bound) {
    const auto [type, datum] = bound;
    if (type->is_single())
      return outside(interval_of(type->range, scope_), datum->number, "",
                     type->kind == Type::Kind::real);
    if (type->kind == Type::Kind::record) return fault_of_fields(bound);
    if (type->kind == Type::Kind::alternatives) return fault_of(bound.item(0));
    if (type->pattern) {
      const std::string text = value_of(bound).text;
      if (!type->pattern->regex.matches(text)) return quote(text) + " does not match its pattern";
      if (type->pattern->is_endless) return std::nullopt;
    }
    for (std::size_t i = 0; i < datum->items.size(); ++i) {
      if (auto fault = fault_of(bound.item(i))) return fault;
    }
    const Interval sizes = sizes_of(*type, scope_);
    if (type->kind == Type::Kind::nested) return outside(sizes, depth_of(*datum), "its depth ");
    if (!type->has_edges()) {
      const Objection fault = outside(sizes, datum->items.size(), "its length ");
      return fault ? fault : fault_of_order(bound);
    }
    const bool is_tree = type->kind == Type::Kind::tree;
    // Edges don't show the vertices that they leave out.
    const Integer vertices = is_tree ? vertices_shown(*type, datum->items) : sizes.high;
    if (auto fault = outside(sizes, vertices, "its count of vertices ")) return fault;
    if (!is_tree) {
      if (auto fault = outside(edge_counts_of(*type, vertices, scope_), datum->items.size(),
                               "its count of edges "))
        return fault;
    }
    return fault_of_edges(*datum, to_count(vertices), is_tree);
  }

 private:
  Objection fault_of_fields(Binding record) {
    const std::size_t outer = scope_.size();
    for (std::size_t i = 0; i < record.type->parts.size(); ++i) {
      const Binding field = record.item(i);
      Objection fault = fault_of(field);
      scope_.push_back(field);
      if (!fault && !meets_condition(scope_)) fault = "the condition after 'where' is not met";
      if (fault) return field.type->name.empty() ? fault : field.type->name + ": " + *fault;
    }
    scope_.resize(outer);
    return std::nullopt;
  }

  Scope scope_;
};

}  // namespace

std::optional<std::string> objection_to(const Type& spec, const Datum& input, Scope scope) {
  return Validator(std::move(scope)).fault_of({&spec, &input});
}

}  // namespace golfjudge::typed

// Interval arithmetic over a spec. It may overestimate, and underestimates only under a budget.

#include "generators/typed/reading/extent.hpp"

#include <map>

#include "generators/typed/budget.hpp"
#include "generators/typed/rounds.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::typed {
namespace {

struct Extent {
  Interval bounds;  // of a single value, or of a length
  Integer values = 1;
  std::vector<Extent> parts;
  const Type* type = nullptr;
};

const Integer beyond_limits = Integer(1) << (most_bits + 1);

Interval hull_of(std::initializer_list<Integer> corners) {
  const Interval sane{-beyond_limits, beyond_limits};
  return {sane.nearest(std::min(corners)), sane.nearest(std::max(corners))};
}

Integer magnitude_of(const Interval& interval) {
  return std::max(abs(interval.low), abs(interval.high));
}

Interval product_of(const Interval& one, const Interval& other, const Integer& unit = 1) {
  return hull_of({one.low * other.low / unit, one.low * other.high / unit,
                  one.high * other.low / unit, one.high * other.high / unit});
}

Interval quotient_of(const Interval& one, const Interval& other) {
  if (other.holds(0)) return hull_of({-magnitude_of(one), magnitude_of(one)});
  return hull_of({floor_divide(one.low, other.low), floor_divide(one.low, other.high),
                  floor_divide(one.high, other.low), floor_divide(one.high, other.high)});
}

class Surveyor {
 public:
  explicit Surveyor(Integer reach) : reach_(std::move(reach)) {}

  Extent extent_of(const Type& type) {
    Extent extent = unbudgeted(type);
    extent.type = &type;
    // Probes within probes multiply.
    if (type.budgets.empty() || probes_open_ > 1) return extent;
    extent.values = std::min(extent.values, budgeted_values(type));
    return extent;
  }

 private:
  using Caps = std::map<std::size_t, Integer>;  // of drivers, by `at`

  // Absent if no input fits under the caps.
  std::optional<Extent> probe(const Type& field, Caps caps) {
    const std::size_t outer = scope_.size();
    caps.insert(caps_.begin(), caps_.end());
    std::swap(caps, caps_);
    ++probes_open_;
    std::optional<Extent> extent;
    try {
      extent = unbudgeted(field);
      extent->type = &field;
    } catch (const SpecFault&) {
      scope_.resize(outer);
    }
    --probes_open_;
    caps_ = std::move(caps);
    return extent;
  }

  // All rounds at their least, and then for each budget as many as it can pay to enlarge, at
  // whichever size that adds the most.
  Integer budgeted_values(const Type& field) {
    Caps least;
    for (const Budget& budget : field.budgets) {
      for (const Budget::Driver& driver : budget.drivers) least[driver.at] = driver.least;
    }
    const Integer base = probe(field, least).value_or(Extent()).values;
    std::map<std::size_t, Integer> growths;  // by round
    for (const Budget& budget : field.budgets) {
      Integer& growth = growths[budget.round_at];
      growth = std::max(growth, most_growth(field, budget, least, base, std::nullopt));
      for (const Budget::Driver& driver : budget.drivers)
        growth = std::max(growth, most_growth(field, budget, least, base, driver.at));
    }
    Integer values = base;
    for (const auto& [round, growth] : growths) values += growth;
    return values;
  }

  // Enlarges one driver, or all.
  Integer most_growth(const Type& field, const Budget& budget, Caps caps, const Integer& base,
                      std::optional<std::size_t> only) {
    const Integer limit = bounds_of(budget.limit).high;
    Integer most = 0;
    for (std::size_t size = 2; size <= 4 * most_values_at_all; size *= 2) {
      for (auto& [at, cap] : caps) {
        if (at == only.value_or(at)) cap = size;
      }
      const auto extent = probe(field, caps);
      if (!extent) continue;
      const Integer cost =
          cost_of(budget, [&](const Budget::Driver& driver) { return highs_[driver.at]; });
      const std::size_t outer = scope_.size();
      const Integer total = cost * enter_rounds(*extent, budget.round_at);
      scope_.resize(outer);
      const Integer growth = extent->values - base;
      most = std::max(most, total > limit && total > 0 ? growth * limit / total : growth);
      if (cost > limit) break;
    }
    return most;
  }

  // Puts a round's fields in the scope, and gives how many rounds there may be.
  Integer enter_rounds(const Extent& whole, std::size_t round_at) {
    const bool is_record = whole.type->kind == Type::Kind::record;
    if (is_record) scope_.insert(scope_.end(), whole.parts.begin(), whole.parts.end());
    if (is_record && whole.type->at == round_at) return 1;
    const auto holder = std::ranges::find_if(
        whole.parts, [&](const Extent& part) { return holds_round(*part.type, round_at); });
    return (whole.type->kind == Type::Kind::list ? whole.bounds.high : 1) *
           enter_rounds(*holder, round_at);
  }

  Extent alternatives(const Type& type) {
    Extent extent;
    for (const Type& branch : type.parts)
      extent.values = std::max(extent.values, extent.parts.emplace_back(extent_of(branch)).values);
    return extent;
  }

  Extent unbudgeted(const Type& type) {
    if (type.kind == Type::Kind::alternatives) return alternatives(type);
    if (type.kind == Type::Kind::record) return record(type);
    if (type.kind == Type::Kind::choice) return choice(type);
    Extent extent{possible(type.range, type.at, type.is_size || !type.is_single())};
    if (!type.name.empty()) {
      if (caps_.contains(type.at)) extent.bounds.high = extent.bounds.nearest(caps_[type.at]);
      highs_[type.at] = extent.bounds.high;
    }
    if (type.is_single()) {
      if (magnitude_of(extent.bounds) >= beyond_limits)
        throw SpecFault{type.at, "this may have over 1,200 digits"};
      extent.values += bits_of(magnitude_of(extent.bounds)) / 128;
      return extent;
    }
    Interval& length = extent.bounds;
    length.low = std::max(length.low, Integer(type.kind == Type::Kind::tree));
    if (length.is_empty())
      throw SpecFault{type.at, "this can't be as small as " + length.high.str()};
    Extent& item = extent.parts.emplace_back(extent_of(type.parts[0]));
    if (type.kind == Type::Kind::permutation) item.bounds = {1, std::max(length.high, Integer(1))};
    if (type.has_edges())
      item.parts[0].bounds = item.parts[1].bounds = {1, std::max(length.high, Integer(1))};
    if (type.kind == Type::Kind::nested) length = {0, most_nested_items};
    if (type.kind == Type::Kind::tree) length = {length.low - 1, length.high - 1};
    if (type.kind == Type::Kind::graph) {
      const Integer pairs = length.high * (length.high - 1) / 2;
      extent.values += length.high;
      length = possible(type.edges, type.at, true);
      if (length.low > pairs)
        throw SpecFault{type.at, "so few vertices have at most " + pairs.str() + " edges"};
      length.high = std::min(length.high, pairs);
    }
    if (type.is_distinct) require_enough_values(type, extent);
    extent.values += length.high * item.values;
    return extent;
  }

  static void require_enough_values(const Type& list, const Extent& extent) {
    const Type& item = list.parts[0];
    const Interval& bounds = extent.parts[0].bounds;
    const Integer count =
        item.choices.empty() ? bounds.high - bounds.low + 1 : Integer(item.choices.size());
    if (item.is_single() && extent.bounds.low > count) {
      throw SpecFault{list.at, "it needs " + extent.bounds.low.str() +
                                   " distinct items, and there are only " + count.str() +
                                   " values"};
    }
  }

  static Extent choice(const Type& type) {
    Extent extent{{beyond_limits, -beyond_limits}};
    for (const Value& one : type.choices) {
      const Integer number =
          one.is_number() ? read_real(one.text).value_or(0) / real_unit : Integer(one.is_true());
      extent.bounds = {std::min(extent.bounds.low, number), std::max(extent.bounds.high, number)};
      extent.values = std::max(extent.values, Integer(1 + print_literal(one).size() / 20));
    }
    return extent;
  }

  Extent record(const Type& type) {
    Extent extent{{}, 0};
    for (const Type& field : type.parts) {
      scope_.push_back(extent.parts.emplace_back(extent_of(field)));
      extent.values += scope_.back().values;
    }
    scope_.resize(scope_.size() - type.parts.size());
    return extent;
  }

  Interval possible(const Range& range, std::size_t at, bool is_size) {
    const Interval low = bounds_of(range.low);
    Interval all{low.low, bounds_of(range.high).high};
    if (all.is_empty()) throw SpecFault{at, "this range is empty, as it ends below its start"};
    if (is_size) all.high = std::min(all.high, std::max(low.high, Integer(0)) + reach_);
    return all;
  }

  Extent subject(const Expression& expression) {
    using enum Expression::Op;
    if (expression.op == field) return scope_[to_count(expression.number)];
    if (expression.op != item && expression.op != each) return {bounds_of(expression)};
    const Extent list = subject(expression.operands[0]);
    if (expression.op == item)
      return list.parts[list.parts.size() > 1 ? to_count(expression.operands[1].number) : 0];
    const std::size_t outer = scope_.size();
    Extent all{{0, enter_rounds(list, to_count(expression.number))}};
    all.parts.push_back(subject(expression.operands[1]));
    scope_.resize(outer);
    return all;
  }

  Interval bounds_of(const Expression& expression) {
    using enum Expression::Op;
    const Expression::Op op = expression.op;
    const auto& operands = expression.operands;
    if (op == constant) return {expression.number, expression.number};
    if (op == field || op == item) return subject(expression).bounds;
    if (op >= equal) return {0, 1};
    if (op == tally) return {0, subject(operands[0]).values};
    if (op <= greatest && operands.size() == 1) {
      const Extent list = subject(operands[0]);
      if (op == length) return list.bounds;
      return op == sum ? product_of(list.bounds, list.parts[0].bounds) : list.parts[0].bounds;
    }
    const Interval left = bounds_of(operands[0]);
    if (op == absolute) return {0, magnitude_of(left)};
    const Interval right = bounds_of(operands[1]);
    const Integer unit = expression.is_real ? real_unit : 1;
    switch (op) {
      case least:
        return {std::min(left.low, right.low), std::min(left.high, right.high)};
      case greatest:
        return {std::max(left.low, right.low), std::max(left.high, right.high)};
      case add:
        return hull_of({left.low + right.low, left.high + right.high});
      case subtract:
        return hull_of({left.low - right.high, left.high - right.low});
      case multiply:
        return product_of(left, right, unit);
      case divide:
        return quotient_of({left.low * unit, left.high * unit}, right);
      case remainder:
        return hull_of({0, right.low, right.high});
      default:
        break;
    }
    const Integer most = power_of(magnitude_of(left), abs(right.high)).value_or(beyond_limits);
    return hull_of({left.low < 0 ? -most : 0, 1, most});
  }

  const Integer reach_;
  std::vector<Extent> scope_;
  Caps caps_;
  Caps highs_;  // as each named field was last surveyed
  int probes_open_ = 0;
};

}  // namespace

Integer most_values(const Type& spec, const Integer& reach) {
  return Surveyor(reach).extent_of(spec).values;
}

}  // namespace golfjudge::typed

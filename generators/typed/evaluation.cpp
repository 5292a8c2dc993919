#include "generators/typed/evaluation.hpp"

#include "generators/typed/datum.hpp"
#include "generators/typed/rounds.hpp"

namespace golfjudge::typed {
namespace {

using Op = Expression::Op;

// The visit is given the term and the scope of each round.
void visit_each(const Expression& each, Scope scope,
                const std::function<void(const Expression&, const Scope&)>& visit) {
  visit_rounds(scope[to_count(each.operands[0].number)], to_count(each.number), scope,
               [&] { visit(each.operands[1], scope); });
}

std::optional<std::size_t> place_among(std::size_t count, const std::optional<Integer>& index) {
  if (!index) return std::nullopt;
  const Integer place = *index < 0 ? *index + count : *index;
  return place < 0 || place >= count ? std::nullopt : std::optional(to_count(place));
}

std::optional<Binding> subject_of(const Expression& expression, const Scope& scope) {
  if (expression.op == Op::field) return scope[to_count(expression.number)];
  const auto index = evaluate(expression.operands[1], scope);
  if (expression.operands[0].op == Op::each) {
    std::vector<std::optional<Binding>> all;
    visit_each(expression.operands[0], scope, [&](const Expression& term, const Scope& inner) {
      all.push_back(subject_of(term, inner));
    });
    const auto place = place_among(all.size(), index);
    return place ? all[*place] : std::nullopt;
  }
  const auto list = subject_of(expression.operands[0], scope);
  const auto place = list ? place_among(list->datum->items.size(), index) : std::nullopt;
  return place ? std::optional(list->item(*place)) : std::nullopt;
}

Integer number_in(Binding bound) {
  if (bound.type->kind != Type::Kind::choice) return bound.datum->number;
  const Value choice = value_of(bound);
  return choice.is_number() ? read_real(choice.text).value_or(0) / real_unit
                            : Integer(choice.is_true());
}

std::optional<Integer> summary_of(const Expression& expression, const Scope& scope) {
  const Op op = expression.op;
  std::optional<Integer> result;
  if (op == Op::sum || op == Op::length) result = 0;
  const auto take = [&](const Integer& item) {
    result = !result              ? item
             : op == Op::least    ? std::min(*result, item)
             : op == Op::greatest ? std::max(*result, item)
                                  : *result + item;
  };
  if (expression.operands[0].op == Op::each) {
    bool has_value = true;
    visit_each(expression.operands[0], scope, [&](const Expression& term, const Scope& inner) {
      const auto item = op == Op::length ? Integer(1) : evaluate(term, inner);
      has_value &= item.has_value();
      take(item.value_or(0));
    });
    return has_value ? result : std::nullopt;
  }
  const auto list = subject_of(expression.operands[0], scope);
  if (!list) return std::nullopt;
  if (op == Op::length) return list->datum->items.size();
  for (std::size_t i = 0; i < list->datum->items.size(); ++i) take(number_in(list->item(i)));
  return result;
}

// Among the items of a list, and of the lists and strings in it.
std::size_t times_in(Binding list, const Value& wanted) {
  const Type& item = list.type->parts[0];
  const auto datum = datum_of(item, wanted);
  std::size_t times = 0;
  for (std::size_t i = 0; i < list.datum->items.size(); ++i) {
    if (datum && list.datum->items[i] == *datum) {
      ++times;
    } else if (item.kind == Type::Kind::list) {
      times += times_in(list.item(i), wanted);
    }
  }
  return times;
}

// Both operands are floats, or neither is.
std::optional<Integer> combine(const Expression& expression, const Integer& left,
                               const Integer& right) {
  const Integer unit = expression.is_real ? real_unit : 1;
  switch (expression.op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::multiply:
      if (bits_of(left) + bits_of(right) > 4 * most_bits) return std::nullopt;
      return left * right / unit;
    case Op::divide:
      return right == 0 ? std::nullopt : std::optional(floor_divide(left * unit, right));
    case Op::remainder:
      return right == 0 ? std::nullopt : std::optional(left - floor_divide(left, right) * right);
    case Op::power:
      return power_of(left, right);
    case Op::least:
      return std::min(left, right);
    case Op::greatest:
      return std::max(left, right);
    case Op::equal:
      return Integer(left == right);
    default:
      return Integer(left < right);
  }
}

}  // namespace

std::optional<Value> value_meant(const Expression& expression, const Scope& scope) {
  if (expression.op == Op::text) return Value::of(expression.text);
  if (expression.op == Op::field || expression.op == Op::item) {
    const auto subject = subject_of(expression, scope);
    return subject ? std::optional(value_of(*subject)) : std::nullopt;
  }
  const auto number = evaluate(expression, scope);
  if (!number) return std::nullopt;
  return Value::number(expression.is_real ? real_text(*number) : number->str());
}

std::optional<Integer> evaluate(const Expression& expression, const Scope& scope) {
  const Op op = expression.op;
  const auto& operands = expression.operands;
  if (op == Op::constant) return expression.number;
  if (op == Op::field || op == Op::item) {
    const auto subject = subject_of(expression, scope);
    return subject ? std::optional(number_in(*subject)) : std::nullopt;
  }
  if (op == Op::same)
    return Integer(value_meant(operands[0], scope) == value_meant(operands[1], scope));
  if (op == Op::tally) {
    const auto list = subject_of(operands[0], scope);
    const auto wanted = value_meant(operands[1], scope);
    return list && wanted ? std::optional<Integer>(times_in(*list, *wanted)) : std::nullopt;
  }
  if (op >= Op::length && op <= Op::greatest && operands.size() == 1)
    return summary_of(expression, scope);
  auto left = evaluate(operands[0], scope);
  if (op == Op::either && left.value_or(0) != 0) return 1;
  if (op == Op::both && left.value_or(0) == 0) return left;
  if (op == Op::either || op == Op::both) return evaluate(operands[1], scope);
  if (!left) return std::nullopt;
  if (op == Op::negation) return Integer(*left == 0);
  if (op == Op::absolute) return abs(*left);
  const auto right = evaluate(operands[1], scope);
  return right ? combine(expression, *left, *right) : std::nullopt;
}

Interval interval_of(const Range& range, const Scope& scope) {
  const auto low = evaluate(range.low, scope);
  const auto high = evaluate(range.high, scope);
  return low && high ? Interval{*low, *high} : Interval{1, 0};
}

Interval sizes_of(const Type& type, const Scope& scope) {
  Interval sizes = interval_of(type.range, scope);
  sizes.low = std::max(sizes.low, Integer(type.kind == Type::Kind::tree));
  return sizes;
}

Interval edge_counts_of(const Type& graph, const Integer& vertices, const Scope& scope) {
  const Interval counts = interval_of(graph.edges, scope);
  return {std::max(counts.low, Integer(0)), std::min(counts.high, vertices * (vertices - 1) / 2)};
}

bool meets_condition(const Scope& scope) {
  const auto& condition = scope.back().type->condition;
  return !condition || evaluate(*condition, scope).value_or(0) != 0;
}

}  // namespace golfjudge::typed

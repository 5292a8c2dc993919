#include "generators/typed/budget.hpp"

#include "generators/typed/evaluation.hpp"
#include "generators/typed/rounds.hpp"

namespace golfjudge::typed {
namespace {

Expression shifted(const Expression& expression, int by) {
  if (expression.op == Expression::Op::constant) return {expression.op, expression.number + by};
  return {Expression::Op::add, 0, {expression, {Expression::Op::constant, by}}};
}

// Renumbers the cost's fields as the budget's drivers. False if it hangs on anything else.
bool find_drivers(Expression& cost, const std::vector<Type*>& visible, Budget& budget) {
  using enum Expression::Op;
  const Expression& subject = cost.op == length ? cost.operands[0] : cost;
  if (subject.op != field) {
    return cost.op != each && std::ranges::all_of(cost.operands, [&](Expression& operand) {
             return find_drivers(operand, visible, budget);
           });
  }
  const Type& driver = *visible[to_count(subject.number)];
  if (driver.kind != (cost.op == length ? Type::Kind::list : Type::Kind::integer)) return false;
  const auto& [low, high] = driver.range;
  cost = {field, budget.drivers.size()};
  budget.drivers.push_back({driver.at, low.op == constant ? low.number : 1,
                            high.op == constant ? high.number : INT32_MAX});
  return true;
}

}  // namespace

std::vector<Bound> bounds_in(const Expression& condition) {
  using enum Expression::Op;
  using enum Bound::Side;
  if (condition.op == both) {
    std::vector<Bound> bounds = bounds_in(condition.operands[0]);
    for (Bound& more : bounds_in(condition.operands[1])) bounds.push_back(std::move(more));
    return bounds;
  }
  const bool is_negated = condition.op == negation;
  const Expression& test = is_negated ? condition.operands[0] : condition;
  if (test.op != less && (test.op != equal || is_negated)) return {};
  const Expression& left = test.operands[0];
  const Expression& right = test.operands[1];
  if (left.is_real) return {};
  if (test.op == equal) return {{left, exactly, right}, {right, exactly, left}};
  if (is_negated) return {{left, at_least, right}, {right, at_most, left}};
  return {{left, at_most, shifted(right, -1)}, {right, at_least, shifted(left, 1)}};
}

bool mentions(const Expression& expression, std::size_t slot) {
  if (expression.op == Expression::Op::field) return expression.number == slot;
  return std::ranges::any_of(expression.operands,
                             [&](const Expression& operand) { return mentions(operand, slot); });
}

std::vector<Budget> budgets_of(const std::vector<Type*>& declared) {
  const std::size_t slot = declared.size() - 1;
  std::vector<Budget> budgets;
  for (const auto& [subject, side, limit] : bounds_in(*declared.back()->condition)) {
    if (side == Bound::Side::at_least || subject.op != Expression::Op::sum || mentions(limit, slot))
      continue;
    const Expression& rounds = subject.operands[0];
    if (rounds.op != Expression::Op::each || rounds.operands[0].number != slot) continue;
    Budget budget{to_count(rounds.number), rounds.operands[1], limit, side == Bound::Side::exactly};
    const auto is_round = [&](const Type& record) { return record.at == budget.round_at; };
    const auto visible = with_fields_of(records_to(*declared.back(), is_round), declared);
    if (find_drivers(budget.cost, visible, budget)) budgets.push_back(std::move(budget));
  }
  return budgets;
}

Integer cost_of(const Budget& budget, const DriverValues& values) {
  if (budget.cost.op == Expression::Op::field) return values(budget.drivers[0]);
  static const Type whole_number;
  std::vector<Datum> numbers;
  numbers.reserve(budget.drivers.size());  // the scope points into it
  Scope scope;
  for (const Budget::Driver& driver : budget.drivers)
    scope.push_back({&whole_number, &numbers.emplace_back(Datum{values(driver)})});
  return evaluate(budget.cost, scope).value_or(0);
}

Integer least_cost_of(const Budget& budget) { return cost_of(budget, &Budget::Driver::least); }

}  // namespace golfjudge::typed

#include "generators/typed/drawing/purses.hpp"

#include "generators/typed/budget.hpp"

namespace golfjudge::typed {
namespace {

std::optional<Integer> drawn_value(const Budget::Driver& driver, const Scope& scope) {
  for (const auto [type, datum] : scope) {
    if (type->at == driver.at) return type->is_single() ? datum->number : datum->items.size();
  }
  return std::nullopt;
}

}  // namespace

Integer Purse::affordable(const Type& field, const Interval& allowed, const Scope& scope,
                          bool leaves_room) const {
  if (field.name.empty() || std::ranges::count(budget->drivers, field.at, &Budget::Driver::at) == 0)
    return allowed.high;
  if (budget->cost.op == Expression::Op::field) return allowed.nearest(left);
  Interval open = allowed;
  while (open.low < open.high) {
    Integer middle = open.high - (open.high - open.low) / 2;
    const Integer cost = cost_of(*budget, [&](const Budget::Driver& driver) {
      if (driver.at == field.at) return middle;
      const Interval its{driver.least, driver.most};
      return drawn_value(driver, scope).value_or(leaves_room ? its.nearest(middle) : its.low);
    });
    open = cost <= left ? Interval{middle, open.high} : Interval{open.low, middle - 1};
  }
  return open.low;
}

void Purse::pay(const Scope& scope) {
  left -= cost_of(*budget, [&](const Budget::Driver& driver) {
    return drawn_value(driver, scope).value_or(driver.least);
  });
}

Dealer::Dealer(const Purse& purse, std::size_t count, Sharing sharing, Random& random)
    : rest_(purse),
      least_(least_cost_of(*purse.budget)),
      count_(count),
      sharing_(sharing),
      favourite_(random.percent(50) ? 0 : random.below(count + 1)) {}

Purse Dealer::share_for(std::size_t index, Random& random) {
  const std::size_t waiting = count_ - index;
  const Integer spare = std::max(Integer(0), rest_.left - least_ * waiting);
  Integer extra = spare / waiting;
  if (sharing_ == Sharing::loose) extra = std::min(spare, 2 * extra + 1);
  if (sharing_ == Sharing::uneven) extra = uniform_in({0, std::min(spare, 2 * extra)}, random);
  if (sharing_ == Sharing::all_to_one) extra = index < favourite_ ? 0 : spare;
  const Purse share{rest_.budget, least_ + (waiting == 1 ? spare : extra),
                    rest_.must_be_spent && waiting == 1};
  rest_.left -= share.left;
  return share;
}

}  // namespace golfjudge::typed

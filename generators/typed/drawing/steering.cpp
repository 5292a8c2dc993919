#include "generators/typed/drawing/steering.hpp"

#include "generators/typed/budget.hpp"
#include "generators/typed/datum.hpp"
#include "generators/typed/evaluation.hpp"
#include "generators/typed/validation.hpp"
#include "reference/core/names.hpp"

namespace golfjudge::typed {
namespace {

// An equation is hardly ever met by chance, so it is solved as if it were linear.
void solve_for(Integer& unknown, const Expression& condition, const Scope& scope) {
  if (condition.op == Expression::Op::both) {
    for (const Expression& part : condition.operands) solve_for(unknown, part, scope);
  }
  if (condition.op != Expression::Op::equal) return;
  const Expression difference{Expression::Op::subtract, 0, condition.operands};
  const auto here = evaluate(difference, scope);
  if (here == 0) return;
  ++unknown;
  const auto beside = evaluate(difference, scope);
  --unknown;
  if (here && beside && *here != *beside) unknown -= *here / (*beside - *here);
}

void gather_cells(Datum& datum, std::vector<Integer*>& cells) {
  if (!datum.is_branch) cells.push_back(&datum.number);
  for (Datum& item : datum.items) gather_cells(item, cells);
}

// The single values of a list, or of a list of lists.
class Cells {
 public:
  Cells(const Type& type, Datum& list, const Scope& scope)
      : type_(type), scope_(scope), allowed_(interval_of(type.range, scope)) {
    gather_cells(list, cells_);
  }

  void steer(const std::vector<Bound>& bounds, bool scales_sums, Random& random) {
    for (const Bound& bound : bounds) {
      if (const auto value = counted_by(bound)) counted_.push_back(*value);
    }
    for (const Bound& bound : bounds) {
      const auto limit = evaluate(bound.limit, scope_);
      if (!limit || cells_.empty()) continue;
      if (const auto value = counted_by(bound)) set_count(*value, bound.side, *limit, random);
      if (scales_sums && is_about_list(bound, Expression::Op::sum) &&
          bound.side != Bound::Side::at_least)
        scale_down(*limit);
    }
  }

 private:
  bool is_about_list(const Bound& bound, Expression::Op op) const {
    return bound.subject.op == op && bound.subject.operands[0].op == Expression::Op::field &&
           bound.subject.operands[0].number == scope_.size() - 1;
  }

  std::optional<Integer> counted_by(const Bound& bound) const {
    if (!is_about_list(bound, Expression::Op::tally)) return std::nullopt;
    const auto value = value_meant(bound.subject.operands[1], scope_);
    const auto datum = value ? datum_of(type_, *value) : std::nullopt;
    return datum ? std::optional(datum->number) : std::nullopt;
  }

  void set_count(const Integer& value, Bound::Side side, const Integer& limit, Random& random) {
    std::size_t count = std::ranges::count_if(cells_, [&](Integer* one) { return *one == value; });
    std::vector<Integer*> order = cells_;
    random.shuffle(order);
    for (Integer* cell : order) {
      if (*cell == value && count > limit && side != Bound::Side::at_least) {
        for (int tries = 0; tries < 30 && contains(counted_, *cell); ++tries)
          *cell = uniform_in(allowed_, random);
        count -= *cell == value ? 0 : 1;
      } else if (*cell != value && count < limit && side != Bound::Side::at_most) {
        *cell = value;
        ++count;
      }
    }
  }

  void scale_down(const Integer& limit) {
    const Integer room = limit - allowed_.low * cells_.size();
    Integer used = 0;
    for (const Integer* cell : cells_) used += *cell - allowed_.low;
    if (room < 0 || used <= room) return;
    for (Integer* cell : cells_) *cell = allowed_.low + (*cell - allowed_.low) * room / used;
  }

  const Type& type_;
  const Scope& scope_;
  Interval allowed_;
  std::vector<Integer*> cells_;
  std::vector<Integer> counted_;
};

}  // namespace

bool steer_to_condition(Datum& field, const Scope& scope, bool scales_sums, Random& random) {
  if (meets_condition(scope)) return true;
  const Type& type = *scope.back().type;
  const Type* cell = &type;
  while (cell->kind == Type::Kind::list) cell = cell->parts.data();
  if (!cell->is_single()) return false;
  if (cell != &type)
    Cells(*cell, field, scope).steer(bounds_in(*type.condition), scales_sums, random);
  Datum& last = field.items.empty() ? field : field.items.back();
  const bool is_free = !last.is_branch && !cell->is_size && !type.is_sorted && !type.is_distinct;
  if (is_free && cell->kind == Type::Kind::integer) solve_for(last.number, *type.condition, scope);
  return meets_condition(scope) && !objection_to(type, field, {scope.begin(), scope.end() - 1});
}

}  // namespace golfjudge::typed

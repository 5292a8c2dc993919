#include "generators/typed/editing/following.hpp"

#include "generators/typed/datum.hpp"
#include "generators/typed/evaluation.hpp"

namespace golfjudge::typed {
namespace {

class SizeFollower {
 public:
  void walk(const Type& type, Datum& datum) {
    if (type.is_single()) return;
    const std::size_t outer = scope_.size();
    if (type.kind == Type::Kind::graph) {
      if (datum.number > sizes_of(type, scope_).high) follow(type.range, datum.number);
      follow(type.edges, datum.items.size());
    } else if (type.kind != Type::Kind::record && type.kind != Type::Kind::alternatives) {
      follow(type.range, datum.items.size() + (type.kind == Type::Kind::tree ? 1 : 0));
    }
    for (std::size_t i = 0; i < datum.items.size(); ++i) {
      const Type& part = *Binding{&type, &datum}.item(i).type;
      walk(part, datum.items[i]);
      if (type.kind != Type::Kind::record) continue;
      scope_.push_back({&part, &datum.items[i]});
      unsettled_.push_back(part.is_size ? &datum.items[i].number : nullptr);
    }
    scope_.resize(outer);
    unsettled_.resize(outer);
  }

 private:
  void follow(const Range& range, const Integer& size) {
    if (range.is_fixed()) settle(range.low, range.low, size);
  }

  // Solves `length == size` for each field of `part` in turn, as if it were linear.
  void settle(const Expression& part, const Expression& length, const Integer& size) {
    if (part.op == Expression::Op::each) return;
    for (const Expression& operand : part.operands) settle(operand, length, size);
    if (part.op != Expression::Op::field) return;
    Integer* unknown = std::exchange(unsettled_[to_count(part.number)], nullptr);
    if (unknown == nullptr) return;
    const auto here = evaluate(length, scope_);
    ++*unknown;
    const auto beside = evaluate(length, scope_);
    --*unknown;
    if (here && beside && *here != *beside) *unknown += (size - *here) / (*beside - *here);
  }

  Scope scope_;
  std::vector<Integer*> unsettled_;  // for each field in the scope
};

}  // namespace

void let_sizes_follow(const Type& spec, Datum& input) { SizeFollower().walk(spec, input); }

}  // namespace golfjudge::typed

#include "judge/challenge/compare/revised_comparator.hpp"

#include "reference/core/value_checker.hpp"

namespace golfjudge {

Comparator revised(Comparator comparator, std::function<Check(const Compared&)> revise) {
  return [comparator = std::move(comparator), revise = std::move(revise)](
             const Input& input, const Oracle& oracle, const CheckOptions& options) {
    Answer answer = oracle(input, options.effort);
    const std::shared_ptr<Checker> checker = comparator(input, oracle, options);
    const std::size_t size = answer.text.size();
    return make_holding_checker(size, [answer = std::move(answer), checker, revise, &input](
                                          const Value& given, bool is_printed) {
      if (is_printed) checker->feed(given.text);
      return revise({input, answer, given, is_printed,
                     is_printed ? checker->finish() : checker->judge_value(given)});
    });
  };
}

}  // namespace golfjudge

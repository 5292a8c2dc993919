#include "judge/challenge/compare/revised_comparator.hpp"

#include "reference/core/value_checker.hpp"

namespace golfjudge {

Comparator revised(Comparator comparator, std::function<Check(const Compared&)> revise) {
  return [comparator = std::move(comparator), revise = std::move(revise)](
             const Input& input, const Oracle& oracle, const CheckOptions& options) {
    const Answer answer = oracle(input, options.effort);
    const std::shared_ptr<Checker> checker = comparator(input, oracle, options);
    return make_holding_checker(
        answer.text.size(), [=, &input](const Value& given, bool is_printed) {
          if (is_printed) checker->feed(given.text);
          return revise({input, answer, given, is_printed,
                         is_printed ? checker->finish() : checker->judge_value(given)});
        });
  };
}

}  // namespace golfjudge

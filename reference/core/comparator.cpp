#include "reference/core/comparator.hpp"

#include "reference/core/text_checker.hpp"
#include "reference/core/value_checker.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {

Check Checker::judge_value(const Value& value) {
  feed(plain_text(value));
  return finish();
}

std::unique_ptr<Checker> compare_with_answer(const Input& input, const Oracle& oracle,
                                             const CheckOptions& options) {
  Answer answer = oracle(input, options.effort);
  return answer.value ? make_value_checker({std::move(*answer.value)}, {}, std::move(answer.text))
                      : make_text_checker(std::move(answer.text));
}

}  // namespace golfjudge
